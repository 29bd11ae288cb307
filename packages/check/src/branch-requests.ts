// What the points hold in a branch's diff, and a fingerprint of each subject that a rebase leaves as it is.
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Policy } from "@askfirst/core";
import { readText } from "@askfirst/files";
import { type Change, type Checkout, type Request, requestsIn, type Subject, withConditions } from "@askfirst/gate";
import { structuredPatch } from "diff";
import { changesOf, checkoutAt } from "./branch.js";
import { type DiffEntry, diffSince } from "./branch-diff.js";

const MOST_EDITS = 2_000;
/** Long enough that nobody can prepare two changes with one digest. */
const DIGEST_CHARS = 24;

const digestOf = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, DIGEST_CHARS);

export interface Branch {
  diff: DiffEntry[];
  checkout: Checkout;
  requests: Request[];
  /** `undefined` for a subject that the diff lacks. */
  entryOf(subject: Subject): DiffEntry | undefined;
  fingerprintOf(subject: Subject): string;
  digestOf(subjects: Subject[]): string;
}

/** git merges no edit next to another, so one line of context stays through a rebase, and pins the edit to its place. */
function editIn({ action, before, after, blob }: DiffEntry): unknown {
  const [old = "", next = ""] = [before(), after()].map((text) => text?.replaceAll("\r\n", "\n"));
  if (action === "delete") return undefined;
  if (after() === undefined || /[\0\uFFFD]/.test(next)) return blob();
  const patch =
    action === "create"
      ? undefined
      : structuredPatch("", "", old, next, "", "", { context: 1, maxEditLength: MOST_EDITS });
  return patch?.hunks.flatMap(({ lines }) => lines) ?? next;
}

/** From `mergeBase` to the worktree, or to the commit `to`. With `isWhole`, no file of the base counts as the branch's own. */
export async function branchOf(policy: Policy, mergeBase: string, { to = "", isWhole = false } = {}): Promise<Branch> {
  const { root, points } = policy;
  const diff = diffSince(root, mergeBase, to || undefined);
  const entries = new Map(diff.flatMap((entry) => changesOf(entry, root).map((change) => [change, entry] as const)));
  const checkout = { ...checkoutAt(root, mergeBase), ...(isWhole && { isBranchOwn: undefined }) };
  const found = await requestsIn({ changes: [...entries.keys()], found: true, isBranch: true }, points, checkout);
  // A branch that accepts a record is bound by it too.
  const withRecords = { ...checkout, read: (file: string) => readText(join(root, file)) };
  const requests = await Promise.all(found.map((request) => withConditions(request, policy, withRecords)));

  const entryOf = ({ change }: Subject) => entries.get(change as Change);
  const known = new Map<Subject, string>();
  function fingerprintOf(subject: Subject): string {
    const entry = subject.kind === "file" ? entryOf(subject) : undefined;
    const edit = () => entry && [entry.file, entry.action, entry.movedFrom, editIn(entry)];
    const fingerprint = known.get(subject) ?? digestOf([subject.name, subject.file, edit()]);
    known.set(subject, fingerprint);
    return fingerprint;
  }
  return {
    diff,
    checkout,
    requests,
    entryOf,
    fingerprintOf,
    digestOf: (subjects) => digestOf(subjects.map(fingerprintOf).sort()),
  };
}
