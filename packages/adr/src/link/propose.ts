import { join, posix } from "node:path";
import { matchesGlobs, quietly, readText } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import { oneLine } from "@askfirst/scrub";
import { isManifest } from "../judge/manifests.js";
import { worktreeFiles } from "../judge/marked-files.js";
import { isStanding } from "../judge/relations.js";
import { scopeOf } from "../judge/scope.js";
import { type RecordSummary, summaryOf } from "../judge/summary.js";
import type { AdrRecord, Corpus } from "../record.js";
import { commitsOf } from "./history.js";
import { namedPaths, type Tree, treeOf } from "./named-paths.js";

export interface Link {
  /** A glob for `affects`. */
  pattern: string;
  reasons: string[];
}

export interface LinkProposal extends RecordSummary {
  /** The best supported first. */
  links: Link[];
}

const MAX_LINKS = 8;
/** No decision is about these: prose that a record cites, pictures, and what tools write. */
const INCIDENTAL =
  /(?:^|\/)(?:(?:dist|node_modules|vendor|\.changeset|\.askfirst|\.vscode|\.idea)\/.*|license[^/]*|\.gitignore|go\.sum|[^/]*[-.]lock(?:\.\w+|b)?)$|\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg|webp|ico|pdf|snap)$/i;
/** These change along with any work, so only a record's own word ties it to them. */
const ALONGSIDE =
  /(?:^|\/)(?:(?:docs?|tests?|specs?|__tests__|fixtures)\/|tsconfig[^/]*$)|[._-](?:test|spec)\.\w+$|\.txt$/i;

/** A folder stands for its files where they are several, and at least half of it. */
function gathered(files: string[], { folders }: Tree): string[] {
  const places = files.map((file) => {
    let place = file;
    for (let folder = posix.dirname(file); folder !== "."; folder = posix.dirname(folder)) {
      const within = files.filter((other) => other.startsWith(`${folder}/`)).length;
      const isWider = within > files.filter((other) => `${other}/`.startsWith(`${place}/`)).length;
      if (isWider && within >= 3 && within * 2 >= (folders.get(folder) ?? 0)) place = folder;
    }
    return place;
  });
  return [...new Set(places)];
}

function patternOf(place: string, { files, folders }: Tree): string {
  if (!files.has(place) && !folders.has(place)) return place;
  const isLiteral = !/[*?{}!\\]/.test(place) && matchesGlobs(compileGlobs([place]), place);
  return (isLiteral ? place : place.replace(/[*?()[\]{}!\\|]/g, "?")) + (folders.has(place) ? "/**" : "");
}

/**
 * Globs for each record's `affects`, from the paths that it names and the commits that came with it or cite it.
 * By default, for the standing records that have no `affects`. Without git, from the paths alone.
 */
export function proposeLinks(corpus: Corpus, only?: AdrRecord): LinkProposal[] {
  const { root, dir, records } = corpus;
  const own = new Set(records.map(({ path }) => path));
  const files = worktreeFiles(root).filter(
    (file) => !own.has(file) && !file.startsWith(`${dir}/`) && !INCIDENTAL.test(file),
  );
  const tree = treeOf(files);
  const history = quietly(() => commitsOf(corpus));
  const wanted = only ? [only] : records.filter((record) => isStanding(record) && record.affects.length === 0);
  return wanted.map((record) => {
    const reasons = new Map<string, string[]>();
    const add = (place: string, reason: string) => {
      const pattern = patternOf(place, tree);
      reasons.set(pattern, [...(reasons.get(pattern) ?? []), reason]);
    };
    const text = quietly(() => readText(join(root, record.path))) ?? "";
    for (const [place, line] of namedPaths({ path: record.path, text }, tree)) {
      if (!`${dir}/`.startsWith(`${place}/`)) add(place, `named on line ${line}`);
    }
    for (const { hash, message, how, changes } of history?.get(record) ?? []) {
      const touched = changes
        .map(({ file }) => file)
        .filter((file) => tree.files.has(file) && !ALONGSIDE.test(file) && !isManifest(file));
      const subject = `${hash} "${oneLine(message.split("\n")[0] ?? "", 60)}"`;
      for (const place of gathered(touched, tree))
        add(place, how === "cites" ? `${subject} cites it` : `came with ${subject}`);
    }
    const { paths } = scopeOf(record);
    const links = [...reasons]
      .map(([pattern, because]) => ({ pattern, reasons: because }))
      .filter(({ pattern }) => !matchesGlobs(paths, pattern) && !record.affects.some((one) => one.pattern === pattern))
      .sort((a, b) => b.reasons.length - a.reasons.length);
    return { ...summaryOf(record), links: links.slice(0, MAX_LINKS) };
  });
}
