// Loads the copies of outside plugins. Whatever goes wrong in one names it, and opens no gate.
import { join, resolve } from "node:path";
import { errorCode } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Event } from "../events.js";
import { KINDS } from "../guard.js";
import type { Policy } from "../policy/policy.js";
import { readsOrRepairs, ruleFiles } from "../policy/repair.js";
import type { VendoredPlugin } from "../policy/vendored.js";
import { asVerdicts, deny, type Verdict, warn } from "../verdict.js";
import type { Watcher } from "../watcher/areas.js";
import { causeOf, entering } from "./blame.js";
import type { Plugin, PluginGuard } from "./plugin.js";
import { inTime, TookTooLong } from "./time-limit.js";

/** The launcher sets this where the checkout may be a stranger's. It throws for a file that the base does not vouch for. */
const launcher = globalThis as { askfirstVouchedCopy?(path: string): string };

/** The default export of the module at `given`. */
export function importPlugin(given: string): Plugin {
  const path = launcher.askfirstVouchedCopy?.(given) ?? given;
  try {
    const module = inTime(() => process.getBuiltinModule("node:module").createRequire(path)(path));
    return module?.default ?? module;
  } catch (error) {
    if (errorCode(error) !== "ERR_REQUIRE_ASYNC_MODULE") throw error;
    throw new Error("it awaits at its top level; move that into the function that needs it");
  }
}

function failure({ name }: VendoredPlugin, error: unknown, event: Event, policy: Policy): Verdict {
  const found = { code: "broken-plugin", summary: `askfirst: the plugin "${name}" failed: ${causeOf(error)}.` };
  const changes = "changes" in event ? event.changes : [];
  const isRepair =
    changes.every(({ root, file }) => root === policy.root && ruleFiles(policy).includes(file)) &&
    (event.kind === "shell" ? readsOrRepairs(event) : event.kind !== "spawn");
  const next = 'stop, and show the person this message. They can mend the plugin and run "askfirst update", or pause.';
  return isRepair ? warn(found) : deny({ ...found, next });
}

/** A copy's guards, each call under a time limit. One that did not load fails each of its guards. */
export function guarded(copy: VendoredPlugin, policy: Policy): PluginGuard[] {
  let broken: unknown;
  let loaded: PluginGuard[] = [];
  try {
    entering(copy.name);
    loaded = importPlugin(join(policy.root, copy.file)).guards ?? [];
  } catch (error) {
    broken = error ?? "it threw";
  }

  async function run<T>(work: () => T): Promise<Awaited<T>> {
    if (broken) throw broken;
    entering(copy.name);
    try {
      return await inTime(work);
    } catch (error) {
      // Waiting for it again and again would outlast the host's own time-out.
      if (error instanceof TookTooLong) broken = error;
      throw error;
    }
  }
  const judged = (event: Event, work: () => unknown) =>
    run(work)
      .then(asVerdicts)
      .catch((error) => failure(copy, error, event, policy));
  const timed = (watch: Watcher): Watcher => ({
    ...watch,
    areas: (...given) => run(() => watch.areas(...given)).catch(() => []),
    review: (changes, event, context) => judged(event, () => watch.review(changes, event, context)),
  });

  return Object.keys(copy.guards).map((name) => {
    const guard = loaded.find((one) => one.name === name);
    if (!guard) broken ??= new Error(`it no longer has the guard "${name}"`);
    const kinds = guard ? KINDS.filter((kind) => guard[kind]) : (["write", "shell", "spawn"] as const);
    const handlers = kinds.map((kind) => [
      kind,
      (event: Event, context: Context) => judged(event, () => guard?.[kind]?.(event as never, context as never)),
    ]);
    const watch = guard?.watch && !Array.isArray(guard.watch) ? timed(guard.watch) : guard?.watch;
    const needsResult: PluginGuard["needsResult"] = (...given) =>
      run(() => !guard?.needsResult || guard.needsResult(...given)).catch(() => true);
    return { ...guard, name, watch, needsResult, ...Object.fromEntries(handlers) };
  });
}

/** The plugins of a sound policy. Throws, naming the one that cannot be loaded. */
export function loadPlugins({ root, plugins = [], faults }: Policy): Plugin[] {
  return (faults.length ? [] : plugins).map(({ name, file }) => {
    try {
      return importPlugin(resolve(root, file));
    } catch (error) {
      throw new Error(`The plugin "${name}" cannot be loaded: ${causeOf(error)}.`);
    }
  });
}
