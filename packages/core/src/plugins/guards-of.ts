// Gives a plugin's guards their options, modes, the pause and the watcher. The built-in guards get them from here too.
import { listed } from "@askfirst/scrub";
import type { Context } from "../context.js";
import type { Event, ShellEvent, WriteEvent } from "../events.js";
import { type Guard, KINDS, verdictsOf } from "../guard.js";
import { globsOf } from "../policy/globs.js";
import { inMode } from "../policy/mode.js";
import { type GuardContext, type Policy, policyHere } from "../policy/policy.js";
import { asVerdicts, findingOf, unverified, type Verdict, warn } from "../verdict.js";
import { foreseen, globArea, type Watcher } from "../watcher/areas.js";
import { type ReadyWatcher, watchGuard } from "../watcher/watch-guard.js";
import { partsOf } from "./parts.js";
import { optionsOf, type Plugin, type PluginGuard } from "./plugin.js";

/** A plugin as the hook runs it. */
export interface Running extends Plugin {
  /** Whether a repository uses it. The default is that all do. */
  isUsedBy?(policy: Policy): boolean;
}

const EVERY_FILE = ["**", "!.askfirst/**"];

/** An error is softened like a refusal, or a broken guard would refuse in warn mode and in a pause as well. */
async function softened(guard: PluginGuard, policy: Policy, context: Context, ask: (given: GuardContext) => unknown) {
  const options = optionsOf(policy, guard);
  let verdicts: Verdict[];
  try {
    verdicts = asVerdicts(await ask({ ...context, policy, options }));
  } catch (error) {
    verdicts = [unverified(guard.name, error)];
  }
  return guard.always ? verdicts : verdicts.map((verdict) => inMode(options, context, verdict));
}

/** One of a plugin's guards, as `runHook` and `judge` take it. */
export function guardOf(guard: PluginGuard, isUsedBy: Running["isUsedBy"] = () => true): Guard {
  async function ask(event: Event, context: Context) {
    if (guard.always) return verdictsOf(guard, event, context);
    const verdicts: (Verdict | undefined)[] = [];
    for (const [policy, part] of await partsOf(event, context)) {
      if (!isUsedBy(policy)) continue;
      verdicts.push(...(await softened(guard, policy, context, (given) => verdictsOf(guard, part, given))));
    }
    return verdicts;
  }
  return { name: guard.name, ...Object.fromEntries(KINDS.filter((kind) => guard[kind]).map((kind) => [kind, ask])) };
}

/** Asks a guard's `write` about what a command turned out to change. */
function writeWatcher(guard: PluginGuard, globs: string[]): Watcher {
  return {
    areas: async (_, context) => [globArea(await globsOf(`watch ${guard.name}`, globs, context))],
    async review(changes, event, context) {
      const write: WriteEvent = { ...event, kind: "write", via: "shell", changes, outside: [] };
      const files = changes.map(({ file }) => file);
      return (await verdictsOf<GuardContext>(guard, write, context)).map((verdict) => {
        if (verdict.decision !== "deny" && verdict.decision !== "ask") return verdict;
        const found = findingOf(verdict);
        const summary = `askfirst (${guard.name}): ${listed(files)} changed while this command ran.\n${found.summary}`;
        const next = "nothing was reverted. Put it right, and tell the person.";
        return warn({ ...found, files: found.files ?? files, summary, next });
      });
    },
  };
}

function watchersOf({ guards = [], isUsedBy = () => true }: Running) {
  return guards.flatMap((guard): ReadyWatcher | [] => {
    const { watch = EVERY_FILE } = guard;
    if (Array.isArray(watch) && !(guard.write && watch.length)) return [];
    const watcher = Array.isArray(watch) ? writeWatcher(guard, watch) : watch;
    return {
      areas: (policy, context) => (isUsedBy(policy) ? watcher.areas(policy, context) : []),
      accountsFor: watcher.accountsFor ?? foreseen,
      review: (changes, policy, event, context) =>
        softened(guard, policy, context, (given) => watcher.review(changes, event, given)),
    };
  });
}

const needsResultIn = (plugins: Running[]) => async (event: ShellEvent, context: Context) => {
  const policy = await policyHere(event, context);
  if (!policy) return false;
  for (const guard of plugins.flatMap(({ guards = [] }) => guards.filter(({ result }) => result))) {
    const given = { ...context, policy, options: optionsOf(policy, guard) };
    if (!guard.needsResult || (await guard.needsResult(event, given))) return true;
  }
  return false;
};

/**
 * The guards of some plugins, ready to run. The first plugin's run last, so that they know of any refusal and of the
 * room that is left. Then comes the watcher, which starts from the files as the others left them.
 */
export function guardsOf(plugins: Running[]): Guard[] {
  const guards = plugins.map(({ guards: own = [], isUsedBy }) => own.map((guard) => guardOf(guard, isUsedBy)));
  return [...guards.reverse().flat(), watchGuard(plugins.flatMap(watchersOf), needsResultIn(plugins))];
}
