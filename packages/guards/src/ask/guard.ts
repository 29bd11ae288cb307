import { disownedAt, isLedger, isUse, noteRan, reinstate } from "@askfirst/answers";
import {
  fileArea,
  type GuardContext,
  globArea,
  goneArea,
  modeOf,
  type PluginGuard,
  type ShellEvent,
  type ToolEvent,
  type WriteEvent,
} from "@askfirst/core";
import { checkoutOf, type Judged, type Request, requestsIn } from "@askfirst/gate";
import { gitSubcommand } from "@askfirst/shell/invocations";

const onDemand = () => import("./on-demand.js");

/** A call that an answer lets through loads nothing of refusing or recording. */
async function judged(requests: Request[], event: ShellEvent | WriteEvent | ToolEvent, context: GuardContext) {
  if (requests.length === 0) return [];
  const { judgeRequests } = await import("./verdicts.js");
  const word = async (held: Judged[]) => (await import("./refusal.js")).refusal(held, context.policy, event, context);
  return judgeRequests(requests, event, context, word);
}

/** A call's commands and changes go together, so that one refusal names every point. */
async function judgeCall(event: ShellEvent | WriteEvent, context: GuardContext) {
  const { policy } = context;
  const checkout = checkoutOf(policy.root, context.workspace);
  const shell = event.kind === "shell" ? { commands: event.commands, call: event.command } : undefined;
  const outside = event.outside?.filter(({ path }) => !context.host.isNote?.(path.replaceAll("\\", "/"), context.env));
  const doings = { changes: event.changes, outside, env: context.env, shell };
  const requests = await requestsIn(doings, policy.points, checkout);
  const edit = event.changes.findLast((change) => isLedger(change, policy));
  return [
    ...(await judged(requests, event, context)),
    edit && (await (await onDemand()).judgeLedgerEdit(edit, policy, context)),
  ];
}

async function judgeTool(event: ToolEvent, context: GuardContext) {
  const { policy, host, workspace } = context;
  // The agent may need that tool to load the one for questions.
  if (event.call.tool === host.toolLoader) return [];
  const doings = { changes: [], reads: event.reads, tool: { call: event.call, toolNames: host.toolNames } };
  const requests = await requestsIn(doings, policy.points, checkoutOf(policy.root, workspace));
  return judged(requests, event, context);
}

async function beforeGit(event: ShellEvent, context: GuardContext) {
  const subcommands = event.commands.map(gitSubcommand);
  if (!subcommands.includes("add") && !subcommands.includes("commit")) return [];
  const { holdCommit, record } = await onDemand();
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
  watch: {
    areas({ config, points, root }) {
      if (!config?.ask) return [];
      return [
        { ...fileArea(config.ask.ledger), keepText: true },
        ...points.flatMap(({ globs, by_hand }) => (by_hand ? [] : globArea(globs))),
        ...(points.some(({ gate_actions }) => gate_actions?.includes("files.delete")) ? [goneArea(root)] : []),
      ];
    },
    review: async (changes, origin, context) => (await onDemand()).reviewChanges(changes, origin, context),
  },
  tool: (event, context) =>
    event.reads.length || context.policy.points.some(({ gate_tools }) => gate_tools) ? judgeTool(event, context) : [],
  write: (event, context) => (event.via === "shell" ? undefined : judgeCall(event, context)),
  shell: async (event, context) => [...(await judgeCall(event, context)), ...(await beforeGit(event, context))],
  question: async (event, { policy }) => (await onDemand()).judgeQuestions(event, policy),
  needsResult: ({ call, commands }, context) =>
    (context.policy.points.some(({ lasts }) => lasts === "once") && isUse(call.id, context)) ||
    (commands.map(gitSubcommand).includes("commit") &&
      disownedAt(context.policy.root, context).some(({ commitCall }) => commitCall === call.id)),
  async result(event, context) {
    const { policy, options } = context;
    if (!policy.config?.ask) return undefined;
    if (policy.points.some(({ lasts }) => lasts === "once")) noteRan(event.call.id, context);
    const wasAsked = () => modeOf(options, context) === "enforce";
    if (event.ok) reinstate(policy.root, context, ({ commitCall }) => commitCall === event.call.id && wasAsked());
    return event.exchanges.length ? (await onDemand()).remarkOnReplies(event, policy) : undefined;
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: async (event, context) => (await onDemand()).record(event, context),
  stop: async (event, context) => (await onDemand()).endTurn(event, context),
};
