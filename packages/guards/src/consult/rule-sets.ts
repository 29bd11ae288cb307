import type { ConsultConfig } from "@askfirst/config";
import type { Globs } from "@askfirst/files";
import type { Context, Host } from "@askfirst/hooks";
import { globsOf } from "../globs.js";
import type { Policy } from "../policy.js";
import { CONSULT_PRESETS } from "./presets.js";

/** Some paths, and the sources that have to be consulted before they are written. */
export interface RuleSet {
  name?: string;
  paths: string[];
  exempt: string[];
  sources: string[];
  withinMinutes: number;
}

/** The section's own rule set, its presets and its `rules`. Each takes from the section what it leaves out. */
export function ruleSetsOf({ paths, exempt, sources, withinMinutes, presets, rules }: ConsultConfig): RuleSet[] {
  const others = [...presets.map((name) => ({ name, ...CONSULT_PRESETS[name] })), ...rules];
  const all = paths.length || others.length === 0 ? [{ paths }, ...others] : others;
  return all.map((set) => ({ exempt, sources, withinMinutes, ...set }));
}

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
