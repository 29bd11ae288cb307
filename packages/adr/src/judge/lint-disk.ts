import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { matchesGlobs, quietly, type Reach, walk } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import type { AdrRecord, Corpus, Finding } from "../record.js";
import { findingAt } from "./fields.js";
import { isNegated, isResolved } from "./scope.js";

const WALK_LIMIT = 200_000;

const leavesRoot = (path: string) => path.split("/").includes("..");

function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

/** Tells whether a glob may match a file. A tree too large to list gets the benefit of the doubt. */
function globProbe(root: string, exists: (path: string) => boolean) {
  const listing = remembered((base) => {
    const { files, complete } = walk(join(root, base), { limit: WALK_LIMIT, skip: (name) => name === "node_modules" });
    return { files: files.map((file) => posix.join(base, file).normalize("NFC")), complete };
  });
  return remembered((pattern) => {
    const globs = compileGlobs([pattern]);
    return globs.reaches.some(({ base, depth, fragment }: Reach) => {
      if (leavesRoot(base) || !exists(base)) return false;
      const { files, complete } = listing(base);
      if (depth === 0) return files.length === 0;
      return !complete || files.some((file) => file.includes(fragment) && matchesGlobs(globs, file));
    });
  });
}

function linkedPaths(from: string, target: string): string[] {
  const written = target.replace(/[?#].*/s, "");
  // A lone percent sign is part of the name.
  const path = quietly(() => decodeURIComponent(written)) ?? written;
  // A leading slash may mean a published site's root, which the repository does not show.
  if (!path || path.startsWith("/")) return [];
  const file = posix.join(posix.dirname(from), path);
  return leavesRoot(file) ? [] : [file, `${file.replace(/\.html?$|\/$/, "")}.md`];
}

/** What a record points at and the worktree lacks. */
export function lintAgainstDisk({ root, records }: Corpus): Finding[] {
  const exists = remembered((path) => existsSync(join(root, path)));
  const mayMatch = globProbe(root, exists);

  function emptyGlobs(record: AdrRecord): Finding[] {
    // The code of a decision that no longer stands is expected to be gone.
    if (["rejected", "superseded", "deprecated"].includes(record.status ?? "")) return [];
    return record.affects.flatMap((entry) => {
      if (entry.type !== "path" || !isResolved(entry) || isNegated(entry) || mayMatch(entry.pattern)) return [];
      const message = `The glob "${entry.pattern}" matches no file. Globs start at the repository's root, and a folder is "folder/**".`;
      return findingAt(record, "affects", "warning", "empty-glob", message);
    });
  }

  function brokenLinks({ path, links }: AdrRecord): Finding[] {
    return links.flatMap(({ target, line }) => {
      const candidates = linkedPaths(path, target);
      if (candidates.length === 0 || candidates.some(exists)) return [];
      const message = `The link to ${target} leads to no file. Correct it, or remove it.`;
      return { rule: "broken-link", severity: "warning", file: path, line, message };
    });
  }

  return records.flatMap((record) => [...emptyGlobs(record), ...brokenLinks(record)]);
}
