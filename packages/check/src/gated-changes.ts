// Verdicts as the rows of a summary.
import { explainPaths, findAdrDir, loadCorpus } from "@askfirst/adr";
import type { Policy } from "@askfirst/core";
import { isHeld, quotedAnswer } from "@askfirst/gate";
import { HANDFUL, isLayoutOnly } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";
import type { DiffEntry } from "./branch-diff.js";
import type { Branch } from "./branch-requests.js";
import { howToAnswer } from "./how-to-answer.js";
import { namedBy } from "./replies.js";
import type { GatedChange, RecordedAnswer, Step } from "./summary.js";
import type { Verdict } from "./verdicts.js";

const SHOWN_LINES = 20;

function recorded({ answer: given, byAuthor }: Verdict): RecordedAnswer | undefined {
  if (!given || given.state === "revoked") return undefined;
  const { record = "", question, answer, note, who, when, source, url } = given;
  const state = given.state as RecordedAnswer["state"];
  return {
    record,
    question,
    answer,
    ...(note && { note }),
    state,
    who,
    when,
    source,
    url,
    ...(byAuthor && { byAuthor }),
  };
}

/** Where the subject stands, else the first line that differs. */
function lineOf({ subject: { kind, name, text } }: Verdict, { before, after }: DiffEntry): number {
  const [old, next] = [before, after].map((read) => read()?.split("\n") ?? []) as [string[], string[]];
  const [known, sought] = [new Set(old), kind === "dependency" ? name : text?.slice(0, 30)];
  const at = sought ? next.findIndex((line) => line.includes(sought) && !known.has(line)) : -1;
  return Math.max(0, at < 0 ? next.findIndex((line, index) => line !== old[index]) : at) + 1;
}

function whyOf({ point, status, answer, owners, unverified }: Verdict): string {
  const source = point.source ? ` The rule is at ${oneLine(point.source, 200)}.` : "";
  if (status === "forbidden")
    return `No answer opens it.${source}${point.instead ? ` Instead: ${oneLine(point.instead, 400)}` : ""}`;
  if (status === "rejected")
    return `${oneLine(answer?.who ?? "")} rejected it: ${quotedAnswer(answer ?? {})}. Take the change out, or get a new answer.`;
  const needs = owners.length ? `It needs an answer from ${listed(owners)}.` : "No answer allows it.";
  return unverified ? `${owners.length ? `${needs} ` : ""}It is unverified: ${unverified}.` : needs + source;
}

/** A row for each file or dependency. The two ends of a move, and the lines of a file, share one if they fare alike. */
export function gatedChanges(verdicts: Verdict[], { entryOf }: Branch): GatedChange[] {
  const rows = new Map<string, GatedChange>();
  for (const verdict of verdicts) {
    const { point, status, answer, owners, unverified } = verdict;
    const { kind, name, text } = verdict.subject;
    const entry = entryOf(verdict.subject) as DiffEntry;
    const { file, action, movedFrom, before, after } = entry;
    if (status === "exempt" || (status === "answered" && action === "edit" && isLayoutOnly(file, before(), after())))
      continue;
    const subject = kind === "dependency" ? name : (verdict.subject.file ?? file);
    const key = [point.id, file, kind === "dependency" && name, status, answer?.id].join("\n");
    const row = rows.get(key) ?? {
      ...{ point: point.id, asks: point.asks, file, action, movedFrom, subject },
      status: unverified ? "unverified" : status === "open" ? "unanswered" : status,
      answer: recorded(verdict),
      ...((unverified || isHeld(verdict)) && { line: lineOf(verdict, entry), why: whyOf(verdict) }),
      ...(owners.length > 0 && { owners }),
    };
    if (text !== undefined) row.lines = [...(row.lines ?? []), oneLine(text, 400)].slice(0, SHOWN_LINES);
    rows.set(key, row);
  }
  return [...rows.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

export function withRecords(changes: GatedChange[], { root, config }: Policy): GatedChange[] {
  if (changes.length === 0) return changes;
  const corpus = loadCorpus(root, findAdrDir(root, { configured: config?.adr?.dir }), { vocabulary: config?.adr });
  const { governing } = explainPaths(
    corpus,
    [...new Set(changes.map(({ file }) => file))].map((file) => ({ file })),
  );
  return changes.map((change) => {
    const records = governing.filter(({ matches }) => matches.some(({ file }) => file === change.file));
    return records.length
      ? { ...change, records: records.map(({ id, title, path }) => ({ id, title, path })) }
      : change;
  });
}

/** One step for each point and each set of owners. Past a handful the comment names no subject, and so means all. */
export function stepsFor(verdicts: Verdict[], { requests, digestOf }: Branch): Step[] {
  const open = verdicts.filter(({ status }) => status === "open");
  const groups = new Map(open.map(({ point, owners }) => [`${point.id} ${owners}`, { point, owners }]));
  return [...groups.values()].map(({ point, owners }) => {
    const subjects = open.flatMap((one) => (one.point === point && `${one.owners}` === `${owners}` ? one.subject : []));
    const names = [...new Set(subjects.map(({ kind, name, file }) => (kind === "dependency" ? name : (file ?? name))))];
    const words =
      names.length > HANDFUL || point.kind === "choice" || names.some((name) => /[\p{C}\u2028\u2029]/u.test(name))
        ? []
        : names;
    const all = requests.find((request) => request.point === point)?.subjects ?? [];
    const needsDigest = words.length === 0 || subjects.some(({ kind }) => kind !== "dependency");
    const { comment } = howToAnswer(point, words, needsDigest ? digestOf(namedBy(words, all)) : undefined);
    const { command } = howToAnswer(point, names.slice(0, HANDFUL));
    return { point: point.id, owners, comment, ...(owners.length === 0 && { command }) };
  });
}
