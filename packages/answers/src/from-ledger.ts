import type { LedgerRow } from "@askfirst/ledger";
import type { CompiledPoint } from "@askfirst/points";
import type { Answer } from "./answer.js";
import { answerId } from "./answer-file.js";
import { signatureOf } from "./disowned.js";

/** A ledger past a limit. Taking it for an empty one would let any row through, and ask settled questions again. */
export class LedgerUnread extends Error {}

/** The rows in a ledger's text. `place` opens the message of a `LedgerUnread`. */
export async function rowsIn(text: string | undefined, place = ""): Promise<LedgerRow[]> {
  if (!text) return [];
  const { rows, unread } = (await import("@askfirst/ledger")).parseLedger(text);
  if (unread) throw new LedgerUnread(place + unread);
  return rows;
}

/** A row cannot say which subject it is about, nor whether the reply was a yes. */
export const rowCanAnswer = ({ kind, scope }: CompiledPoint) => kind === "choice" && scope !== "subject";

/** The answer that a row stands for, if it does. */
export function answerOfRow(row: LedgerRow, point: CompiledPoint, ledger: string): Answer | undefined {
  const { state, answeredBy: who, when } = row;
  if (!rowCanAnswer(point) || (state !== "human" && state !== "provisional" && state !== "absent")) return undefined;
  const id = answerId(point.id, `${state} ${signatureOf(row)}`);
  const fixed = { source: "ledger", covers: "point", current: false } as const;
  return { id, point: point.id, question: point.asks, state, who, when, subjects: [], record: ledger, ...fixed };
}
