import { answersNamed, revokeAnswers } from "@askfirst/answers";
import { nearestWord } from "@askfirst/files";
import { revoke } from "@askfirst/guards";
import { appendLog } from "@askfirst/hooks";
import { listed } from "@askfirst/scrub";
import { CommandError, print } from "../../output.js";
import { openConversation, openDecision } from "./journal.js";

/** Returns the files that changed, or `undefined` where it was revoked already. */
async function revokeDecision(id: string, transcript: string | undefined): Promise<string[] | undefined> {
  const { decision, decisions, policy, context } = await openDecision(id, transcript);
  if (decision.source === "model")
    throw new CommandError(`${id} is the agent's own. Only an answer can be revoked.`, 1);
  return decision.status === "revoked" ? undefined : revoke(decision, decisions, policy, context);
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
  appendLog(context.state, {
    conversation: "",
    guard: "decisions",
    decision: "note",
    ...about,
    reason: `The answer to ${name} was revoked.`,
  });
  return files;
}

export async function run({ id, transcript }: { id: string; transcript?: string }): Promise<number> {
  const changed = await (/(?:^|:)[qm]\d+$/i.test(id) ? revokeDecision : revokeRecorded)(id, transcript);
  print(changed ? `Revoked ${id}. It opens no gate, and is no longer handed back.` : `${id} was already revoked.`);
  if (changed?.length) print(`Commit ${listed(changed)}, so that this holds in other clones too.`);
  return 0;
}
