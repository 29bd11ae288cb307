import type { ConsultConfig } from "@askfirst/config";
import { type RuleSet, ruleSetsOf } from "@askfirst/config/light";
import { type Context, globsOf, type Host, type Policy } from "@askfirst/core";
import type { Globs } from "@askfirst/files";

/** The rule sets, with their sources as this host names them. */
export function ruleSetsOn(host: Host, consult: ConsultConfig): RuleSet[] {
  return ruleSetsOf(consult).map((set) => ({
    ...set,
    sources: [...new Set(set.sources.flatMap((source) => host.toolNames?.(source) ?? source))],
  }));
}

export async function governedPaths({ root, config }: Policy, context: Context): Promise<[RuleSet, Globs][]> {
  const sets = config?.consult ? ruleSetsOn(context.host, config.consult).filter(({ paths }) => paths.length) : [];
  const compiled = sets.map(async (set, index): Promise<[RuleSet, Globs]> => {
    const exempt = set.exempt.filter((pattern) => !pattern.startsWith("!")).map((pattern) => `!${pattern}`);
    return [set, await globsOf(`${root} consult ${index}`, [...set.paths, ...exempt], context)];
  });
  return Promise.all(compiled);
}
