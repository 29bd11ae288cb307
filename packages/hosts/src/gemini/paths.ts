import { existsSync } from "node:fs";
import { isAbsolute, join, normalize, resolve } from "node:path";
import type { Call } from "@askfirst/core";
import { text } from "../shared/input.js";

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The host decodes a whole path as it would a URL, and folds `..` before it follows links. */
const unescaped = (path: string) => (isAbsolute(path) ? normalize(decoded(path)) : join(".", decoded(path)));

/** The host drops a leading `@` that names nothing. Without a folder to look in, it may be either. */
function withoutMention(path: string, cwd: string | undefined): string[] {
  const bare = path.replace(/^@[\\/]*/, "");
  if (bare === path || !bare) return [path];
  if (cwd === undefined) return [path, bare];
  const named = /^@[\\/]/.test(path) ? path : (path.split(/[\\/]/)[0] ?? "");
  return [existsSync(resolve(cwd, named)) ? path : bare];
}

/** With such a call the host looks for a file, and decodes the path of what it finds once more. */
const searches = ({ tool, input }: Call) =>
  tool === "replace" && input.old_string !== "" && !isAbsolute(text(input.file_path));

function firstReadings(call: Call, cwd: string | undefined): string[] {
  const given = text(call.input.file_path);
  const path = given.replaceAll("\0", "");
  if (call.tool === "replace" && isAbsolute(given)) return [unescaped(path)];
  return withoutMention(path, cwd).map((name) =>
    unescaped(isAbsolute(name) && !searches(call) ? normalize(name) : join(cwd ?? ".", name)),
  );
}

/** Where a `write_file` or `replace` call writes. `~`, `file://` and spaces are letters like any other. */
export function targetsOf(call: Call, cwd?: string): string[] {
  return firstReadings(call, cwd).map((path) => (searches(call) ? unescaped(path) : path).replace(/^~/, "./~"));
}

/** Given a relative path that is not there, `replace` edits whichever file it finds with that ending. */
export const leavesHostToGuess = (call: Call, cwd: string) =>
  searches(call) && !firstReadings(call, cwd).some((path) => existsSync(path));
