import { CommandError } from "@askfirst/core";
import { repositoryRoot, requirePolicy } from "../../repository.js";

/** The rules here, for commands that write the ask guard's files. */
export async function askPolicy() {
  const policy = await requirePolicy(repositoryRoot());
  const ask = policy.config?.ask;
  if (ask) return { policy, ask };
  throw new CommandError('The ask guard is off. Add "ask": {} to askfirst.json, then run "askfirst init".', 1);
}
