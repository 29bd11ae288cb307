// The launcher, and the list of the code that it may run. A host's CI restores both from a pull request's base.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@askfirst/files";
import type { FileChange, HostDefinition } from "@askfirst/hosts/setup";
import { FOLDER, installedBundle, shippedBundle } from "./bundle.js";

const LAUNCHER = "launcher.cjs";
const LIST = "vouched.txt";
const GIT_RULES = { ".gitattributes": "* text eol=lf -merge linguist-generated\n", ".gitignore": "!*\n" };

export const launcherFiles = ({ launcher }: HostDefinition) =>
  launcher ? [...Object.keys(GIT_RULES), LIST, LAUNCHER].map((name) => `${launcher}/${name}`) : [];

/** The SHA-256, which is what counts, and the id under which git keeps the same bytes. */
function lineFor(file: string, bytes: Buffer): string {
  const blob = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  return `${createHash("sha256").update(bytes).digest("hex")} ${blob} ${file}\n`;
}

/** For the parts of the bundle in the folder `bundle`, and the plugins' `copies`. */
function listFor(bundle: string, copies: [file: string, bytes: Buffer][]): string {
  const parts = Object.keys(shippedBundle(bundle).files).filter((name) => /^lib\/(?:core\.cjs|.*\.gz)$/.test(name));
  return [
    ...parts.map((name) => lineFor(`${FOLDER}/${name}`, readFileSync(join(bundle, name)))),
    ...copies.map(([file, bytes]) => lineFor(file, bytes)),
  ].join("");
}

export function installLauncher(folder: string, bundle: string, copies: [string, Buffer][]): FileChange[] {
  const files = { ...GIT_RULES, [LIST]: listFor(bundle, copies), [LAUNCHER]: readFileSync(join(bundle, LAUNCHER)) };
  return Object.entries(files).map(([name, content]) => ({ file: `${folder}/${name}`, content }));
}

export const removeLauncher = (host: HostDefinition): FileChange[] =>
  launcherFiles(host).map((file) => ({ file, content: undefined }));

/** The files of a wired launcher that do not fit the installed hook, which has to be whole. */
export function staleLauncherFiles(root: string, bundle: string, host: HostDefinition, copies: string[]): string[] {
  const { launcher, file } = host;
  const isWired = launcher && host.isWired(root) && readText(join(root, file))?.includes(launcher);
  if (!isWired) return [];
  const present = copies.filter((copy) => existsSync(join(root, copy)));
  const list = listFor(
    join(root, FOLDER),
    present.map((copy) => [copy, readFileSync(join(root, copy))]),
  );
  const own = (name: string) => readText(join(root, launcher, name));
  // This program does not have another build's launcher.
  const isComparable = installedBundle(root)?.files["lib/core.cjs"] === shippedBundle(bundle).files["lib/core.cjs"];
  const isWhole = isComparable ? own(LAUNCHER) === readText(join(bundle, LAUNCHER)) : own(LAUNCHER);
  return [...(isWhole ? [] : [LAUNCHER]), ...(own(LIST) === list ? [] : [LIST])].map((name) => `${launcher}/${name}`);
}
