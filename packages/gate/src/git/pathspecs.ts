import { realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fitsWildcards, quietly } from "@askfirst/files";
import type { Run } from "./run.js";

const real = (path: string) => quietly(() => realpathSync.native(path)) ?? path;

/** A run's paths, from the root. Where a path is not known, it may be any. */
export function pathspecsOf(run: Run, words: string[]): { paths: string[]; matches(file: string): boolean } {
  const root = real(run.repository.root);
  const isOpen = run.folder === undefined || run.options.has("pathspec-from-file");
  const specs = words.map((word) => {
    const [, magic = "", path = ""] = /^(:\([^)]*\)|:[/^!]*:?)?(.*)$/s.exec(word) ?? [];
    const from = /top|\//.test(magic) ? root : real(run.folder ?? root);
    const file = relative(root, resolve(from, path)).replaceAll("\\", "/");
    return { excludes: /exclude|[\^!]/.test(magic), file: run.isUnknown(word) || isOpen ? "" : file };
  });
  const included = specs.filter(({ excludes }) => !excludes).map(({ file }) => file);
  const excluded = specs.filter(({ excludes, file }) => excludes && file).map(({ file }) => file);
  const fits = (file: string) => (spec: string) =>
    !spec || file === spec || file.startsWith(`${spec}/`) || fitsWildcards(spec.replace("**/", "*"), file);
  return {
    paths: included.map((file) => file || "."),
    matches: (file) => (included.length === 0 || included.some(fits(file))) && !excluded.some(fits(file)),
  };
}
