// An answer that a person gives outside a conversation.
import { join } from "node:path";
import { asOwnWrite, readText, recordsPrefix, slot, updateText, writeAtomic } from "@askfirst/files";
import type { LedgerState } from "@askfirst/ledger";
import type { CompiledPoint } from "@askfirst/points";
import { questionFor } from "@askfirst/points/rules";
import { type Answer, isAccepted, isLasting } from "./answer.js";
import { answerFileText, answerId, fileOfAnswer } from "./answer-file.js";
import { backlogReference } from "./backlog.js";
import { reinstate } from "./disowned.js";
import { idsWithRows, isCheckedOutElsewhere, localDate } from "./ledger-file.js";
import { givenFile } from "./notes.js";
import { answerFilesIn } from "./recorded.js";
import { meaningOf } from "./reply.js";
import { type Rules, stateOnDisk } from "./session.js";
import { replacedBy } from "./succession.js";

/** How long an answer counts where its point would have it end with the conversation. */
const DEFAULT_SPAN_MS = 7 * 86_400_000;

export interface Said extends Pick<Answer, "who" | "when" | "source" | "url"> {
  /** For an approval, and for turning down a change. */
  verb?: "approve" | "reject";
  /** The answer to a choice, or a remark on a yes or a no. */
  text?: string;
  /** Their names. With none, it is about all that the point gates. */
  subjects: string[];
  spanMs?: number;
}

function meaningFor(point: CompiledPoint, { verb, text }: Said): Pick<Answer, "state" | "answer" | "note"> | string {
  const { id, kind } = point;
  if (kind === "never") return `No answer opens [${id}]. To allow it, change the point.`;
  if (verb === "reject") return { state: "rejected", answer: "No", note: text };
  if (kind === "approval")
    return verb
      ? { state: "approved", answer: "Yes", note: text }
      : `[${id}] takes a yes or a no. Approve it, or reject it.`;
  if (verb || !text) return `[${id}] takes an answer in words, to "${point.asks}"`;
  const question = questionFor(point, { maxOptions: Number.POSITIVE_INFINITY });
  const { state, answer } = meaningOf(kind, question, { text, typed: text, picked: [] });
  if (isAccepted(point, { state })) return { state, answer };
  return `${JSON.stringify(text)} decides nothing that [${id}] accepts. State the choice, with no question, doubt or "no" at its start.`;
}

/** What was said, as an answer; else why it is none, with the fix. */
export function answerOf(point: CompiledPoint, said: Said): Answer | string {
  const meaning = meaningFor(point, said);
  if (typeof meaning === "string") return meaning;
  const { who, when, source, url, subjects, spanMs = isLasting(point) ? undefined : DEFAULT_SPAN_MS } = said;
  return {
    ...{ id: answerId(point.id, JSON.stringify([url, when, subjects, meaning])), point: point.id },
    ...{ question: `[${point.id}] ${point.asks}`, ...meaning, who, when, source, url },
    ...{ covers: subjects.length ? "list" : "point", subjects, current: true },
    expires: spanMs === undefined ? undefined : new Date((Date.parse(when) || Date.now()) + spanMs).toISOString(),
  };
}

async function rowWriter(answer: Answer, rules: Rules) {
  const markdown = await import("@askfirst/ledger");
  return (text = markdown.createLedger(idsWithRows(rules.points))) => {
    const old = markdown.parseLedger(text).rows.find(({ point }) => point === answer.point);
    const backlog = answer.state === "provisional" ? backlogReference(answer, old?.backlog ?? "", rules, markdown) : "";
    const cells = { state: answer.state as LedgerState, answeredBy: answer.who, when: localDate(answer.when), backlog };
    return markdown.setRow(text, { point: answer.point, ...cells });
  };
}

/**
 * Writes an answer down, so that it counts in this worktree at once. Returns the files that changed. Unless it was given
 * `atTerminal`, an agent's command that is under way is taken to have written it.
 */
export async function giveAnswer(
  given: Answer,
  point: CompiledPoint,
  rules: Rules,
  { atTerminal = false } = {},
): Promise<string[]> {
  const { root, config } = rules;
  const place = { project: root, state: stateOnDisk(root), now: Date.now };
  const file = fileOfAnswer(given.id);
  const fromRoot = recordsPrefix(root) + file;
  if (readText(join(root, fromRoot)) !== undefined) return [];
  const writing = (name: string, write: () => void) =>
    atTerminal ? asOwnWrite(place, join(root, name), write) : write();
  const ledger = config?.ask?.ledger ?? "";
  const hasRow = point.kind === "choice" && given.state !== "rejected" && !isCheckedOutElsewhere(root, ledger);
  if (hasRow) {
    const withRow = await rowWriter(given, rules);
    writing(ledger, () => place.state.locked("ledger", () => updateText(join(root, ledger), withRow)));
    if (atTerminal) reinstate(root, place, (entry) => !entry.file && entry.point === point.id);
  }
  const replaces = isLasting(point)
    ? replacedBy(given, answerFilesIn(root, point.id).answers, point.scope === "subject")
    : undefined;
  const text = answerFileText({ ...given, replaces });
  writing(fromRoot, () => writeAtomic(join(root, fromRoot), text));
  place.state.append(givenFile(root), { version: 1, point: point.id, file, hash: slot(text) });
  return hasRow ? [fromRoot, ledger] : [fromRoot];
}
