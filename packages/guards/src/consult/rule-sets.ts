import type { ConsultConfig } from "@askfirst/config";
import { type RuleSet, ruleSetsOf } from "@askfirst/config/light";
import { type Change, type Context, globsOf, type Host, type Policy } from "@askfirst/core";
import { type Globs, matchesGlobs } from "@askfirst/files";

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

/** The rule sets that govern some of the changes, each with those files. */
export async function governing(changes: Change[], policy: Policy, context: Context): Promise<[RuleSet, string[]][]> {
  // Removing, restoring or formatting code claims nothing about how anything works.
  const written = changes.filter((change) => change.action === "write" && !change.folder && !change.by);
  return (written.length ? await governedPaths(policy, context) : []).flatMap(([set, globs]): [RuleSet, string[]][] => {
    const governs = ({ file, ignoreCase }: Pick<Change, "file" | "ignoreCase">) =>
      matchesGlobs(globs, file, ignoreCase);
    const files = written.filter((change) => governs(change) && !(change.movedFrom && governs(change.movedFrom)));
    return files.length ? [[set, files.map(({ file }) => file)]] : [];
  });
}
