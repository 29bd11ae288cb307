// What `askfirst update` has copied of the policies and plugins that askfirst.json names.
import type { Shared } from "@askfirst/config";

export const VENDOR_FOLDER = ".askfirst/vendor";
export const VENDOR_FILE = `${VENDOR_FOLDER}/policy.json`;

export interface VendoredPlugin {
  name: string;
  /** Its copy, from the root. */
  file: string;
  sha256: string;
  /** Each guard's name, with its options' defaults. */
  guards: Shared["sections"];
}

export interface Vendored {
  version: 1;
  /** As askfirst.json had them. */
  named: { extends: string[]; plugins: string[] };
  /** Those of every shared policy and plugin, merged. */
  config: Shared["config"];
  points: object[];
  plugins: VendoredPlugin[];
  /** The files of the repository, and the packages, that all this was copied from, and the hash of each text. */
  sources: { files: string[]; packages: string[]; hashes?: string[] };
  /** Of the other keys. */
  sha256: string;
}

export const sha256 = (text: string) =>
  process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex");

export const sealOf = ({ sha256: _, ...content }: Partial<Vendored>) => sha256(JSON.stringify(content));

/** The vendor file's content, if it is whole. */
export function parseVendored(text = ""): Vendored | undefined {
  try {
    const vendored = JSON.parse(text);
    return vendored.version === 1 && vendored.sha256 === sealOf(vendored) ? vendored : undefined;
  } catch {
    return undefined;
  }
}
