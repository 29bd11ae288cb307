import { revoke } from "@askfirst/guards";
import { CommandError, print } from "../../output.js";
import { openDecision } from "./journal.js";

export async function run({ id, transcript }: { id: string; transcript?: string }): Promise<number> {
  const { decision, decisions, policy, context } = await openDecision(id, transcript);
  if (decision.source === "model")
    throw new CommandError(`${id} is the agent's own. Only an answer can be revoked.`, 1);
  if (decision.status === "revoked") print(`${id} was already revoked.`);
  else {
    const changed = await revoke(decision, decisions, policy, context);
    print(`Revoked ${id}. It opens no gate, and is no longer handed back.`);
    if (changed.length) print(`Commit ${changed.join(" and ")}, so that this holds in other clones too.`);
  }
  return 0;
}
