import type { Config } from "@askfirst/config";
import { CONFIG_FILE } from "@askfirst/config/light";
import {
  decodeText,
  findRuledRoot,
  formatProblem,
  hasRules,
  type Parsed,
  readWhole,
  recordsPrefix,
  type State,
  slot,
} from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import type { Context } from "../context.js";
import { parsedOnce } from "./cache.js";
import { sha256, VENDOR_FILE, type Vendored } from "./vendored.js";

const SIZE_LIMIT = 4 * 1024 * 1024;
const SHOWN_PROBLEMS = 10;

/** A file that the guards need and cannot use. Each message has the place and the fix. */
export interface Fault {
  file: string;
  messages: string[];
}

/** One repository's rules. */
export interface Policy extends Partial<Pick<Vendored, "plugins" | "sources">> {
  root: string;
  /** `undefined` when askfirst.json is at fault. */
  config: Config | undefined;
  points: CompiledPoint[];
  faults: Fault[];
  /** Under `init --local`, the way from `root` to the config. The paths of the records here begin with it. */
  local?: string;
}

export type Options = Record<string, unknown>;

export interface GuardContext extends Context {
  /** The rules of the repository that this part of the event is about. */
  policy: Policy;
  /** The guard's section in that repository's askfirst.json, over its defaults. */
  options: Options;
}

const parsers = () => import("./parse.js");

/** The rules of the repository at `root`, or `undefined` where askfirst is not in use. `state` holds the cache. */
export async function loadPolicy(root: string, state?: State): Promise<Policy | undefined> {
  if (!hasRules(root)) return undefined;
  const local = recordsPrefix(root);
  const faults: Fault[] = [];
  const fault = (file: string, message: string) => void faults.push({ file, messages: [`${file}: ${message}`] });

  /** Caches go by the bytes, so that a call on which nothing has changed decodes nothing. */
  function read(file: string, ifMissing?: string): Buffer | undefined {
    try {
      return (
        readWhole(`${root}/${file}`, SIZE_LIMIT) ??
        (ifMissing ? fault(file, `The file is missing. ${ifMissing}`) : undefined)
      );
    } catch (error) {
      return fault(file, `The file cannot be read: ${(error as Error).message}`);
    }
  }

  const vendor = read(local + VENDOR_FILE) ?? Buffer.of();
  async function load<T>(file: string, name: string, parse: (text: string) => Promise<Parsed<T>>, fallback?: Buffer) {
    const restore = 'Restore it from git, or run "askfirst init" to create it.';
    const bytes = read(file, fallback ? undefined : restore) ?? fallback;
    if (!bytes) return undefined;
    const source = `${bytes.toString("latin1")}\0${vendor.toString("latin1")}`;
    const parsed = await parsedOnce(state, `${name}-${slot(root)}`, source, () => parse(decodeText(bytes)));
    if (parsed.ok) return parsed.value;
    faults.push({ file, messages: parsed.problems.slice(0, SHOWN_PROBLEMS).map((one) => formatProblem(file, one)) });
    return undefined;
  }

  const found = await load(local + CONFIG_FILE, "config", async (text) =>
    (await parsers()).configIn(text, decodeText(vendor)),
  );
  const { config, vendored, asksItself } =
    (found && local ? (await import("./local.js")).underPrefix(local, found) : found) ?? {};
  const compile = async (text: string) => (await parsers()).pointsIn(text, vendored?.points);
  // A repository that takes all its rules from elsewhere needs no points file.
  const points =
    config?.ask &&
    (await load(config.ask.points, "points", compile, asksItself ? undefined : Buffer.from('{"points":[]}')));
  for (const { name, file, sha256: expected } of vendored?.plugins ?? []) {
    const fix = `It is the copy of the plugin "${name}". Restore it from git, or run "askfirst update".`;
    const bytes = read(file, fix);
    const hashOf = async (copy: Buffer) => sha256(decodeText(copy));
    const hash =
      bytes && (await parsedOnce(state, `hash-${slot(file)}`, bytes.toString("latin1"), () => hashOf(bytes)));
    if (hash && hash !== expected) fault(file, `The file was altered. ${fix}`);
  }
  const copied = vendored && { plugins: vendored.plugins, sources: vendored.sources };
  return { root, config, points: points ?? [], faults, ...copied, ...(local && { local }) };
}

const loaded = new WeakMap<State, Map<string, Promise<Policy | undefined>>>();

/** `loadPolicy`, once for each root and event however many guards ask. */
export function policyAt(root: string, context: Context): Promise<Policy | undefined> {
  const known = loaded.get(context.state) ?? new Map<string, Promise<Policy | undefined>>();
  const policy = known.get(root) ?? loadPolicy(root, context.state);
  loaded.set(context.state, known.set(root, policy));
  return policy;
}

/** The rules where the agent is working, which may be a linked worktree; else those of the project. */
export async function policyHere({ cwd }: { cwd: string }, context: Context): Promise<Policy | undefined> {
  const root = cwd === context.project ? undefined : findRuledRoot(cwd);
  return (root !== undefined && (await policyAt(root, context))) || policyAt(context.project, context);
}

/** Sorts things by the repository that holds them, leaving out those that no askfirst.json rules. */
export async function byPolicy<T extends { root: string | undefined }>(
  items: T[],
  context: Context,
): Promise<[Policy, T[]][]> {
  const groups: [Policy, T[]][] = [];
  const roots = new Set<string | undefined>();
  for (const { root } of items) roots.add(root);
  for (const root of roots) {
    const policy = root === undefined ? undefined : await policyAt(root, context);
    if (policy) groups.push([policy, items.filter((item) => item.root === root)]);
  }
  return groups;
}
