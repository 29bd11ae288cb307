import type { Change, Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath, isLayoutOnly, namesPath, subjectsOf } from "@askfirst/points/rules";
import type { Policy } from "../policy.js";
import type { MadeChange } from "../watch/areas.js";
import { dependencyClaims } from "./dependencies.js";

/** One point's hold on one thing that a call would do. */
export interface Claim {
  point: CompiledPoint;
  /** A path, a dependency or a command's argument. `""` for a command that has none. */
  subject: string;
  /** Whether a question with this text is about the subject. */
  isNamedIn(question: string): boolean;
  change?: Change;
  command?: string;
}

/** Up to this many files are looked up in HEAD one by one. */
const FEW_FILES = 8;

const namesIn = (listing: string | undefined) => listing?.split("\0").filter(Boolean) ?? [];
const baseName = (file: string) => file.slice(file.lastIndexOf("/") + 1);

/** Clearing out build output or dependencies decides nothing, unless the point names that very place. */
function withoutIgnored(changes: Change[], point: CompiledPoint, { root }: Policy, { workspace }: Context): Change[] {
  const incidental = ({ swept, file }: Change) =>
    swept && !point.globs.reaches.some(({ base }) => base !== "" && file.startsWith(base));
  const files = changes.filter(incidental).map(({ file }) => file);
  if (files.length === 0) return changes;
  const ignored = new Set(namesIn(workspace.git(root, ["check-ignore", "-z", "--stdin"], files.join("\0"))));
  return changes.filter((change) => !(incidental(change) && ignored.has(change.file)));
}

function renamed(changes: Change[], { root }: Policy, { workspace }: Context): Change[] {
  const moves = changes.filter((change) => change.movedTo && !change.swept);
  if (moves.length === 0) return [];
  const tracked = namesIn(
    workspace.git(root, ["ls-files", "-z", "--", ...moves.map(({ file }) => `:(literal)${file}`)]),
  );
  return moves.filter(({ file }) => tracked.some((name) => name === file || name.startsWith(`${file}/`)));
}

function keepsHalf(old = "", next = ""): boolean {
  const lines = old
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.filter((line) => next.includes(line)).length * 2 >= lines.length;
}

/** A move made in two steps: the deleted file has a new twin, by name and most of its lines or by its whole text, under the same point. */
function twinOf(deleted: Change, gated: Change[], point: CompiledPoint, { root }: Policy, { workspace }: Context) {
  const status = namesIn(workspace.git(root, ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]));
  const uncommitted = status.flatMap((entry) => (/^(?:\?\?|A[ M])/.test(entry) ? [entry.slice(3)] : []));
  const candidates = [
    ...gated.filter((change) => change.action === "write" && change.before() === undefined),
    ...uncommitted.map((file) => ({ file, after: () => workspace.read(`${root}/${file}`) })),
  ].filter(({ file }) => file !== deleted.file && gatesPath(point, file));
  const isTwin = ({ file, after }: (typeof candidates)[number]) =>
    (baseName(file) === baseName(deleted.file) && keepsHalf(deleted.before(), after())) ||
    isLayoutOnly(file, deleted.before(), after());
  return candidates.find(isTwin)?.file;
}

export function committedTextOf(change: Change | MadeChange, { root }: Policy, { workspace }: Context) {
  return "committedBefore" in change ? change.committedBefore() : workspace.committed(root, change.file);
}

async function claimsOfPoint(point: CompiledPoint, changes: Change[], policy: Policy, context: Context) {
  const { root } = policy;
  const { workspace } = context;
  // Going back to what git holds is how an unanswered change is undone.
  const covered = changes.filter((c) => !c.folder && c.by !== "restore" && gatesPath(point, c.file, c.ignoreCase));
  const gated = withoutIgnored(covered, point, policy, context);
  const onPath = (change: Change): Claim => ({
    point,
    change,
    subject: change.file,
    isNamedIn: (question) => namesPath(question, change.file, root),
  });
  const here = (other: Change["movedTo"]) => (other?.root === root ? other.file : undefined);
  let atHead: Set<string> | undefined;
  const listsFile = (file: string) => {
    atHead ??= new Set(namesIn(workspace.git(root, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])));
    return atHead.has(file);
  };

  const claims = point.gate_renames ? renamed(changes, policy, context).map(onPath) : [];
  for (const change of gated) {
    const { movedFrom } = change;
    const mayHaveMoved = point.allow_moves && change.action === "delete" && !change.movedTo;
    const subjects = await subjectsOf(point, {
      ...change,
      before: () => (movedFrom ? workspace.read(movedFrom.path) : change.before()),
      committed: () => committedTextOf(change, policy, context),
      isCommitted:
        gated.length > FEW_FILES && !("committedBefore" in change) ? () => listsFile(change.file) : undefined,
      movedFrom: movedFrom && (here(movedFrom) ?? ""),
      movedTo: mayHaveMoved ? twinOf(change, gated, point, policy, context) : here(change.movedTo),
    });
    if (point.gate_content?.of === "dependencies") {
      claims.push(...(await dependencyClaims(point, subjects, { change }, policy, context)));
    } else if (subjects.length) claims.push(onPath(change));
  }
  return claims;
}

export async function claimsOf(changes: Change[], policy: Policy, context: Context): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const point of policy.points) claims.push(...(await claimsOfPoint(point, changes, policy, context)));
  return claims;
}
