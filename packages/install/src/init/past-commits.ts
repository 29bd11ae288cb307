// How often points would have held the newest commits, each judged as `check` judges a branch.
import { changesOf, checkoutAt } from "@askfirst/check";
import { blobTexts, git } from "@askfirst/files";
import { decideWithFacts, requestsIn } from "@askfirst/gate";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import type { Tally } from "./history.js";

/** A hundred commits. The first batch is judged however slow the machine is. */
const BATCHES = [10, 30, 60];
const MAX_FILE_BYTES = 1 << 20;
const MAX_BATCH_BYTES = 16 << 20;
const MAX_FILES = 200;

/** One changed file. `before` and `after` are blob ids. */
interface Entry {
  file: string;
  movedFrom?: string;
  before?: string;
  after?: string;
}

interface Commit {
  id: string;
  entries: Entry[];
}

/** Merges bring in nothing of their own. The root and a shallow boundary have no parent to compare with. */
function commitsIn(root: string, skip: number, count: number): Commit[] {
  const flags = "--no-merges --min-parents=1 --raw -z -M -l200 --no-abbrev --no-show-signature --no-color --format=%H";
  const fields =
    git(root, ["log", `-${count}`, `--skip=${skip}`, ...flags.split(" "), "HEAD", "--"])?.split("\0") ?? [];
  const commits: Commit[] = [];
  const blob = (mode = "", id = "") => (mode.includes("100") ? id : undefined);
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trim() ?? "";
    if (field.startsWith(":")) {
      const [oldMode, newMode, oldId, newId, status] = field.split(" ");
      const movedFrom = status?.startsWith("R") ? fields[++at] : undefined;
      const entry = { file: fields[++at] ?? "", movedFrom, before: blob(oldMode, oldId), after: blob(newMode, newId) };
      if (entry.before || entry.after) commits.at(-1)?.entries.push(entry);
    } else if (field) commits.push({ id: field, entries: [] });
  }
  return commits;
}

const blobsOf = ({ before, after }: Entry) => [before ?? [], after ?? []].flat();

function readBlobs(root: string, entries: Entry[]): Map<string, string> {
  const ids = [...new Set(entries.flatMap(blobsOf))].join("\n");
  const sizes = (ids && git(root, ["cat-file", "--batch-check=%(objectname) %(objectsize)"], `${ids}\n`)) ?? "";
  let room = MAX_BATCH_BYTES;
  const small = [...sizes.matchAll(/^(\w+) (\d+)$/gm)].flatMap(([, id = "", size]) => {
    if (Number(size) > Math.min(room, MAX_FILE_BYTES)) return [];
    room -= Number(size);
    return id;
  });
  return new Map(blobTexts(root, small).map((text, at) => [small[at] ?? "", text]));
}

const hasAction = ({ gate_actions }: CompiledPoint, action: "secrets.commit" | "files.delete") =>
  gate_actions?.includes(action);

/** A commit holds files, and no word of who typed them or which command ran. */
export const showsInCommits = (point: CompiledPoint) =>
  !point.by_hand &&
  Boolean(
    point.gate_globs.length ||
      point.gate_renames ||
      hasAction(point, "secrets.commit") ||
      hasAction(point, "files.delete"),
  );

function mayHold(point: CompiledPoint, { file, movedFrom, after }: Entry): boolean {
  if (gatesPath(point, file) || (movedFrom && (point.gate_renames || gatesPath(point, movedFrom)))) return true;
  return Boolean(hasAction(point, after ? "secrets.commit" : "files.delete"));
}

async function holds(root: string, point: CompiledPoint, { id, entries }: Commit, texts: Map<string, string>) {
  const changes = entries.flatMap(({ file, movedFrom, before, after }) => {
    const [was, is] = [() => before && texts.get(before), () => after && texts.get(after)];
    const action = after ? "edit" : "delete";
    return changesOf({ file, movedFrom, action, before: was, after: is, blob: () => after }, root);
  });
  const checkout = { ...checkoutAt(root, `${id}^`), isBranchOwn: undefined };
  const requests = changes.length ? await requestsIn({ changes, found: true, isBranch: true }, [point], checkout) : [];
  return requests.some((request) => !decideWithFacts(request, [], { checkout }).passes);
}

/** Judges commits, newest first, until the time `deadline`. */
export async function countCommits(root: string, points: CompiledPoint[], deadline: number) {
  const tallies = new Map(points.map((point): [CompiledPoint, Tally] => [point, { unit: "commit", held: 0, of: 0 }]));
  const batches: Commit[][] = [];
  // The search for secrets reads every file, so it gets the time that the others leave.
  const readsAll = (point: CompiledPoint) => hasAction(point, "secrets.commit");
  for (const some of [points.filter((point) => !readsAll(point)), points.filter(readsAll)]) {
    let skip = 0;
    for (const [at, count] of BATCHES.entries()) {
      const isLate = () => at > 0 && Date.now() > deadline;
      if (some.length === 0 || batches.slice(0, at).flat().length < skip || isLate()) break;
      const batch = batches[at] ?? commitsIn(root, skip, count);
      batches[at] = batch;
      skip += count;
      const cases = batch.map(({ id, entries }) =>
        some.map((point) => ({ id, point, gated: entries.filter((entry) => mayHold(point, entry)) })),
      );
      const texts = readBlobs(
        root,
        cases.flat().flatMap(({ gated }) => gated.slice(0, MAX_FILES)),
      );
      for (const ofCommit of cases) {
        if (isLate()) break;
        for (const { id, point, gated } of ofCommit) {
          const tally = tallies.get(point) as Tally;
          const entries = gated.slice(0, MAX_FILES).filter((entry) => blobsOf(entry).every((blob) => texts.has(blob)));
          tally.of++;
          if (await holds(root, point, { id, entries }, texts)) tally.held++;
          else if (entries.length < gated.length) tally.partial = true;
        }
      }
    }
  }
  return tallies;
}
