import { join, relative } from "node:path";
import { isInside } from "@askfirst/files";
import { copilotHome } from "@askfirst/transcript";
import { definition as claudeCode, hookFor, settings } from "../claude-code/definition.js";
import { probeIn } from "../claude-code/probe.js";
import type { HostDefinition } from "../shared/wiring/definition.js";
import { type DoctorFinding, fail } from "../shared/wiring/finding.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings } from "../shared/wiring/settings-file.js";
import { powerShellOr } from "../shared/wiring/shells.js";
import { copilot } from "./adapter.js";
import { USER_HOOKS } from "./own-files.js";

const probe = probeIn(powerShellOr("bash"));

/** Copilot's own settings can switch off the hooks that it takes from Claude Code's. */
function examine(root: string): DoctorFinding[] {
  const own = copilot.ownFiles(root, process.env).settings.filter((path) => !/[/\\]\.claude[/\\][^/\\]+$/.test(path));
  return own.flatMap((path) => {
    if (readSettings("", path).settings.disableAllHooks !== true) return [];
    const name = isInside(root, path) ? relative(root, path) : path;
    return [fail("settings", `"disableAllHooks" is true in ${name}, so Copilot CLI runs no hook.`, "Remove that key.")];
  });
}

export const definition: HostDefinition = {
  ...claudeCode,
  host: copilot,
  title: "Copilot CLI",
  aliases: [],
  runsWiringOf: claudeCode.host.name,
  signs: [".github/copilot"],
  steps: ["Copilot CLI runs the same wiring once you trust the folder. Until then, copilot -p runs unguarded."],
  examine,
  userFolder: copilotHome,
  personal(personal) {
    // It reads Claude Code's settings in a repository, and not the user's.
    if (personal.scope === "local") return undefined;
    const own = { file: join(copilotHome(), USER_HOOKS), hookFor: hookFor(personal), everyTool: true };
    return {
      ...jsonWiring({ ...settings, ...own, probe, whySkipped: undefined, checkSettings: examine }),
      steps: ["If Copilot CLI is running, restart it."],
    };
  },
  trialWriter: jsonWiring({ ...settings, probe }).trialWriter,
};
