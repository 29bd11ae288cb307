import {
  type Change,
  folderArea,
  type GuardContext,
  modeOf,
  type Origin,
  type PluginGuard,
  type Watcher,
  warn,
} from "@askfirst/core";
import { briefing } from "./briefing.js";
import { distrust, outlineOf } from "./records.js";

const acceptance = () => import("./acceptance.js");

function isUnder(dir: string, { file, ignoreCase }: Change): boolean {
  return (
    dir === "." ||
    dir === "" ||
    (ignoreCase ? file.toLowerCase().startsWith(`${dir.toLowerCase()}/`) : file.startsWith(`${dir}/`))
  );
}

/** Between turns the person may have edited a record in place, which its folder does not show. */
function lookAgain(_: Origin, context: GuardContext): undefined {
  if (context.policy.config?.adr) distrust(context.policy.root, context);
}

const watch: Watcher = {
  async areas({ root, config }, context) {
    return config?.adr ? [folderArea((await outlineOf(root, config.adr, context)).dir)] : [];
  },
  async review(changes, _, context) {
    const { policy } = context;
    const config = policy.config?.adr;
    distrust(policy.root, context);
    const { acceptedBy, filesOf, tagsOf, unapproved } = await acceptance();
    const open = config ? unapproved(await acceptedBy(changes, config, policy, context), policy, context) : [];
    if (open.length === 0) return [];
    const summary = `askfirst (adr): ${tagsOf(open)} became accepted while this command ran, without the person's approval.`;
    const next = "nothing was reverted. Set the status back to proposed, and tell the person.";
    return warn({ code: "unapproved-record", summary, next, ...filesOf(open) });
  },
};

/** Tells the agent which records govern what it writes, and leaves accepting one to the person. */
export const adr: PluginGuard = {
  name: "adr",
  watch,
  async write({ changes, ...event }, context) {
    const { policy, options } = context;
    const config = policy.config?.adr;
    if (!config || changes.length === 0) return undefined;
    const outline = await outlineOf(policy.root, config, context);
    const inFolder = changes.filter((change) => isUnder(outline.dir, change));
    if (inFolder.length) distrust(policy.root, context);
    const accepting = inFolder.length ? await acceptance() : undefined;
    const held = accepting?.judgeAcceptance(
      await accepting.acceptedBy(inFolder, config, policy, context),
      event,
      policy,
      context,
    );
    // A refusal carries no context, so records that were named with one would never be heard.
    if (context.refused || (held?.decision === "deny" && modeOf(options, context) === "enforce")) return held;
    const files = changes.filter(({ folder }) => !folder);
    return [held, await briefing(files, policy.root, config, outline, event, context)];
  },
  async shell(event, context) {
    if (!context.policy.config?.adr || !event.commands.some(({ argv }) => argv.includes("adr"))) return undefined;
    const { acceptedByCommand, judgeAcceptance } = await acceptance();
    return judgeAcceptance(acceptedByCommand(event), event, context.policy, context);
  },
  start: lookAgain,
  prompt: lookAgain,
};
