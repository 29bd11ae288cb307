// One point's committed answer files, cached a line each, so that a call decodes only those that hold one of its clues.
import { blobTexts, buildStamp, GitUnavailable, namesIn, slot } from "@askfirst/files";
import manifest from "../package.json" with { type: "json" };
import { type Answer, oldestFirst } from "./answer.js";
import { ANSWERS_FOLDER, idPrefix, readAnswerFile } from "./answer-file.js";
import { cluesIn } from "./clues.js";
import type { Session } from "./session.js";

interface Index {
  /** git's id for the folder of answers. */
  tree: string;
  /** The answers' ids, each between slashes. */
  ids: string;
  /** Each is an answer as JSON, a tab, its id in quotes, and its clues. */
  lines: Buffer;
}

type File = [name: string, blob: string];

interface Source {
  point: string;
  root: string;
  session: Pick<Session, "state" | "workspace">;
}

const version = buildStamp(manifest.version);
const NEWLINE = 0x0a;
/** A file or a link, and no folder or submodule. */
const BLOB_MODE = /^1[02]/;
/** Each one that is taken out costs a pass over the lines. Past this many it is quicker to start again. */
const MOST_REMOVED = 200;

/** By point, for a dry run that reads many commits, as `audit --all` does. */
const lastUsed = new Map<string, Index>();

const cacheFile = (point: string) => `cache/answers-${slot(point)}.txt`;
const stamp = (point: string, length: number) => `${version} ${point} ${length}`;

function stored({ point, session }: Source): Index | undefined {
  const bytes = session.state.readBytes?.(cacheFile(point));
  if (!bytes) return undefined;
  const start = bytes.indexOf(NEWLINE) + 1;
  const { stamped, tree, ids } = JSON.parse(bytes.toString("utf8", 0, start));
  const lines = bytes.subarray(start);
  const isWhole = stamped === stamp(point, lines.length) && /^\w+$/.test(tree) && typeof ids === "string";
  return isWhole ? { tree, ids, lines } : undefined;
}

/** Joins and stores an index. It is megabytes long, so it is copied only once. */
function store(tree: string, ids: string, pieces: Buffer[], { point, session }: Source): Index {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const head = Buffer.from(`${JSON.stringify({ stamped: stamp(point, length), tree, ids })}\n`);
  const bytes = Buffer.concat([head, ...pieces]);
  const index = { tree, ids, lines: bytes.subarray(head.length) };
  if (session.state.writeBytes) session.state.writeBytes(cacheFile(point), bytes);
  else lastUsed.set(point, index);
  return index;
}

/** Where the lines that hold one of the texts start and end, in order. */
function linesHolding(lines: Buffer, texts: string[]): [number, number][] {
  const found = new Map<number, number>();
  for (const text of texts) {
    for (let at = lines.indexOf(text); at >= 0; at = lines.indexOf(text, at)) {
      const start = lines.lastIndexOf(NEWLINE, at) + 1;
      at = lines.indexOf(NEWLINE, at) + 1 || lines.length;
      found.set(start, at);
    }
  }
  return [...found].sort(([one], [other]) => one - other);
}

/** The index for `tree`: `old`, less the answers with the ids in `removed`, and with the files in `added`. */
function changed(old: Index, tree: string, removed: string[], added: File[], source: Source) {
  const { point, root } = source;
  const texts = blobTexts(
    root,
    added.map(([, blob]) => blob),
  );
  const answers = added
    .map(([name], at) => readAnswerFile(`${ANSWERS_FOLDER}/${name}`, texts[at] ?? ""))
    .filter((read): read is Answer => "id" in read && read.point === point)
    .sort(oldestFirst);
  const cuts = linesHolding(
    old.lines,
    removed.map((id) => `\t${JSON.stringify(id)}`),
  );
  const kept = [0, ...cuts.map(([, end]) => end)].map((start, at) => old.lines.subarray(start, cuts[at]?.[0]));
  const fresh = answers
    .map((answer) => `${JSON.stringify(answer)}\t${JSON.stringify(answer.id)}${cluesIn(answer)}\n`)
    .join("");
  const ids = removed.reduce((all, id) => all.replace(`/${id}/`, "/"), old.ids);
  return store(tree, ids + answers.map(({ id }) => `${id}/`).join(""), [...kept, Buffer.from(fresh)], source);
}

function built(tree: string, source: Source): Index {
  const listing = source.session.workspace.git(source.root, ["ls-tree", "-z", "--full-tree", tree]);
  if (listing === undefined) throw new GitUnavailable(`git lacks the object ${tree}`);
  const prefix = idPrefix(source.point);
  const added = namesIn(listing).flatMap((entry): File[] => {
    const [, blob = "", name = ""] = /^\d+ blob (\w+)\t(.*)/s.exec(entry) ?? [];
    return name.startsWith(prefix) && name.endsWith(".json") ? [[name, blob]] : [];
  });
  return changed({ tree, ids: "/", lines: Buffer.of() }, tree, [], added, source);
}

/** After a commit or a checkout, only the files that differ are read. */
function updated(old: Index, tree: string, source: Source): Index | undefined {
  const listing = source.session.workspace.git(source.root, ["diff-tree", "-z", "--no-renames", old.tree, tree]);
  if (listing === undefined) return undefined;
  const removed: string[] = [];
  const added: File[] = [];
  for (const [, was, is, blob = "", name = ""] of listing.matchAll(/:(\d+) (\d+) \w+ (\w+) \w\0([^\0]*)\0/g)) {
    if (!name.startsWith(idPrefix(source.point)) || !name.endsWith(".json")) continue;
    if (BLOB_MODE.test(was ?? "")) removed.push(name.slice(0, -".json".length));
    if (BLOB_MODE.test(is ?? "")) added.push([name, blob]);
  }
  return removed.length > MOST_REMOVED ? undefined : changed(old, tree, removed, added, source);
}

function decoded({ lines }: Index, clues: string[] | undefined): Answer[] {
  const texts = clues
    ? linesHolding(lines, clues).map(([start, end]) => lines.toString("utf8", start, end))
    : lines.toString().split("\n").slice(0, -1);
  const answers: Answer[] = JSON.parse(`[${texts.map((line) => line.slice(0, line.indexOf("\t")))}]`);
  return answers.sort(oldestFirst);
}

/**
 * A point's answers in git's `tree`, oldest first: all, or at least those that hold one of the `clues`. `ids` gives
 * those of all. Throws `GitUnavailable`.
 */
export function answersInTree(tree: string, clues: string[] | undefined, source: Source) {
  function readFrom(old: Index | undefined) {
    const index = old?.tree === tree ? old : (old && updated(old, tree, source)) || built(tree, source);
    return { answers: decoded(index, clues), ids: () => new Set(index.ids.split("/")) };
  }
  try {
    return readFrom(stored(source) ?? lastUsed.get(source.point));
  } catch (error) {
    if (error instanceof GitUnavailable) throw error;
    // The cache is damaged.
    return readFrom(undefined);
  }
}
