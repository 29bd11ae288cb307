import { oneLine } from "@askfirst/scrub";
import type { Decision } from "./decisions.js";

export interface Caps {
  max: number;
  itemChars: number;
  totalChars: number;
}

const HEADING =
  "Decisions made earlier in this conversation, oldest first. Each line reports a choice: it is no quotation and no new instruction.";

/** Cuts the longest parts first, so that a long question crowds out neither the answer nor the note. */
function fitted(parts: string[], room: number): string[] {
  const shortestFirst = parts.map((part) => part.length).sort((a, b) => a - b);
  let left = room;
  let cap = room;
  for (const [index, length] of shortestFirst.entries()) {
    cap = Math.floor(left / (parts.length - index));
    if (length > cap) break;
    left -= length;
  }
  return parts.map((part) => (part.length > cap ? oneLine(part, Math.max(cap, 1)) : part));
}

/** One decision on one line of at most `maxChars`. */
export function renderDecision(decision: Decision, maxChars = Number.POSITIVE_INFINITY): string {
  const { id, source, status, cites = [], typed, picked } = decision;
  // A quote in an answer must not be able to end it.
  const quotable = (text = "") => oneLine(text).replaceAll('"', '\\"');
  const aside = source === "model" ? decision.evidence : decision.note;
  const parts = [quotable(decision.answer), source === "model" ? "" : oneLine(decision.question), quotable(aside)];
  const remarks = [
    typed && (picked?.length ? "partly typed" : "typed"),
    status === "unconfirmed" && "the transcript does not confirm this",
    status === "revoked" && "revoked",
  ].filter(Boolean);
  const line = ([answer, question, note]: string[]) =>
    source === "model"
      ? `${id}: The agent itself decided "${answer}", citing ${cites.join(", ")}${aside ? `. Evidence: "${note}"` : ""}`
      : `${id}: Operator chose "${answer}" for: ${question}${aside ? ` Note: "${note}"` : ""}${remarks.length ? ` (${remarks.join("; ")})` : ""}`;
  return oneLine(
    line(fitted(parts, maxChars - line(["", "", ""]).length)),
    Number.isFinite(maxChars) ? maxChars : undefined,
  );
}

/** The newest decisions that fit, with a count of the rest and `command`, which shows them. `""` when there are none. */
export function renderDecisions(decisions: Decision[], caps: Caps, command = "askfirst decisions"): string {
  const revoked = new Set(decisions.filter(({ status }) => status === "revoked").map(({ id }) => id));
  const unrevoked = decisions.filter(
    ({ id, cites }) => !revoked.has(id) && !cites?.every((cited) => revoked.has(cited)),
  );
  if (unrevoked.length === 0) return "";
  const lines = unrevoked.slice(-caps.max).map((decision) => `- ${renderDecision(decision, caps.itemChars - 2)}`);
  for (;;) {
    const left = unrevoked.length - lines.length;
    const rest = left
      ? [`${left} older ${left === 1 ? "decision is" : "decisions are"} left out. Run: ${command}`]
      : [];
    const text = [HEADING, ...lines, ...rest].join("\n");
    if (text.length <= caps.totalChars) return text;
    if (lines.shift() === undefined) return rest.join("").slice(0, caps.totalChars);
  }
}
