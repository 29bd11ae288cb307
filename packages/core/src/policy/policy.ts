import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@askfirst/config";
import { CONFIG_FILE } from "@askfirst/config/light";
import type { State } from "@askfirst/files";
import { findWorktree, formatProblem, type Parsed, readText, slot } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import type { Context } from "../context.js";
import { parsedOnce } from "./cache.js";

const SIZE_LIMIT = 4 * 1024 * 1024;
const SHOWN_PROBLEMS = 10;

/** A file that the guards need and cannot use. Each message has the place and the fix. */
export interface Fault {
  file: string;
  messages: string[];
}

/** One repository's rules. */
export interface Policy {
  root: string;
  /** `undefined` when askfirst.json is at fault. */
  config: Config | undefined;
  points: CompiledPoint[];
  faults: Fault[];
}

async function compilePoints(source: string): Promise<Parsed<CompiledPoint[]>> {
  const { compilePoint, parsePoints } = await import("@askfirst/points");
  const parsed = parsePoints(source);
  return parsed.ok ? { ok: true, value: parsed.value.points.map(compilePoint) } : parsed;
}

const checkConfig = async (source: string) => (await import("@askfirst/config")).parseConfig(source);

/** The rules of the repository at `root`, or `undefined` where askfirst is not in use. `state` holds the cache. */
export async function loadPolicy(root: string, state?: State): Promise<Policy | undefined> {
  const faults: Fault[] = [];

  async function load<T>(file: string, name: string, parse: (source: string) => Promise<Parsed<T>>) {
    let messages = [`${file}: The file is missing. Restore it from git, or run "askfirst init" to create it.`];
    let source: string | undefined;
    try {
      source = readText(join(root, file), SIZE_LIMIT);
    } catch (error) {
      messages = [`${file}: The file cannot be read: ${(error as Error).message}`];
    }
    if (source !== undefined) {
      const text = source;
      const parsed = await parsedOnce(state, `${name}-${slot(root)}`, text, () => parse(text));
      if (parsed.ok) return parsed.value;
      messages = parsed.problems.slice(0, SHOWN_PROBLEMS).map((problem) => formatProblem(file, problem));
    }
    faults.push({ file, messages });
    return undefined;
  }

  if (![CONFIG_FILE, ".askfirst/hook.cjs"].some((file) => existsSync(join(root, file)))) return undefined;
  const config = await load(CONFIG_FILE, "config", checkConfig);
  const points = config?.ask && (await load(config.ask.points, "points", compilePoints));
  return { root, config, points: points ?? [], faults };
}

const loaded = new WeakMap<Context, Map<string, Promise<Policy | undefined>>>();

/** `loadPolicy`, once for each root and event however many guards ask. */
export function policyAt(root: string, context: Context): Promise<Policy | undefined> {
  const known = loaded.get(context) ?? new Map<string, Promise<Policy | undefined>>();
  const policy = known.get(root) ?? loadPolicy(root, context.state);
  loaded.set(context, known.set(root, policy));
  return policy;
}

/** The rules where the agent is working, which may be a linked worktree; else those of the project. */
export async function policyHere({ cwd }: { cwd: string }, context: Context): Promise<Policy | undefined> {
  const root = findWorktree(cwd);
  return (root !== undefined && (await policyAt(root, context))) || policyAt(context.project, context);
}

/** Sorts things by the repository that holds them, leaving out those that no askfirst.json rules. */
export async function byPolicy<T extends { root: string | undefined }>(
  items: T[],
  context: Context,
): Promise<[Policy, T[]][]> {
  const groups: [Policy, T[]][] = [];
  for (const root of new Set(items.map((item) => item.root))) {
    const policy = root === undefined ? undefined : await policyAt(root, context);
    if (policy) groups.push([policy, items.filter((item) => item.root === root)]);
  }
  return groups;
}
