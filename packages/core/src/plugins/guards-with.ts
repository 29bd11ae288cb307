import type { Context } from "../context.js";
import type { Guard } from "../guard.js";
import { type Policy, policyAt } from "../policy/policy.js";
import { guardsOf, type Running } from "./guards-of.js";
import { guarded } from "./load.js";
import type { Plugin } from "./plugin.js";

/**
 * The guards of `builtIn` and of the project's plugins. Another repository's plugins never run, since a write into it
 * is no reason to trust its code.
 */
export async function guardsWith(builtIn: Plugin, context: Context): Promise<Guard[]> {
  const policy = await policyAt(context.project, context);
  // While the policy has a fault, a copy may be what is altered.
  const copies = policy?.faults.length === 0 ? (policy.plugins ?? []) : [];
  const outside = copies
    .filter(({ guards }) => Object.keys(guards).length > 0)
    .map(
      (copy): Running => ({
        name: copy.name,
        guards: guarded(copy, policy as Policy),
        isUsedBy: ({ plugins }) => plugins?.some(({ name }) => name === copy.name) ?? false,
      }),
    );
  return guardsOf([builtIn, ...outside]);
}
