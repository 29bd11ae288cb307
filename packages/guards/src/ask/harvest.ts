import { join } from "node:path";
import { updateText } from "@askfirst/files";
import type { State } from "@askfirst/hooks";
import type { Exchange } from "@askfirst/transcript";
import type { Policy } from "../policy.js";
import { pointOf } from "./answers.js";

/** Questions that other guards put are not candidates for points. */
const RESERVED = /\[(?:consult|adr|backfill)\.[^\s\]]+\]/;

export function undeclared(exchanges: Exchange[], policy: Policy): Exchange[] {
  return exchanges.filter(
    ({ question, answer }) =>
      answer && !pointOf(question, policy) && !RESERVED.test(`${question.header} ${question.text}`),
  );
}

/** Copies answered questions to the ledger's second table. Returns how many rows are new. */
export async function harvest(exchanges: Exchange[], policy: Policy, state: State): Promise<number> {
  const ask = policy.config?.ask;
  if (!ask || exchanges.length === 0) return 0;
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
        existing ?? createLedger(policy.points.map(({ id }) => id)),
      ),
    ),
  );
  return added;
}
