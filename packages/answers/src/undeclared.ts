import { join } from "node:path";
import { type State, updateText } from "@askfirst/files";
import type { Exchange } from "@askfirst/transcript";
import { pointOf } from "./from-transcript.js";
import { idsWithRows, isCheckedOutElsewhere } from "./ledger-file.js";
import type { Rules } from "./session.js";

/** Questions that other guards put are not candidates for points. */
const RESERVED = /\[(?:consult|adr|backfill)\.[^\s\]]+\]/;

export function undeclared(exchanges: Exchange[], policy: Rules): Exchange[] {
  return exchanges.filter(
    ({ question, answer }) =>
      answer && !pointOf(question, policy) && !RESERVED.test(`${question.header} ${question.text}`),
  );
}

/** Copies answered questions to the ledger's second table. Returns how many rows are new. */
export async function harvest(exchanges: Exchange[], policy: Rules, state: State): Promise<number> {
  const ask = policy.config?.ask;
  if (!ask || exchanges.length === 0 || isCheckedOutElsewhere(policy.root, ask.ledger)) return 0;
  const { addUndeclared, createLedger } = await import("@askfirst/ledger");
  let added = 0;
  state.locked("ledger", () =>
    updateText(join(policy.root, ask.ledger), (existing) =>
      exchanges.reduce(
        (text, { question, answer }) => {
          const led = question.partial ? "" : (question.options[0]?.label ?? "");
          const row = { question: question.text, led, chosen: answer?.text ?? "" };
          const next = addUndeclared(text, row);
          if (next !== text) added++;
          return next;
        },
        existing ?? createLedger(idsWithRows(policy.points)),
      ),
    ),
  );
  return added;
}
