import { CONFIG_FILE } from "@askfirst/config/light";
import {
  byPolicy,
  type Change,
  type Context,
  confirm,
  deny,
  type Fault,
  inMode,
  type Origin,
  type PluginGuard,
  policyHere,
  readsOrRepairs,
  VENDOR_FOLDER,
  type Verdict,
} from "@askfirst/core";
import { findRuledRoot } from "@askfirst/files";
import { listed } from "@askfirst/scrub";
import { faultRefusal } from "./faults.js";
import { isOrdinary, protectedRole } from "./paths.js";
import { dropsTheHook, raisesABound, stashesTheHook, weakenings } from "./subcommands.js";
import { protectWatcher } from "./watcher.js";

/** The shell analysis reads nothing of a longer command. */
const COMMAND_CHARS = 500_000;
const TOO_LONG = {
  code: "too-long",
  summary: "askfirst (protect): this command is over the limit of 500,000 characters, so it cannot be checked.",
  next: "split it, or write long text with the tool for files.",
};

/** What is wrong with a copy is mended by restoring it, or by taking it out of the config. */
const isRepairOf = (faults: Fault[], file: string) =>
  faults.some((fault) => fault.file === file) ||
  file.startsWith(`${VENDOR_FOLDER}/`) ||
  (file === CONFIG_FILE && faults.some((f) => f.file.startsWith(VENDOR_FOLDER)));

const changesNothing = (change: Change) => change.after() !== undefined && change.after() === change.before();

async function holdProtected(changes: Change[], origin: Origin, context: Context): Promise<Verdict | undefined> {
  const byRole = new Map<string, string[]>();
  const policies = new Map((await byPolicy(changes, context)).map(([policy]) => [policy.root, policy]));
  for (const change of changes) {
    const policy = policies.get(change.root ?? "");
    if (change.swept && isOrdinary(change, policy)) continue;
    const role = await protectedRole(change, policy, origin, context);
    if (role && !changesNothing(change)) byRole.set(role, [...(byRole.get(role) ?? []), change.file]);
  }
  if (byRole.size === 0) return undefined;
  const what = [...byRole].map(([role, files]) => `${listed(files, 3)} (${role})`).join(" and ");
  const summary = `askfirst (protect): this call changes ${what}. That can weaken the guards, so it runs only if the person approves. Without that, leave it and tell them.`;
  return confirm({ code: "protected-file", summary, files: [...byRole.values()].flat() });
}

/** Puts to the person whatever could weaken the other guards, and refuses changes while the config is broken. */
export const protect: PluginGuard = {
  name: "protect",
  always: true,
  watch: protectWatcher,
  async write(event, context) {
    const broken = (await byPolicy(event.changes, context)).filter(
      ([{ faults }, changes]) => faults.length && !changes.every(({ file }) => isRepairOf(faults, file)),
    );
    return [
      ...broken.map(([policy]) => faultRefusal(policy, context)),
      await holdProtected(event.changes, event, context),
    ];
  },
  async shell(event, context) {
    const runs = [
      ...weakenings(event),
      ...raisesABound(event),
      ...stashesTheHook(event, context),
      ...(await dropsTheHook(event, context)),
    ];
    const summary = `askfirst (protect): this call runs ${runs.join(" and ")}. It runs only if the person approves. Without that, leave it and tell them.`;
    const held = runs.length ? confirm({ code: "protected-command", summary }) : undefined;
    const policy = await policyHere(event, context);
    if (policy && event.command.length > COMMAND_CHARS) return inMode(policy.config?.ask, context, deny(TOO_LONG));
    // With no rules to go by, any command may be a gated one.
    const places = event.commands.map(({ cwd }) => ({
      root: cwd && cwd !== event.cwd ? findRuledRoot(cwd) : undefined,
    }));
    const policies = [policy, ...(await byPolicy(places, context)).map(([other]) => other)];
    const broken = policies.find((one) => one?.faults.length);
    return [held, broken && !readsOrRepairs(event) ? faultRefusal(broken, context) : undefined];
  },
  async spawn(event, context) {
    const policy = await policyHere(event, context);
    return policy?.faults.length ? faultRefusal(policy, context) : undefined;
  },
};
