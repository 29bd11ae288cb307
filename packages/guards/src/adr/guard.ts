import {
  type Change,
  folderArea,
  type GuardContext,
  modeOf,
  type Origin,
  type PluginGuard,
  type Watcher,
} from "@askfirst/core";
import { briefing } from "./briefing.js";
import { distrust, isUnder, outlineOf } from "./records.js";

const acts = () => import("./acts.js");
const approval = () => import("./approval.js");

async function folderOf(context: GuardContext) {
  const { root, config } = context.policy;
  return config?.adr && { root, adr: config.adr, outline: await outlineOf(root, config.adr, context) };
}

const touchesRecord = (dir: string, changes: Change[]) =>
  changes.some((change) => isUnder(dir, change) && /\.(?:mdx?|markdown)$/i.test(change.file));

/** Between turns the person may have edited a record in place, which its folder does not show. */
function lookAgain(_: Origin, context: GuardContext): undefined {
  if (context.policy.config?.adr) distrust(context.policy.root, context);
}

const watch: Watcher = {
  async areas({ root, config }, context) {
    return config?.adr ? [folderArea((await outlineOf(root, config.adr, context)).dir)] : [];
  },
  async review(changes, _, context) {
    distrust(context.policy.root, context);
    const folder = touchesRecord(".", changes) && (await folderOf(context));
    if (!folder) return [];
    // They all lie in the folder that was watched, which may be gone by now.
    const found = await (await acts()).actsIn(changes, ".", folder, context);
    return found.length ? (await approval()).reportsOf(found, context.policy, context) : [];
  },
};

/** Tells the agent which records govern what it writes, and leaves accepting, changing and deleting a decision to the person. */
export const adr: PluginGuard = {
  name: "adr",
  watch,
  async write({ changes, ...event }, context) {
    const { policy, options } = context;
    const folder = changes.length > 0 && (await folderOf(context));
    if (!folder) return undefined;
    const isTouched = touchesRecord(folder.outline.dir, changes);
    const found = isTouched ? await (await acts()).actsIn(changes, folder.outline.dir, folder, context) : [];
    if (isTouched) distrust(policy.root, context);
    const held = found.length ? (await approval()).refusalOf(found, event, policy, context) : undefined;
    // A refusal carries no context, so records that were named with one would never be heard.
    if (context.refused || (held?.decision === "deny" && modeOf(options, context) === "enforce")) return held;
    const files = changes.filter((change) => !change.folder);
    return [held, await briefing(files, policy.root, folder.adr, folder.outline, event, context)];
  },
  async shell(event, context) {
    const mayAccept = event.commands.some(({ argv }) => argv.includes("adr") && argv.includes("accept"));
    const folder = mayAccept && (await folderOf(context));
    const found = folder ? await (await acts()).actsOfCommands(event, folder) : [];
    return found.length ? (await approval()).refusalOf(found, event, context.policy, context) : undefined;
  },
  start: lookAgain,
  prompt: lookAgain,
};
