import { type AdrRecord, type Corpus, explainPaths, type Status } from "@askfirst/adr";
import { markOf } from "./key.js";
import type { Finding, Handoff } from "./schema.js";
import { subjectOf, termsOf } from "./subject.js";
import { readInside } from "./worktree.js";

type Reconciled = Pick<Handoff, "reconciliation" | "reconciliationSnapshot">;

const shared = (terms: string[], others: string[]) => terms.filter((term) => others.includes(term)).length;
const within = (terms: string[], others: string[]) => terms.length > 0 && shared(terms, others) === terms.length;

function textOf(root: string, path: string): string {
  const read = readInside(root, path);
  return "text" in read ? read.text : "";
}

/** The first sentence of the decision, for a record whose title names only the topic. */
const decisionIn = (text: string) =>
  /^#+ +Decision(?: outcome)?[ \t]*\r?\n\s*([^#\s][^\n]*?)(?:\.\s|$)/im.exec(text)?.[1] ?? "";

/** Whether a record states the same choice, speaks of the same subject, or neither. */
function relation(finding: Finding, record: AdrRecord, text: string, sharesPath: boolean) {
  const ours = subjectOf(finding.title);
  const context = termsOf([finding.title, finding.evidence, ...finding.candidatePaths].join(" "));
  const titled = subjectOf(record.title);
  const side = ours.chosen.length ? "chosen" : "dropped";
  const isSame = [titled, subjectOf(decisionIn(text))].some((theirs) => {
    if (shared(ours.chosen, theirs.dropped) || shared(ours.dropped, theirs.chosen)) return false;
    if (!within(ours[side], theirs[side])) return theirs[side].length > 1 && within(theirs[side], ours[side]);
    // One word is too little: "Use Redis" for a queue is not "Use Redis for sessions".
    return ours[side].length > 1 || sharesPath || within(theirs[side], context) || within(ours.dropped, theirs.dropped);
  });
  if (isSame) return "same";
  const named = [...new Set([...ours.chosen, ...ours.dropped, ...termsOf(finding.alternatives.join(" "))])];
  const theirs = [...titled.chosen, ...titled.dropped];
  const overlap = shared(named, theirs);
  if (overlap > 1 || (overlap === 1 && (sharesPath || theirs.length <= 3))) return "related";
  return sharesPath && within(ours[side], termsOf(text)) ? "related" : undefined;
}

/** Compares a finding with every record. A record that only governs the same files is listed, and settles nothing. */
export function reconcile(finding: Finding, cited: string[], corpus: Corpus): Reconciled & { coveredBy: string[] } {
  const subjects = finding.candidatePaths.map((file) => ({ file, text: textOf(corpus.root, file) }));
  const { governing, activeProposals, history, unstated } = explainPaths(corpus, subjects);
  const byPath = new Set([...governing, ...activeProposals, ...history, ...unstated].map(({ path }) => path));
  const mark = markOf(finding, cited);
  const bearing = corpus.records.flatMap((record) => {
    const text = textOf(corpus.root, record.path);
    const found = text.includes(mark) ? "same" : relation(finding, record, text, byPath.has(record.path));
    return found || byPath.has(record.path) ? [{ id: record.id, status: record.status, found }] : [];
  });
  const ids = (...statuses: Status[]) =>
    bearing.filter(({ status }) => status && statuses.includes(status)).map(({ id }) => id);
  // A choice that was retired and is still in the code needs a new word. One that was rejected has had its answer.
  const coveredBy = bearing
    .filter(({ found, status }) => found === "same" && status !== "superseded" && status !== "deprecated")
    .map(({ id }) => id);
  const problems = [...corpus.problems, ...corpus.records.flatMap((record) => record.problems)];
  const isPartlyRead = corpus.problems.length > 0 || problems.some(({ severity }) => severity === "error");
  const otherwise = bearing.some(({ found }) => found) ? "amendment" : isPartlyRead ? "unverified" : "new";
  return {
    coveredBy,
    reconciliation: coveredBy.length ? "covered" : otherwise,
    reconciliationSnapshot: {
      corpusFingerprint: corpus.fingerprint,
      governing: ids("accepted"),
      activeProposals: ids("draft", "proposed"),
      history: ids("rejected", "superseded", "deprecated"),
    },
  };
}
