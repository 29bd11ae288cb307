import { lstatSync } from "node:fs";
import { join } from "node:path";
import { git, namesIn, quietly, readText, walk } from "@askfirst/files";
import { markersIn } from "./markers.js";

const WALK_LIMIT = 200_000;

/** The worktree's files that git does not ignore. Without git, all but node_modules. */
export function worktreeFiles(root: string): string[] {
  const listed = quietly(() => git(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
  if (listed !== undefined) return [...new Set(namesIn(listed))];
  return walk(root, { limit: WALK_LIMIT, skip: (name) => name === "node_modules" }).files;
}

/** Every marker outside the records' folder. */
export function markersUnder(root: string, dir: string): { file: string; id: string; line: number }[] {
  const outside = dir === "." || dir.startsWith("..") ? [] : [`:(exclude,literal)${dir}`];
  const hasGit = quietly(() => git(root, ["rev-parse", "--is-inside-work-tree"]))?.trim() === "true";
  const files = hasGit
    ? namesIn(quietly(() => git(root, ["grep", "-lIzF", "--untracked", "-e", "@adr", "--", ".", ...outside])))
    : worktreeFiles(root).filter((file) => !file.startsWith(`${dir}/`));
  return files.flatMap((file) => {
    const text = quietly(() => readText(join(root, file))) ?? "";
    const lineOf = (id: string) => text.split("\n").findIndex((line) => line.includes("@adr") && line.includes(id)) + 1;
    return markersIn(text, file).map((id) => ({ file, id, line: lineOf(id) || 1 }));
  });
}

/** A file with its text. One that is missing or cannot be read is still governed by its path. */
export function subjectAt(root: string, file: string): { file: string; text?: string } {
  try {
    const path = join(root, file);
    return { file, text: lstatSync(path).isFile() ? readText(path) : undefined };
  } catch {
    return { file };
  }
}
