import { conversationUnder, pointOf, unrevokedExchanges } from "@askfirst/answers";
import type { ClarifyConfig } from "@askfirst/config";
import type { Call, Context, Policy, SpawnEvent } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import type { Question } from "@askfirst/transcript";
import { type LedgerFault, review } from "./review.js";

/** An answer that came only after the work had been delegated. */
export interface ClarifyMiss {
  question: string;
  answer: string;
  at?: string;
}

export interface ClarifyStatus {
  /** The newest live ledger, from the root. */
  ledger: string | undefined;
  faults: LedgerFault[];
  /** Items that cite no answer which the ledger holds. */
  uncitedItems: { line: number; text: string }[];
  misses: ClarifyMiss[];
}

export function isExempt({ agentType }: Pick<SpawnEvent, "agentType">, { exemptAgents }: ClarifyConfig): boolean {
  return agentType !== undefined && exemptAgents.includes(agentType);
}

function spawnOf(call: Call, { host }: Context) {
  try {
    const action = host.actionOf(call);
    return action?.kind === "spawn" ? action : undefined;
  } catch {
    // Other tools reject an input that lacks their fields.
    return undefined;
  }
}

/** Other guards ask these when the work reaches them, so they are not late. */
const isDeclared = (question: Question, policy: Policy) =>
  pointOf(question, policy) !== undefined ||
  /\[(?:consult|adr)\.[^\s[\]]+\]/.test(`${question.header} ${question.text}`);

/** The answers given after this conversation's first spawn that ran and was not exempt. Throws `CannotVerify`. */
export function clarifyMisses(policy: Policy, context: Context): ClarifyMiss[] {
  const config = policy.config?.clarify;
  if (!config) return [];
  const starts = conversationUnder(policy, context)
    .firstCall((tool) => spawnOf({ id: "", tool, input: {} }, context) !== undefined)
    .filter((call) => !isExempt(spawnOf(call, context) ?? {}, config));
  const first = Math.min(...starts.map(({ offset }) => offset));
  return unrevokedExchanges(policy, context).flatMap(({ question, answer, offset, at }) =>
    answer && offset > first && !isDeclared(question, policy)
      ? [{ question: oneLine(question.text), answer: oneLine(answer.text), at }]
      : [],
  );
}

/** What the guard would hold against the ledger, and what it would only remark on. Throws `CannotVerify`. */
export async function clarifyStatus(policy: Policy, context: Context): Promise<ClarifyStatus> {
  const config = policy.config?.clarify;
  if (!config) return { ledger: undefined, faults: [], uncitedItems: [], misses: [] };
  const { ledger, faults } = await review(policy, config, context);
  const answered = new Set(ledger?.entries.map(({ kind, id }) => (kind === "answer" || kind === "branch") && id));
  const uncited = ledger?.items.filter(({ cites }) => !cites.some((id) => answered.has(id))) ?? [];
  return {
    ledger: ledger?.file,
    faults,
    uncitedItems: uncited.map(({ line, text }) => ({ line, text: oneLine(text) })),
    misses: clarifyMisses(policy, context),
  };
}
