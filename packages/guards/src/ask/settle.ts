import type { AskConfig } from "@askfirst/config";
import { CannotVerify, type Context, createContext, type Origin, type Verdict, warn } from "@askfirst/hooks";
import { standingExchanges } from "../decisions/standing.js";
import { type Policy, policyHere } from "../policy.js";
import { writeAnswerFiles } from "./answer-files.js";
import { answerKey, isAllowed, type PointAnswer, pointAnswers, rowAnswers } from "./answers.js";
import { forgive } from "./forged-rows.js";
import { harvest, undeclared } from "./harvest.js";
import { closeOpen, isAbout, type OpenQuestion } from "./open-questions.js";
import { recordRows } from "./record.js";

function closes(found: PointAnswer, open: OpenQuestion, { root }: Policy): boolean {
  const { point, exchange, state } = found;
  if (point.id !== open.point || !(isAllowed(found) || state === "rejected")) return false;
  // A question about a manifest names none of the dependencies that it covers, so those close when they pass.
  return point.scope !== "subject" || isAbout(open, exchange.question.text, root);
}

async function harvestNew(policy: Policy, context: Context): Promise<void> {
  const file = `${context.notes}/harvested.jsonl`;
  const done = new Set(context.state.lines<{ answer: string }>(file).map(({ answer }) => answer));
  const exchanges = undeclared(standingExchanges(policy, context), policy);
  const fresh = exchanges.filter((exchange) => !done.has(answerKey({ exchange })));
  await harvest(fresh, policy, context.state);
  for (const exchange of fresh) context.state.append(file, { version: 1, answer: answerKey({ exchange }) });
}

/**
 * An answer that is on record and not in this hook's reading of the transcript may be rewound, or just newer.
 * So whoever takes one back reads again, and puts right what it did from a stale reading.
 */
async function record(origin: Origin, policy: Policy, ask: AskConfig, context: Context): Promise<PointAnswer[]> {
  for (let answers = pointAnswers(policy, context); ; ) {
    const tookFiles = writeAnswerFiles(answers, policy, context);
    const tookRows = await recordRows(answers, policy, ask, context);
    if (!tookFiles && !tookRows) return answers;
    const again = createContext(context.host, { ...origin, kind: "prompt", text: "", canConfirm: false }, context);
    const latest = pointAnswers(policy, again);
    if (latest.map(answerKey).join() === answers.map(answerKey).join()) return answers;
    answers = latest;
  }
}

/** Writes down what the transcript has confirmed so far. Safe to repeat. */
export async function settle(origin: Origin, context: Context): Promise<Verdict | undefined> {
  const policy = await policyHere(origin, context);
  const ask = policy?.config?.ask;
  if (!policy || !ask || policy.faults.length || context.dryRun) return undefined;
  try {
    const answers = await record(origin, policy, ask, context);
    closeOpen(context.state, (open) => answers.some((found) => closes(found, open, policy)));
    forgive(policy, context, (row) => !row.file && rowAnswers(answers).some(({ point }) => point.id === row.point));
    if (ask.harvest) await harvestNew(policy, context);
    return undefined;
  } catch (error) {
    // Before the first prompt there is no transcript, and so nothing to record.
    if (error instanceof CannotVerify) return undefined;
    const cause = (error as Error).message;
    return warn(`askfirst could not record the answers in ${ask.ledger}, and will try again next turn: ${cause}`);
  }
}
