import { configSchema } from "@askfirst/config";
import { CommandError } from "@askfirst/core";
import { repositoryRoot, requirePolicy } from "../../repository.js";

/** The repository's rules, with the defaults where clarify is off. */
export async function clarifyPolicy() {
  const policy = await requirePolicy(repositoryRoot());
  const defaults = configSchema.parse({ clarify: {} });
  const config = { ...defaults, ...policy.config, clarify: policy.config?.clarify ?? defaults.clarify };
  if (!config.clarify) throw new CommandError('Add "clarify": {} to askfirst.json.', 2);
  return { policy: { ...policy, config }, clarify: config.clarify };
}
