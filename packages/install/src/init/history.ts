import { randomUUID } from "node:crypto";
import { GitUnavailable, git } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath, isLayoutOnly, subjectsOf } from "@askfirst/points/rules";

const COMMITS = 100;
const MAX_FILE_BYTES = 1 << 20;
const MAX_TOTAL_BYTES = 24 << 20;
const MAX_FILES_PER_COMMIT = 200;

/** One changed file. `before` and `after` are blob ids. */
interface Entry {
  file: string;
  movedFrom?: string;
  before?: string;
  after?: string;
}

export interface History {
  commits: number;
  /** By point: the commits in which it would have asked, and whether a bound left some unjudged. */
  asked: Map<string, { count: number; partial: boolean }>;
}

/** Merges bring in nothing of their own. The root and a shallow boundary have no parent to compare with. */
function recentCommits(root: string): Entry[][] {
  const flags = "--no-merges --min-parents=1 --raw -z -M --no-abbrev --no-show-signature --no-color --format=%H";
  const fields = git(root, ["log", `-${COMMITS}`, ...flags.split(" "), "HEAD", "--"])?.split("\0") ?? [];
  const commits: Entry[][] = [];
  const blob = (mode = "", id = "") => (mode.includes("100") ? id : undefined);
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trim() ?? "";
    if (field.startsWith(":")) {
      const [oldMode, newMode, oldId, newId, status] = field.split(" ");
      const movedFrom = status?.startsWith("R") ? fields[++at] : undefined;
      const entry = { file: fields[++at] ?? "", movedFrom, before: blob(oldMode, oldId), after: blob(newMode, newId) };
      if (entry.before || entry.after) commits.at(-1)?.push(entry);
    } else if (field) commits.push([]);
  }
  return commits;
}

function readBlobs(root: string, ids: string[]): Map<string, string> {
  if (ids.length === 0) return new Map();
  const sizes = git(root, ["cat-file", "--batch-check=%(objectname) %(objectsize)"], `${ids.join("\n")}\n`) ?? "";
  let total = 0;
  let wanted = "";
  for (const [, id, digits] of sizes.matchAll(/^(\w+) (\d+)$/gm)) {
    const size = Number(digits);
    if (size > MAX_FILE_BYTES || total + size > MAX_TOTAL_BYTES) continue;
    total += size;
    wanted += `${id}\n`;
  }
  // Sizes count bytes and the output is decoded text, so a mark that no file holds parts the blobs.
  const mark = randomUUID();
  const blobs = git(root, ["cat-file", `--batch=${mark}%(objectname)`], wanted)?.split(mark) ?? [];
  return new Map(
    blobs.slice(1).map((blob) => {
      const end = blob.indexOf("\n");
      return [blob.slice(0, end), blob.slice(end + 1, -1).replace(/^\uFEFF/, "")];
    }),
  );
}

/** `undefined` where a text that is needed was not read. */
async function wouldAsk(point: CompiledPoint, entry: Entry, texts: Map<string, string>): Promise<boolean | undefined> {
  const { file, movedFrom } = entry;
  if ([entry.before, entry.after].some((id) => id && !texts.has(id))) return undefined;
  const [before, after] = [entry.before, entry.after].map((id) => id && texts.get(id));
  if (!movedFrom && isLayoutOnly(file, before, after)) return false;
  const old = () => before;
  const none = () => undefined;
  const action = after === undefined ? "delete" : "write";
  const here = { file, action, movedFrom, before: old, after: () => after, committed: movedFrom ? none : old } as const;
  if ((await subjectsOf(point, here)).length) return true;
  if (!movedFrom) return false;
  const left = { file: movedFrom, action: "delete", movedTo: file, before: old, after: none, committed: old } as const;
  return (await subjectsOf(point, left)).length > 0;
}

async function replay(root: string, points: CompiledPoint[]): Promise<History> {
  const commits = recentCommits(root);
  const gated = points.map((point) => ({
    point,
    byCommit: commits.map((entries) =>
      entries.filter(({ file, movedFrom }) => gatesPath(point, file) || (movedFrom && gatesPath(point, movedFrom))),
    ),
  }));
  const read = gated.flatMap(({ byCommit }) => byCommit.flatMap((entries) => entries.slice(0, MAX_FILES_PER_COMMIT)));
  const texts = readBlobs(root, [...new Set(read.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()))]);
  const asked: History["asked"] = new Map();
  for (const { point, byCommit } of gated) {
    const tally = { count: 0, partial: false };
    for (const [index, entries] of byCommit.entries()) {
      let asks = point.gate_renames && commits[index]?.some(({ movedFrom }) => movedFrom);
      let unjudged = entries.length > MAX_FILES_PER_COMMIT;
      for (const entry of entries.slice(0, MAX_FILES_PER_COMMIT)) {
        asks ||= await wouldAsk(point, entry, texts);
        unjudged ||= asks === undefined;
      }
      if (asks) tally.count++;
      else tally.partial ||= unjudged;
    }
    asked.set(point.id, tally);
  }
  return { commits: commits.length, asked };
}

/** How often each point would have asked in the newest commits. */
export async function historyOf(root: string, points: CompiledPoint[]): Promise<History> {
  try {
    return await replay(root, points);
  } catch (error) {
    if (error instanceof GitUnavailable) return { commits: 0, asked: new Map() };
    throw error;
  }
}

export function frequency({ commits, asked }: History, id: string): string {
  const tally = asked.get(id);
  if (!commits || !tally) return "no history to judge by";
  const span = `the last ${commits} ${commits === 1 ? "commit" : "commits"}`;
  return `would have asked in ${tally.partial ? "at least " : ""}${tally.count} of ${span}`;
}
