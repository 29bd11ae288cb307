import { isAbsolute, relative } from "node:path";
import { CommandError } from "@askfirst/core";
import { locate } from "@askfirst/files";
import { fromRoot } from "./corpus.js";

const isOutside = (file: string) => file.split("/")[0] === ".." || isAbsolute(file);

/** The names from the root of a path as typed: through a symlink there are two. */
export function namesOf(root: string, path: string): string[] {
  const real = locate(path, process.cwd()).map((place) => relative(root, place.path).replaceAll("\\", "/"));
  const names = [...new Set([fromRoot(root, path), ...real])].filter((name) => !isOutside(name));
  if (names.length === 0) throw new CommandError(`${path} is outside ${root}. Give a path in this repository.`, 2);
  return names;
}
