import { CONSULT_PRESETS, inEveryPackage } from "./consult-presets.js";
import type { ConsultConfig } from "./schema.js";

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
  const ready = presets.map((name) => {
    const preset = CONSULT_PRESETS[name];
    return { name, ...preset, paths: inEveryPackage(preset.paths), exempt: inEveryPackage(exempt) };
  });
  const others = [...ready, ...rules];
  const all = paths.length || others.length === 0 ? [{ paths }, ...others] : others;
  return all.map((set) => ({ exempt, sources, withinMinutes, ...set }));
}
