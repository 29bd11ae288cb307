// For `lasts: "once"`: which calls have used an approval.
import { once } from "@askfirst/files";
import type { Answer } from "./answer.js";
import { conversationUnder, type Rules, type Session } from "./session.js";

/** A call that is being judged, and the sub-agent that makes it. */
export interface Spender {
  call: { id: string; tool: string; input: Record<string, unknown> };
  worker?: string;
}

/** A call that an approval let through. A line with only `call` says that it has run. */
interface Use {
  call: string;
  answer?: string;
  subjects: string[];
  tool: string;
  conversation: string;
  worker?: string;
  /** The last call of that tool to have ended before it. */
  after?: string;
}

const usesFile = ({ notes }: Session) => `${notes}/uses.jsonl`;
/** An approval from outside is spent for every conversation. */
const SHARED_USES = "uses.jsonl";
const usesIn = (session: Session) => [usesFile(session), SHARED_USES].flatMap((file) => session.state.lines<Use>(file));
const endedCalls = (tool: string, rules: Rules, session: Session) =>
  conversationUnder(rules, session).completedCalls((name) => name === tool);
/** A command's description and time-out make it no other command. */
const doingOf = ({ input }: Spender["call"]) => JSON.stringify(input.command ?? input.cmd ?? input);

export function noteUse(answer: Answer, subjects: string[], { call, worker }: Spender, rules: Rules, session: Session) {
  const after = endedCalls(call.tool, rules, session).at(-1)?.call.id;
  const use: Use = {
    call: call.id,
    answer: answer.id,
    subjects,
    tool: call.tool,
    conversation: session.conversationId,
    worker,
    after,
  };
  session.state.append(answer.current ? usesFile(session) : SHARED_USES, { version: 1, ...use });
}

/** Whether the call was let through by an approval that lasts once. */
export const isUse = (call: string, session: Session) => usesIn(session).some((use) => use.call === call);

/** The transcript lags, and a sub-agent's is its own, so the result is noted too. */
export function noteRan(call: string, session: Session): void {
  if (isUse(call, session)) session.state.append(usesFile(session), { version: 1, call });
}

/** The answers, each with the subjects that it was spent on. `names` are those of the call at hand. */
export function withSpending(
  answers: Answer[],
  names: string[],
  spender: Spender | undefined,
  rules: Rules,
  session: Session,
): Answer[] {
  const uses = usesIn(session);
  function hasRun({ call, tool, conversation, worker, after }: Use): boolean {
    if (conversation !== session.conversationId) return true;
    if (uses.some((other) => other.call === call && !other.answer)) return true;
    if (call && call === spender?.call.id) return false;
    const ended = endedCalls(tool, rules, session);
    const result = ended.find((one) => one.call.id === call)?.result;
    // Another agent's call may be running at this moment.
    return result ? !result.refused : worker !== spender?.worker || ended.at(-1)?.call.id !== after;
  }
  // Without the notes, the transcript still shows the very same call.
  const repeats = once(() =>
    (spender ? endedCalls(spender.call.tool, rules, session) : []).filter(
      ({ call, result }) =>
        spender && !result.refused && call.id !== spender.call.id && doingOf(call) === doingOf(spender.call),
    ),
  );
  return answers.map((answer) => {
    if (answer.state !== "approved" || answer.ordered) return answer;
    const noted = uses.filter((use) => use.answer === answer.id && Array.isArray(use.subjects) && hasRun(use));
    const isRepeat = repeats().some(({ call }) => answer.when && (call.at ?? "") > answer.when);
    const spentOn = [...noted.flatMap(({ subjects }) => subjects), ...(isRepeat ? names : [])];
    return spentOn.length ? { ...answer, spentOn } : answer;
  });
}
