import { decisionsOf, readableConversation } from "@askfirst/answers";
import {
  type GuardContext,
  inform,
  type Origin,
  type PluginGuard,
  type Policy,
  type Verdict,
  warn,
} from "@askfirst/core";
import {
  answerEntry,
  appendEntries,
  type Entry,
  journalOf,
  journalPath,
  reconcile,
  renderDecisions,
} from "@askfirst/decisions";

/** The blank line between one guard's context and the next. */
const GAP = 2;

/** ask harvests from the journal, and clarify reads earlier conversations through it. */
const keepsJournal = ({ config }: Policy) => Boolean(config?.decisions ?? config?.clarify ?? config?.ask);

function record(origin: Origin, context: GuardContext, due: (kept: Entry[]) => Entry[]): Verdict | undefined {
  const { policy } = context;
  if (!keepsJournal(policy) || context.dryRun) return undefined;
  const { project, conversationId, state } = context;
  const lacking = () => {
    const kept = journalOf(project, conversationId);
    const entries = due(kept);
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

function catchUp(origin: Origin, context: GuardContext): Verdict | undefined {
  return record(origin, context, (kept) => {
    const evidence = readableConversation(context.policy, context);
    return evidence ? reconcile(kept, evidence) : [];
  });
}

/** Journals every answer, and hands the newest back when the agent has lost them. */
export const decisions: PluginGuard = {
  name: "decisions",
  result(event, context) {
    const entries = event.worker ? [] : event.exchanges.flatMap((exchange) => answerEntry(exchange) ?? []);
    return entries.length ? record(event, context, () => entries) : undefined;
  },
  start(event, context) {
    if (event.source === "startup" || event.source === "clear") return record(event, context, () => []);
    const trouble = catchUp(event, context);
    const { policy } = context;
    const caps = policy.config?.decisions;
    if (!caps) return trouble;
    const totalChars = Math.min(caps.totalChars, context.room - GAP - (trouble ? trouble.reason.length + GAP : 0));
    const text = renderDecisions(decisionsOf(policy, context), { ...caps, totalChars });
    return [trouble, text ? inform({ code: "decisions", summary: text }) : undefined];
  },
  prompt: catchUp,
  stop: catchUp,
};
