import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { matchesGlobs, once, quietly, type Reach, readText, walk } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import { governs, idKey, isManifest } from "../governs.js";
import type { AdrRecord, Corpus, Finding } from "../record.js";
import { unreadIn } from "../series.js";
import { inRange } from "../versions.js";
import { findingAt } from "./fields.js";
import { markersUnder, worktreeFiles } from "./marked-files.js";
import { byIdKey, isForeign, isStanding } from "./relations.js";
import { isNegated, isResolved, scopeOf } from "./scope.js";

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

/** What a record or a marker points at and the worktree lacks, and the accepted records that govern no file. */
export function lintAgainstDisk(corpus: Corpus): { findings: Finding[]; unlinked: AdrRecord[] } {
  const { root, dir, records } = corpus;
  const exists = remembered((path) => existsSync(join(root, path)));
  const mayMatch = globProbe(root, exists);

  function emptyGlobs(record: AdrRecord): Finding[] {
    // The code of a decision that no longer stands is expected to be gone.
    if (!isStanding(record)) return [];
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

  const markers = markersUnder(root, dir).filter(({ id }) => !isForeign(id));
  const named = byIdKey(markers.length ? records : []);
  const unread = new Set(unreadIn(corpus).map(({ id }) => idKey(id)));
  const markerFindings = markers.flatMap(({ file, id, line }): Finding[] => {
    const found = named.get(idKey(id)) ?? [];
    if (unread.has(idKey(id)) || found.some(({ status }) => status !== "superseded")) return [];
    const [rule, message] = found[0]
      ? [
          "stale-marker",
          `The marker names ${id}, which is superseded. Name ${found[0].supersededBy ?? "its successor"}, or remove it.`,
        ]
      : ["dangling-marker", `The marker names ${id}, and no record has that id. Correct it, or remove it.`];
    return [{ rule, severity: "warning", file, line, message }];
  });

  const marked = new Set(markers.flatMap(({ id }) => named.get(idKey(id)) ?? []));
  const subjects = once(() =>
    worktreeFiles(root).map((file) => ({
      file,
      text: isManifest(file) ? quietly(() => readText(join(root, file))) : undefined,
    })),
  );
  function governsAFile(record: AdrRecord): boolean {
    const entries = record.affects.filter(isResolved);
    if (entries.every((entry) => entry.type === "path" && !isNegated(entry)))
      return entries.some(({ pattern }) => mayMatch(pattern));
    const scope = scopeOf(record);
    return subjects().some((subject) => governs(scope, subject, inRange));
  }

  return {
    findings: [...records.flatMap((record) => [...emptyGlobs(record), ...brokenLinks(record)]), ...markerFindings],
    unlinked: records.filter((record) => record.status === "accepted" && !marked.has(record) && !governsAFile(record)),
  };
}
