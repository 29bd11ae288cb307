import { once, screenFor, submodulesOf } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath, loadReaders, type Match, matchesOf, shownName } from "@askfirst/points/rules";
import { type Checkout, committedTextOf } from "./checkout.js";
import { moveTracker } from "./moves.js";
import { type Change, mergeRequests, type Request, type Subject } from "./request.js";

/** Up to this many files are looked up in HEAD one by one. */
const FEW_FILES = 8;
const MANY_FILES = 2_000;

export const fileSubject = (change: Change, file = change.file): Subject => ({
  kind: "file",
  name: shownName(file),
  file,
  change,
});

function lineSubject(change: Change, { text, added, nth }: Match): Subject {
  const name = `${change.file}: ${added ? "+" : "-"}${nth > 1 ? nth : ""} ${text.replace(/\s+/g, " ")}`;
  return { kind: "line", name: shownName(name), file: change.file, text, change };
}

/** A dependency's subject is its name, so that one answer covers the command and the manifest. */
async function dependencySubjects(change: Change, found: Match[]): Promise<Subject[]> {
  const text = change.after();
  const beside = (text && (await loadReaders()).readers.dependencies(change.file, text)) || [];
  return found.map((match) => ({ kind: "dependency", name: shownName(match.text), file: change.file, beside, change }));
}

/** Clearing out build output or dependencies decides nothing, unless the point names that very place. */
function withoutIgnored(changes: Change[], point: CompiledPoint, checkout: Checkout): Change[] {
  const places = point.globs.reaches.flatMap(({ base }) => base || []);
  const incidental = ({ swept, file }: Change) => swept && !places.some((base) => file.startsWith(base));
  const swept = changes.filter(incidental);
  // What is committed is not ignored, and git takes long over a long list.
  const committed = swept.length > MANY_FILES ? checkout.committedFiles() : new Set();
  const files = swept.filter(({ file, movedFrom }) => !committed.has(movedFrom?.file ?? file)).map(({ file }) => file);
  if (files.length === 0) return changes;
  const ignored = checkout.ignored(files);
  return changes.filter((change) => !(incidental(change) && ignored.has(change.file)));
}

function renamed(changes: Change[], checkout: Checkout): Subject[] {
  const moves = changes.filter((change) => change.movedTo && !change.swept);
  const tracked = moves.length ? checkout.tracked(moves.map(({ file }) => file)) : [];
  return moves.filter(({ file }) => tracked.includes(file)).map((change) => fileSubject(change));
}

async function subjectsIn(
  changes: Change[],
  suspects: Change[],
  point: CompiledPoint,
  checkout: Checkout,
): Promise<Subject[]> {
  // Going back to what git holds is how an unanswered change is undone.
  const covered = suspects.filter((c) => !c.folder && c.by !== "restore" && gatesPath(point, c.file, c.ignoreCase));
  const gated = withoutIgnored(covered, point, checkout);
  const here = (other: Change["movedTo"]) => (other?.root === checkout.root ? other.file : undefined);
  const moves = point.allow_moves && gated.length ? moveTracker(point, changes, checkout) : undefined;

  const coveredFiles = once(() => new Set(covered.map(({ file }) => file)));
  const submodules = once(() => submodulesOf(checkout.root));

  // Where a file may be created freely, the branch that created it may go on working on it.
  const allowsRework = point.gate_on.includes("edit") && !point.gate_on.includes("create");

  const subjects = point.gate_renames ? renamed(changes, checkout) : [];
  for (const change of gated) {
    const { movedFrom } = change;
    const isCommitted = () =>
      gated.length > FEW_FILES &&
      !change.committedBefore &&
      !submodules().some((at) => change.file.startsWith(`${at}/`))
        ? checkout.committedFiles().has(change.file)
        : committedTextOf(change, checkout) !== undefined;
    // A file that comes along with its folder keeps its text, so it need not be read to show that.
    const isCarried = change.swept && movedFrom?.root === checkout.root && coveredFiles().has(movedFrom.file);
    if (isCarried && (point.gate_content || point.allow_moves) && !isCommitted()) continue;
    const movedTo = moves && change.action === "delete" ? moves.destination(change) : here(change.movedTo);
    if (change.swept && movedTo && (point.gate_content || point.allow_moves) && coveredFiles().has(movedTo)) continue;
    // Deleting a file adds nothing to it.
    if (change.action === "delete" && point.gate_content && !point.gate_content.removes && !moves) continue;
    const found = await matchesOf(point, {
      ...change,
      before: () => (movedFrom ? checkout.readAt(movedFrom) : change.before()),
      committed: () => committedTextOf(change, checkout),
      isCommitted,
      movedFrom: movedFrom && (here(movedFrom) ?? ""),
      movedTo,
    });
    if (found.length && allowsRework && checkout.isBranchOwn?.(change.file)) continue;
    if (found === "file") subjects.push(fileSubject(change));
    else if (found.length && point.gate_content?.of === "dependencies")
      subjects.push(...(await dependencySubjects(change, found)));
    else for (const match of found) subjects.push(lineSubject(change, match));

    const isLost =
      change.action === "delete" && !(movedTo && gatesPath(point, movedTo)) && point.gate_on.includes("delete");
    const original = moves && isLost && !found.length && !isCommitted() ? moves.original(change) : undefined;
    if (original) subjects.push(fileSubject(change, original));
  }
  return subjects;
}

/** Of very many changes, leaves out at one look most of those that the points' globs miss. */
function screened(changes: Change[], points: CompiledPoint[]): Change[] {
  const screen = changes.length > MANY_FILES && screenFor(points.map(({ globs }) => globs));
  return screen ? changes.filter(({ file }) => screen.test(file)) : changes;
}

/** What the points hold in these changes, which all lie in one checkout. */
export async function changeRequests(
  changes: Change[],
  points: CompiledPoint[],
  checkout: Checkout,
): Promise<Request[]> {
  const requests: Request[] = [];
  const suspects = screened(changes, points);
  for (const point of points) {
    requests.push({
      point,
      subjects: await subjectsIn(
        changes,
        point.globs.include.length ? screened(suspects, [point]) : [],
        point,
        checkout,
      ),
    });
  }
  return mergeRequests(requests);
}
