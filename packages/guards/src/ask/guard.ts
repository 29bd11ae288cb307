import { isLedger, reinstate } from "@askfirst/answers";
import {
  byPolicy,
  CannotVerify,
  type Context,
  defineGuard,
  inMode,
  modeOf,
  type Origin,
  policyHere,
  type ShellEvent,
  unverified,
  type Verdict,
  type WriteEvent,
} from "@askfirst/core";
import { GitUnavailable } from "@askfirst/files";
import { gitSubcommand } from "@askfirst/shell/invocations";
import { holdCommit } from "./forged-commit.js";
import { judgeLedgerEdit } from "./ledger-edit.js";
import { judgeQuestions, remarkOnReplies } from "./questions.js";
import { record } from "./recording.js";
import { refusal } from "./refusal.js";
import { requestsOf } from "./requests.js";
import { judgeRequests } from "./verdicts.js";

type Verdicts = (Verdict | undefined)[];

async function judgeCall(event: ShellEvent | WriteEvent, context: Context): Promise<Verdicts> {
  const verdicts: Verdicts = [];
  for (const [policy, requests] of await requestsOf(event, context)) {
    verdicts.push(
      ...(await judgeRequests(requests, policy, event, context, (held) => refusal(held, policy, event, context))),
    );
  }
  for (const [policy, changes] of await byPolicy(event.changes, context)) {
    const edit = changes.findLast((change) => isLedger(change, policy));
    if (edit) verdicts.push(inMode(policy.config?.ask, context, await judgeLedgerEdit(edit, policy, context)));
  }
  return verdicts;
}

async function beforeGit(event: ShellEvent, context: Context): Promise<Verdicts> {
  const subcommands = event.commands.map(gitSubcommand);
  if (!subcommands.includes("add") && !subcommands.includes("commit")) return [];
  // Recording now puts an answer into the same commit as the change that it allowed.
  const unrecorded = await record(event, context);
  const policy = subcommands.includes("commit") ? await policyHere(event, context) : undefined;
  return [unrecorded, policy && inMode(policy.config?.ask, context, await holdCommit(event.call.id, policy, context))];
}

/** An error that was left to the runtime would refuse in warn mode and in a pause as well. */
function unlessUnverified(origin: Origin, context: Context, judge: () => Promise<Verdicts>): Promise<Verdicts> {
  return judge().catch(async (error: unknown) => {
    if (!(error instanceof GitUnavailable || error instanceof CannotVerify)) throw error;
    return [inMode((await policyHere(origin, context))?.config?.ask, context, unverified("ask", error))];
  });
}

/** Refuses a gated change or command until a person has answered its point, and records the answer. */
export const askGuard = defineGuard({
  name: "ask",
  write: (event, context) =>
    event.via === "shell" ? undefined : unlessUnverified(event, context, () => judgeCall(event, context)),
  shell: (event, context) =>
    unlessUnverified(event, context, async () => [
      ...(await judgeCall(event, context)),
      ...(await beforeGit(event, context)),
    ]),
  async question(event, context) {
    const policy = await policyHere(event, context);
    return policy && inMode(policy.config?.ask, context, judgeQuestions(event, policy));
  },
  async result(event, context) {
    const policy = await policyHere(event, context);
    if (!policy?.config?.ask) return undefined;
    const wasAsked = () => modeOf(policy.config?.ask, context) === "enforce";
    if (event.ok) reinstate(policy.root, context, ({ commitCall }) => commitCall === event.call.id && wasAsked());
    return event.exchanges.length ? remarkOnReplies(event, policy) : undefined;
  },
  // An interrupted turn has no stop, so the next prompt catches up.
  prompt: (event, context) => record(event, context),
  stop: (event, context) => record(event, context),
});
