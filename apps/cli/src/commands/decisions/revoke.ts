import { answersNamed, revokeAnswers, revokeDecision } from "@askfirst/answers";
import { appendLog, CommandError } from "@askfirst/core";
import { isLocal, nearestWord } from "@askfirst/files";
import { listed } from "@askfirst/scrub";
import { print } from "../../output.js";
import { repositoryRoot } from "../../repository.js";
import { openConversation, openDecision } from "./conversations.js";

const LOGGED = { guard: "decisions", decision: "note" } as const;

/** Returns the files that changed, or `undefined` where it was revoked already. */
async function revokeJournalled(id: string, transcript: string | undefined): Promise<string[] | undefined> {
  const { decision, policy, context } = await openDecision(id, transcript);
  if (decision.source === "model")
    throw new CommandError(`${id} is the agent's own. Only an answer can be revoked.`, 1);
  if (decision.status === "revoked") return undefined;
  const changed = await revokeDecision(decision, policy, context);
  const reason = `The answer ${decision.id} was revoked: ${decision.question}`;
  appendLog(context.state, { ...LOGGED, conversation: context.conversationId, ...changed, reason });
  return changed.files;
}

async function revokeRecorded(name: string, transcript: string | undefined): Promise<string[] | undefined> {
  const { policy, context } = await openConversation(transcript);
  const named = await answersNamed(name, policy, context);
  if (named.length === 0) {
    const ids = policy.points.map(({ id }) => id);
    const near = nearestWord(name, ids);
    if (near === name) throw new CommandError(`[${name}] has no answer to revoke.`, 1);
    const fix = near
      ? `Did you mean ${near}?`
      : '"askfirst decisions" lists the answers, and "askfirst status" the points.';
    throw new CommandError(`There is no decision, point or answer "${name}". ${fix}`, 1);
  }
  const answers = named.filter(({ state }) => state !== "revoked");
  if (answers.length === 0) return undefined;
  const files = await revokeAnswers(answers, policy, context);
  const about = { files, points: [...new Set(answers.map(({ point }) => point))] };
  appendLog(context.state, { ...LOGGED, conversation: "", ...about, reason: `The answer to ${name} was revoked.` });
  return files;
}

export async function run({ id, transcript }: { id: string; transcript?: string }): Promise<number> {
  const changed = await (/(?:^|:)[qm]\d+$/i.test(id) ? revokeJournalled : revokeRecorded)(id, transcript);
  print(changed ? `Revoked ${id}. It opens no gate, and is no longer handed back.` : `${id} was already revoked.`);
  if (changed?.length && !isLocal(repositoryRoot()))
    print(`Commit ${listed(changed)}, so that this holds in other clones too.`);
  return 0;
}
