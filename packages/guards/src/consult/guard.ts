import {
  byPolicy,
  type Context,
  deny,
  eventsOf,
  type GuardContext,
  globArea,
  globsOf,
  inform,
  type Origin,
  type PluginGuard,
  type Policy,
  type ResultEvent,
  type Verdict,
  type Watcher,
  warn,
} from "@askfirst/core";
import { matchesGlobs } from "@askfirst/files";
import { approvalOptions } from "@askfirst/points/rules";
import { type Lack, lacksOf, WAIVER, waiver } from "./freshness.js";
import { governedPaths } from "./rule-sets.js";
import { charter, citationReminder, loadFirst, reflex } from "./texts.js";

const about = (lacks: Lack[]) => ({ files: lacks.flatMap(({ files }) => files) });
const linesOf = (lacks: Lack[]) => lacks.map(({ line }) => line).join("\n");

function wayOut({ worker }: Origin, policy: Policy, context: Context): string {
  if (waiver(policy, context) === false) return "The person has declined to waive this, so do not ask again.";
  const text = `[${WAIVER}] The sources cannot be reached. May I work without them in this conversation?`;
  const { tool, input } = context.host.questions;
  const call = JSON.stringify(input([{ header: "Waiver", text, options: approvalOptions, multiSelect: false }]));
  const how = worker ? "hand this to your parent agent to ask" : `call ${tool} with this input`;
  return `Only if no source can be reached, ${how}:\n${call}`;
}

function refusal(lacks: Lack[], origin: Origin, policy: Policy, context: Context): Verdict {
  const next = `look up what you are about to write, then repeat the refused call. ${loadFirst(context.host)}`;
  const summary = `askfirst (consult): consult the sources before writing this.\n${linesOf(lacks)}`;
  return deny({
    wantsEvidence: true,
    code: "no-look-up",
    summary,
    next: `${next}\n${wayOut(origin, policy, context)}`,
    ...about(lacks),
  });
}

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
    const lacks = await lacksOf(changes, context.policy, context);
    if (lacks.length === 0) return undefined;
    const summary = `askfirst (consult): governed code changed while this command ran, with no look-up behind it.\n${linesOf(lacks)}`;
    const next = "nothing was reverted. Consult a source now, and check the change against it.";
    return warn({ code: "no-look-up", summary, next, ...about(lacks) });
  },
};

/** Refuses to write governed code without a recent, successful look-up in a named source. */
export const consult: PluginGuard = {
  name: "consult",
  watch,
  async write(event, context) {
    const lacks = await lacksOf(event.changes, context.policy, context);
    return lacks.length ? refusal(lacks, event, context.policy, context) : undefined;
  },
  start: telling(charter),
  prompt: telling(reflex),
  result: remindToCite,
};
