import {
  byPolicy,
  eventsOf,
  type GuardContext,
  globArea,
  globsOf,
  inform,
  type Origin,
  type PluginGuard,
  type ResultEvent,
  type Verdict,
  type Watcher,
} from "@askfirst/core";
import { matchesGlobs } from "@askfirst/files";
import { governedPaths, governing } from "./rule-sets.js";
import { charter, citationReminder, reflex } from "./texts.js";

async function remindToCite(event: ResultEvent, context: GuardContext): Promise<Verdict | undefined> {
  if (!event.ok || !context.policy.config?.consult?.citeIn.length) return undefined;
  const action = context.host.actionOf(event.call);
  const events = action ? await eventsOf({ ...event, ...action, canConfirm: false }, context) : [];
  const written = events.flatMap((neutral) => (neutral.kind === "write" ? neutral.changes : []));
  const files: string[] = [];
  for (const [{ root, config }, changes] of await byPolicy(written, context)) {
    const globs = await globsOf(`${root} citeIn`, config?.consult?.citeIn ?? [], context);
    const records = changes.filter(
      ({ action, by, file, ignoreCase }) => action === "write" && !by && matchesGlobs(globs, file, ignoreCase),
    );
    files.push(...records.map(({ file }) => file));
  }
  return files.length ? inform({ code: "cite", summary: citationReminder(files) }) : undefined;
}

const telling =
  (textOf: typeof charter) =>
  (_: Origin, { policy, host }: GuardContext) => {
    const text = policy.config?.consult && textOf(policy.config.consult, host);
    return text ? inform({ code: "sources", summary: text }) : undefined;
  };

const watch: Watcher = {
  areas: async (policy, context) => (await governedPaths(policy, context)).map(([, globs]) => globArea(globs)),
  async review(changes, _, context) {
    const governed = await governing(changes, context.policy, context);
    return governed.length ? (await import("./refusal.js")).report(governed, context.policy, context) : undefined;
  },
};

/** Refuses to write governed code without a recent, successful look-up in a named source. */
export const consult: PluginGuard = {
  name: "consult",
  watch,
  async write(event, context) {
    const governed = await governing(event.changes, context.policy, context);
    return governed.length
      ? (await import("./refusal.js")).refusal(governed, event, context.policy, context)
      : undefined;
  },
  start: telling(charter),
  prompt: telling(reflex),
  result: remindToCite,
};
