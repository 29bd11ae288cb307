import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { type DoctorFinding, fail, ok, warn } from "../shared/wiring/finding.js";
import { type HookEntry, hookEntries, isOurs, readSettings } from "../shared/wiring/settings-file.js";
import { type ConfigFile, valueAt } from "./config-file.js";
import { commandHere } from "./probe.js";

export const HOOKS_FILE = ".codex/hooks.json";
const TRUST = 'Start codex in this repository and choose "Trust all and continue", or trust them under /hooks.';

const snakeCase = (event: string) => event.replace(/\B[A-Z]/g, "_$&").toLowerCase();

/** Codex trusts the SHA-256 of a hook's definition, as JSON with sorted keys and its defaults filled in. */
function hashOf(entry: HookEntry): string {
  const { event, matcher } = entry;
  // Only the command that would run on this system counts.
  const hook = { ...entry.hook, command: commandHere(entry), commandWindows: undefined };
  const definition = { event_name: snakeCase(event), matcher, hooks: [{ async: false, timeout: 600, ...hook }] };
  const sortedKeys = [...Object.keys(definition), "async", "timeout", ...Object.keys(hook)].sort();
  return `sha256:${createHash("sha256").update(JSON.stringify(definition, sortedKeys)).digest("hex")}`;
}

/** Whether the user's config lets Codex run each of our hooks as it is wired today. */
export function checkTrust(root: string, file: string, user: ConfigFile): DoctorFinding[] {
  const hooks = hookEntries(readSettings(root, file).settings)
    .filter(isOurs)
    .map((entry) => {
      const key = [resolve(root, file), snakeCase(entry.event), entry.groupIndex, entry.hookIndex].join(":");
      const [enabled, trusted] = ["enabled", "trusted_hash"].map((name) => valueAt(user, "hooks", "state", key, name));
      const trust = trusted === hashOf(entry) ? "trusted" : trusted === undefined ? "untrusted" : "changed";
      return { event: entry.event, state: enabled === false ? "disabled" : trust };
    });
  const eventsThatAre = (state: string) => hooks.flatMap((hook) => (hook.state === state ? hook.event : [])).join(", ");
  const [disabled, untrusted, changed] = ["disabled", "untrusted", "changed"].map(eventsThatAre);
  const findings = [
    disabled &&
      fail("settings", `${user.path} switches the hook off for ${disabled}.`, "Enable it under /hooks in Codex."),
    untrusted &&
      warn("trust", `Codex skips hooks until you trust them, and you have not trusted ours for ${untrusted}.`, TRUST),
    changed && warn("trust", `The wiring for ${changed} has changed since you trusted it, so Codex skips it.`, TRUST),
  ].flatMap((finding) => finding || []);
  return findings.length || !hooks.length ? findings : [ok("trust", "You have trusted the hooks in Codex.")];
}
