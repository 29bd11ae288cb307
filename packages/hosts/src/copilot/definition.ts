import { relative } from "node:path";
import { isInside } from "@askfirst/files";
import { definition as claudeCode, settings } from "../claude-code/definition.js";
import { probeIn } from "../claude-code/probe.js";
import type { HostDefinition } from "../shared/wiring/definition.js";
import { type DoctorFinding, fail } from "../shared/wiring/finding.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings } from "../shared/wiring/settings-file.js";
import { powerShellOr } from "../shared/wiring/shells.js";
import { copilot } from "./adapter.js";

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
  trialWriter: jsonWiring({ ...settings, probe: probeIn(powerShellOr("bash")) }).trialWriter,
};
