import { join } from "node:path";
import { errorCode, GitUnavailable, type Globs, git, matchesGlobs, readText, walk } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";

type MatchingText = { file: string; text: string } | { file: string; text?: undefined; problem: string };

function knownToGit(root: string): string[] | undefined {
  try {
    return git(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])?.split("\0");
  } catch (error) {
    if (error instanceof GitUnavailable) return undefined;
    throw error;
  }
}

function onDisk(root: string, { reaches }: Globs): string[] {
  const skip = (name: string) => name === "node_modules";
  return reaches.flatMap(({ base, depth }) => {
    if (base.split("/").includes("..")) return [];
    if (depth === 0) return [base];
    const { files } = walk(join(root, base), { limit: Number.POSITIVE_INFINITY, depth: depth ?? undefined, skip });
    return files.map((file) => (base ? `${base}/${file}` : file));
  });
}

/** The files that match, in order: those that git tracks or would add, and without git those on the disk. */
export function* matchingTexts(root: string, patterns: string[]): Generator<MatchingText> {
  if (patterns.length === 0) return;
  const globs = compileGlobs(patterns);
  const files = (knownToGit(root) ?? onDisk(root, globs)).filter((file) => file && matchesGlobs(globs, file));
  for (const file of [...new Set(files)].sort()) {
    try {
      const text = readText(join(root, file));
      if (text !== undefined) yield { file, text };
    } catch (error) {
      yield { file, problem: `The file cannot be read (${errorCode(error)}). Make it readable, or narrow the glob.` };
    }
  }
}
