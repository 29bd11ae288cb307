import { posix } from "node:path";
import type { Affects } from "@askfirst/adr";
import type { Finding } from "../handoff/index.js";

/** A finding, and whether it is worth a maintainer's time as it stands. */
export interface Lead extends Finding {
  strong: boolean;
}

const literal = (path: string) => path.replace(/[*?[\]{}()!]/g, "\\$&");

export const affectsFile = (path: string): Affects => ({ type: "path", pattern: literal(path) });

export function affectsFolderOf(path: string): Affects {
  const folder = posix.dirname(path);
  return folder === "." ? affectsFile(path) : { type: "path", pattern: `${literal(folder)}/**` };
}
