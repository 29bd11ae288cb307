import { type Change, type Context, confirm, defineGuard, deny, type Origin, type Verdict } from "@askfirst/hooks";
import { askfirstArguments } from "../commands.js";
import { inMode } from "../mode.js";
import { byPolicy, policyAt, policyHere } from "../policy.js";
import { listed } from "../wording.js";
import { faultRefusal } from "./faults.js";
import { protectedRole } from "./paths.js";
import { raisesABound, stashesTheHook, weakenings } from "./subcommands.js";

/** The shell analysis reads nothing of a longer command. */
const COMMAND_CHARS = 500_000;
const TOO_LONG =
  "askfirst (protect): this command is over the limit of 500,000 characters, so it cannot be checked.\n\nNext: split it, or write long text with the tool for files.";

const changesNothing = (change: Change) => change.after() !== undefined && change.after() === change.before();

async function holdProtected(changes: Change[], origin: Origin, context: Context): Promise<Verdict | undefined> {
  const byRole = new Map<string, string[]>();
  for (const change of changes) {
    const policy = change.root === undefined ? undefined : await policyAt(change.root, context);
    const role = protectedRole(change, policy, origin, context);
    if (role && !changesNothing(change)) byRole.set(role, [...(byRole.get(role) ?? []), change.file]);
  }
  if (byRole.size === 0) return undefined;
  const what = [...byRole].map(([role, files]) => `${listed(files, 3)} (${role})`).join(" and ");
  const reason = `askfirst (protect): this call changes ${what}. That can weaken the guards, so it runs only if the person approves. Without that, leave it and tell them.`;
  return confirm(reason, { files: [...byRole.values()].flat() });
}

/** Puts to the person whatever could weaken the other guards, and refuses changes while the config is broken. */
export const protectGuard = defineGuard({
  name: "protect",
  async write(event, context) {
    const broken = (await byPolicy(event.changes, context)).filter(
      ([{ faults }, changes]) => faults.length && !changes.every(({ file }) => faults.some((f) => f.file === file)),
    );
    return [
      ...broken.map(([policy]) => faultRefusal(policy, context)),
      await holdProtected(event.changes, event, context),
    ];
  },
  async shell(event, context) {
    const runs = [...weakenings(event), ...raisesABound(event), ...stashesTheHook(event, context)];
    const held = runs.length
      ? confirm(
          `askfirst (protect): this call runs ${runs.join(" and ")}. It runs only if the person approves. Without that, leave it and tell them.`,
        )
      : undefined;
    if (!event.opaque) return held;
    // With no rules to go by, what an opaque command changes could not even be reported afterwards.
    const policy = await policyHere(event, context);
    if (policy && event.command.length > COMMAND_CHARS) return inMode(policy.config?.ask, context, deny(TOO_LONG));
    const unread = event.commands.filter(({ opaque }) => opaque);
    const onlyAskfirst = unread.length > 0 && unread.every((invocation) => askfirstArguments(invocation));
    return [held, policy?.faults.length && !onlyAskfirst ? faultRefusal(policy, context) : undefined];
  },
});
