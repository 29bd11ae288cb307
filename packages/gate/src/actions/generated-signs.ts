// This runs on every edit, so it starts no program and compiles no glob.
import { quietly } from "@askfirst/files";
import type { Checkout } from "../checkout.js";
import type { Change } from "../request.js";

/** Room for a licence above the mark. */
const HEAD_CHARS = 8_000;
const LOCK_FILE =
  /(?:^|\/)(?:[^/]+\.lock(?:b|file|\.hcl)?|(?:package|pnpm|aube|conda)-lock\.(?:json|ya?ml)|(?:packages\.lock|npm-shrinkwrap)\.json|go(?:\.work)?\.sum|Package\.resolved|pylock\.(?:[^/]+\.)?toml)$/;

export const isLockFile = (file: string) =>
  ["lock", "shrinkwrap", ".sum", ".resolved"].some((word) => file.includes(word)) && LOCK_FILE.test(file);

export const headOf = (change: Change) => quietly(change.before)?.slice(0, HEAD_CHARS);

/** Whether a `.gitattributes` above the file has a `linguist-generated` line whose plain parts are all in its path. */
export function mayBeMarked(file: string, checkout: Checkout): boolean {
  const mayFit = (line: string) =>
    line.includes("linguist-generated") &&
    (/^\s*(?:"|\[attr])/.test(line) ||
      (line.trim().split(/\s/, 1)[0] ?? "")
        .split(/\[.*]|[*?/\\]/)
        .every((part) => file.toLowerCase().includes(part.toLowerCase())));
  for (let end = 0; end >= 0; end = file.indexOf("/", end + 1)) {
    const text = quietly(() => checkout.read(`${file.slice(0, end)}${end ? "/" : ""}.gitattributes`));
    if (text?.split("\n").some(mayFit)) return true;
  }
  return false;
}

/** Whether a change edits a file that shows any sign of being generated. askfirst's own files are protect's. */
export function mayBeGenerated(change: Change, checkout: Checkout): boolean {
  const { action, file, folder, by } = change;
  if (action !== "write" || folder || by || file.includes(".askfirst/")) return false;
  const head = headOf(change);
  return head !== undefined && (isLockFile(file) || /generated/i.test(head) || mayBeMarked(file, checkout));
}
