import { blobTexts, quietly } from "@askfirst/files";
import { declaredDependencies, readers } from "@askfirst/points/readers";
import type { Commit } from "./history.js";

export interface ManifestChange {
  commit: Commit;
  path: string;
  added: string[];
  removed: string[];
  /** Those of both that ship with the product. */
  runtime: string[];
}

const unversioned = (name: string) => name.replace(/\/v\d+$/, "");
const lacking = (names: string[], others: string[]) =>
  names.filter((name) => !others.some((other) => unversioned(other) === unversioned(name)));

/** Without Go's indirect modules and type stubs, which nobody chose. */
export const directDependencies = (path: string, text: string) =>
  (path.endsWith("go.mod") ? readers.dependencies : declaredDependencies)(path, text)?.filter(
    (name) => !name.startsWith("@types/"),
  );

/** What each commit added to, or removed from, the manifests that are still there. */
export function manifestChanges(root: string, commits: Commit[], texts: Map<string, string>): ManifestChange[] {
  const manifests = new Set([...texts].flatMap(([path, text]) => (directDependencies(path, text)?.length ? path : [])));
  const edits = commits.flatMap((commit) =>
    commit.changes.filter(({ path }) => manifests.has(path)).map((change) => ({ commit, ...change })),
  );
  const ids = [...new Set(edits.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()))];
  // A partial clone lacks old blobs, and then says nothing of who brought what.
  const read = quietly(() => blobTexts(root, ids)) ?? [];
  const blobs = new Map(ids.map((id, index) => [id, read[index]]));
  return edits.flatMap(({ commit, path, before, after }) => {
    const versions = [before, after].map((id) => id && blobs.get(id));
    const [old, now] = versions.map((text) => (text ? directDependencies(path, text) : []));
    if (!old || !now) return [];
    const [added, removed] = [lacking(now, old), lacking(old, now)];
    if (added.length + removed.length === 0) return [];
    const runtime = versions.flatMap((text) => readers.dependencies(path, text ?? "") ?? []);
    return { commit, path, added, removed, runtime };
  });
}
