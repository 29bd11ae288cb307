import { answersIn } from "@askfirst/answers";
import {
  answerEntry,
  appendEntries,
  type Decision,
  decisionsIn,
  type Entry,
  journalOf,
  journalPath,
  reconcile,
  renderDecisions,
} from "@askfirst/decisions";
import { CannotVerify, type Context, defineGuard, inform, type Origin, type Verdict, warn } from "@askfirst/hooks";
import { conversationUnder, type Policy, policyHere } from "../policy.js";
import { asExchange } from "./earlier.js";

/** The blank line between one guard's context and the next. */
const GAP = 2;

/** ask harvests from the journal, and clarify reads earlier conversations through it. */
const keepsJournal = ({ config }: Policy) => Boolean(config?.decisions ?? config?.clarify ?? config?.ask);

/** What the transcript shows, where it can be read. Without it the journal stands alone. */
function evidenceOf(policy: Policy, context: Context) {
  try {
    const conversation = conversationUnder(policy, context);
    conversation.exchanges();
    return conversation;
  } catch (error) {
    if (error instanceof CannotVerify) return undefined;
    throw error;
  }
}

/** The decisions of the context's conversation. An unclear reply to a point is journalled, and is none. */
export function decisionsOf(policy: Policy, context: Context): Decision[] {
  const isUnclear = (decision: Decision) =>
    decision.typed && answersIn([asExchange(decision)], () => [], policy)[0]?.state === "unclear";
  return decisionsIn(journalOf(context.project, context.conversationId), evidenceOf(policy, context)).filter(
    (one) => !isUnclear(one),
  );
}

async function record(origin: Origin, context: Context, due: (kept: Entry[], policy: Policy) => Entry[]) {
  const policy = await policyHere(origin, context);
  if (!policy || !keepsJournal(policy) || context.dryRun) return undefined;
  const { project, conversationId, state } = context;
  const lacking = () => {
    const kept = journalOf(project, conversationId);
    const entries = due(kept, policy);
    const { transcript } = origin;
    const isPlaced = !transcript || kept.some((entry) => entry.type === "transcript" && entry.path === transcript);
    // clarify also goes by what was typed, so it has to find a conversation that held no question.
    const needsPlace = !isPlaced && (entries.length > 0 || policy.config?.clarify);
    return needsPlace ? [{ type: "transcript", path: transcript } as const, ...entries] : entries;
  };
  try {
    if (lacking().length === 0) return undefined;
    // Writing through the state first makes its folder private, and has git ignore it.
    state.write(`${context.notes}/journalled.json`, { version: 1 });
    // Another hook of this conversation may be adding the same entries.
    state.locked("journal", () => appendEntries(journalPath(project, conversationId), lacking()));
    return undefined;
  } catch (error) {
    return warn({
      code: "unrecorded",
      summary: `askfirst could not keep its journal of answers: ${(error as Error).message}`,
    });
  }
}

function catchUp(origin: Origin, context: Context): Promise<Verdict | undefined> {
  return record(origin, context, (kept, policy) => {
    const evidence = evidenceOf(policy, context);
    return evidence ? reconcile(kept, evidence) : [];
  });
}

/** Journals every answer, and hands the newest back when the agent has lost them. */
export const decisionsGuard = defineGuard({
  name: "decisions",
  result(event, context) {
    const entries = event.worker ? [] : event.exchanges.flatMap((exchange) => answerEntry(exchange) ?? []);
    return entries.length ? record(event, context, () => entries) : undefined;
  },
  async start(event, context) {
    if (event.source === "startup" || event.source === "clear") return record(event, context, () => []);
    const trouble = await catchUp(event, context);
    const policy = await policyHere(event, context);
    const caps = policy?.config?.decisions;
    if (!policy || !caps) return trouble;
    const totalChars = Math.min(caps.totalChars, context.room - GAP - (trouble ? trouble.reason.length + GAP : 0));
    const text = renderDecisions(decisionsOf(policy, context), { ...caps, totalChars });
    return [trouble, text ? inform({ code: "decisions", summary: text }) : undefined];
  },
  prompt: catchUp,
  stop: catchUp,
});
