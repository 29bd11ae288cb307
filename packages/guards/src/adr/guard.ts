import {
  byPolicy,
  CannotVerify,
  type Change,
  type Context,
  defineGuard,
  folderArea,
  foreseen,
  inMode,
  type Origin,
  type Policy,
  policyHere,
  unverified,
  type Verdict,
  type Watcher,
  warn,
} from "@askfirst/core";
import {
  type Accepting,
  acceptedBy,
  acceptedByCommand,
  filesOf,
  judgeAcceptance,
  tagsOf,
  unapproved,
} from "./acceptance.js";
import { briefing } from "./briefing.js";
import { distrust, outlineOf } from "./records.js";

function isUnder(dir: string, { file, ignoreCase }: Change): boolean {
  return (
    dir === "." ||
    dir === "" ||
    (ignoreCase ? file.toLowerCase().startsWith(`${dir.toLowerCase()}/`) : file.startsWith(`${dir}/`))
  );
}

function hold(records: Accepting[], origin: Origin, policy: Policy, context: Context): Verdict | undefined {
  try {
    return inMode(policy.config?.adr, context, judgeAcceptance(records, origin, policy, context));
  } catch (error) {
    if (!(error instanceof CannotVerify)) throw error;
    return inMode(policy.config?.adr, context, unverified("adr", error));
  }
}

/** Between turns the person may have edited a record in place, which its folder does not show. */
async function lookAgain(event: Origin, context: Context): Promise<undefined> {
  const policy = await policyHere(event, context);
  if (policy?.config?.adr) distrust(policy.root, context);
}

/** Tells the agent which records govern what it writes, and leaves accepting one to the person. */
export const adrGuard = defineGuard({
  name: "adr",
  async write(event, context) {
    const verdicts: (Verdict | undefined)[] = [];
    for (const [policy, changes] of await byPolicy(event.changes, context)) {
      const adr = policy.config?.adr;
      if (!adr) continue;
      const outline = await outlineOf(policy.root, adr, context);
      const inFolder = changes.filter((change) => isUnder(outline.dir, change));
      if (inFolder.length) distrust(policy.root, context);
      const held = hold(await acceptedBy(inFolder, adr, policy, context), event, policy, context);
      // A refusal carries no context, so records that were named with one would never be heard.
      const isRefused = context.refused || held?.decision === "deny";
      const files = changes.filter(({ folder }) => !folder);
      verdicts.push(held, isRefused ? undefined : await briefing(files, policy.root, adr, outline, event, context));
    }
    return verdicts;
  },
  async shell(event, context) {
    const records = acceptedByCommand(event);
    const policy = records.length ? await policyHere(event, context) : undefined;
    return policy?.config?.adr && hold(records, event, policy, context);
  },
  start: lookAgain,
  prompt: lookAgain,
});

export const adrWatcher: Watcher = {
  async areas({ root, config }, context) {
    return config?.adr ? [folderArea((await outlineOf(root, config.adr, context)).dir)] : [];
  },
  accountsFor: foreseen,
  async review(changes, policy, _, context) {
    const adr = policy.config?.adr;
    distrust(policy.root, context);
    const open = adr ? unapproved(await acceptedBy(changes, adr, policy, context), policy, context) : [];
    if (open.length === 0) return [];
    const summary = `askfirst (adr): ${tagsOf(open)} became accepted while this command ran, without the person's approval.`;
    const next = "nothing was reverted. Set the status back to proposed, and tell the person.";
    return [inMode(adr, context, warn({ code: "unapproved-record", summary, next, ...filesOf(open) }))];
  },
};
