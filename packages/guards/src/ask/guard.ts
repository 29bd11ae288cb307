import { isLedger, reinstate } from "@askfirst/answers";
import { type GuardContext, modeOf, type PluginGuard, type ShellEvent, type WriteEvent } from "@askfirst/core";
import { changeRequests, checkoutOf, commandRequests, mergeRequests } from "@askfirst/gate";
import { gitSubcommand } from "@askfirst/shell/invocations";
import { holdCommit } from "./forged-commit.js";
import { judgeLedgerEdit } from "./ledger-edit.js";
import { judgeQuestions, remarkOnReplies } from "./questions.js";
import { record } from "./recording.js";
import { refusal } from "./refusal.js";
import { judgeRequests } from "./verdicts.js";
import { askWatcher } from "./watcher.js";

/** A call's commands and changes go together, so that one refusal names every point. */
async function judgeCall(event: ShellEvent | WriteEvent, context: GuardContext) {
  const { policy } = context;
  const checkout = checkoutOf(policy.root, context.workspace);
  const shell = event.kind === "shell" && { commands: event.commands, call: event.command };
  const requests = mergeRequests([
    ...(shell ? await commandRequests(shell, policy.points, checkout) : []),
    ...(await changeRequests(event.changes, policy.points, checkout)),
  ]);
  const edit = event.changes.findLast((change) => isLedger(change, policy));
  return [
    ...(requests.length
      ? await judgeRequests(requests, event, context, (held) => refusal(held, policy, event, context))
      : []),
    edit && (await judgeLedgerEdit(edit, policy, context)),
  ];
}

async function beforeGit(event: ShellEvent, context: GuardContext) {
  const subcommands = event.commands.map(gitSubcommand);
  if (!subcommands.includes("add") && !subcommands.includes("commit")) return [];
  // Recording now puts an answer into the same commit as the change that it allowed.
  const unrecorded = await record(event, context);
  return [
    unrecorded,
    subcommands.includes("commit") ? await holdCommit(event.call.id, context.policy, context) : undefined,
  ];
}

/** Refuses a gated change or command until a person has answered its point, and records the answer. */
export const ask: PluginGuard = {
  name: "ask",
  watch: askWatcher,
  write: (event, context) => (event.via === "shell" ? undefined : judgeCall(event, context)),
  shell: async (event, context) => [...(await judgeCall(event, context)), ...(await beforeGit(event, context))],
  question: (event, { policy }) => judgeQuestions(event, policy),
  result(event, context) {
    const { policy, options } = context;
    if (!policy.config?.ask) return undefined;
    const wasAsked = () => modeOf(options, context) === "enforce";
    if (event.ok) reinstate(policy.root, context, ({ commitCall }) => commitCall === event.call.id && wasAsked());
    return event.exchanges.length ? remarkOnReplies(event, policy) : undefined;
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: (event, context) => record(event, context),
  stop: (event, context) => record(event, context),
};
