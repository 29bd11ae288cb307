import {
  type Answer,
  answersForRows,
  conversationAnswers,
  harvest,
  noteTurnEnd,
  type Recorded,
  recordAnswers,
  reinstate,
  undeclared,
  unrevokedExchanges,
  worktreesReached,
} from "@askfirst/answers";
import {
  CannotVerify,
  type Context,
  createContext,
  type GuardContext,
  type Origin,
  type Policy,
  policyAt,
  policyHere,
  type Verdict,
  warn,
} from "@askfirst/core";
import { keyOf } from "@askfirst/decisions";
import { quietly } from "@askfirst/files";
import { closeRequests, isAnswered } from "@askfirst/gate";

async function copyUndeclared(policy: Policy, context: Context): Promise<void> {
  const file = `${context.notes}/harvested.jsonl`;
  const done = new Set(context.state.lines<{ answer: string }>(file).map(({ answer }) => answer));
  const fresh = undeclared(unrevokedExchanges(policy, context), policy).filter(
    (exchange) => !done.has(keyOf(exchange)),
  );
  await harvest(fresh, policy, context.state);
  for (const exchange of fresh) context.state.append(file, { version: 1, answer: keyOf(exchange) });
}

const fingerprint = (answers: Answer[]) => answers.map(({ key, state }) => `${key} ${state}`).join();

/**
 * An answer that is on record and not in this hook's reading of the transcript may be rewound, or just newer.
 * So whoever takes one back reads again, and puts right what it did from a stale reading.
 */
async function recordIn(
  policy: Policy,
  places: Parameters<typeof recordAnswers>[3],
  origin: Origin,
  context: Context,
): Promise<Recorded> {
  for (let answers = conversationAnswers(policy, context); ; ) {
    const recorded = await recordAnswers(answers, policy, context, places);
    if (recorded.added.length) {
      closeRequests(
        context.state,
        (refused) => policy.points.some((point) => point.id === refused.point && isAnswered(refused, point, answers)),
        "recent",
      );
      const rows = answersForRows(recorded.added, policy);
      reinstate(policy.root, context, ({ file, point }) => !file && rows.some((answer) => answer.point === point));
    }
    if (!recorded.tookBack) return recorded;
    const again = createContext(context.host, { ...origin, kind: "prompt", text: "", canConfirm: false }, context);
    const latest = conversationAnswers(policy, again);
    if (fingerprint(latest) === fingerprint(answers)) return recorded;
    answers = latest;
  }
}

const asks = (policy: Policy | undefined): policy is Policy =>
  Boolean(policy?.config?.ask && policy.faults.length === 0);

/** Writes down what the transcript has confirmed so far, in each worktree that it is about. Safe to repeat. */
export async function record(origin: Origin, context: Context): Promise<Verdict | undefined> {
  const here = context.dryRun ? undefined : await policyHere(origin, context);
  if (!asks(here)) return undefined;
  const problems: string[] = [];
  try {
    const others = await Promise.all(worktreesReached(context).map((root) => policyAt(root, context)));
    const policies = [...new Set([here, ...others.filter(asks)])];
    const places = { here: here.root, exists: (root: string) => policies.some((policy) => policy.root === root) };
    for (const policy of policies) problems.push(...(await recordIn(policy, places, origin, context)).problems);
    if (here.config?.ask?.harvest) await copyUndeclared(here, context);
  } catch (error) {
    // Before the first prompt there is no transcript, and so nothing to record.
    if (!(error instanceof CannotVerify)) problems.push((error as Error).message);
  }
  const summary = `askfirst could not record the answers, and will try again next turn: ${problems.join(" ")}`;
  return problems.length ? warn({ code: "unrecorded", summary }) : undefined;
}

export function endTurn(origin: Origin, context: GuardContext): Promise<Verdict | undefined> {
  const { policy } = context;
  if (!origin.worker && policy.points.some(({ unless_asked }) => unless_asked?.length))
    quietly(() => noteTurnEnd(policy, context));
  return record(origin, context);
}
