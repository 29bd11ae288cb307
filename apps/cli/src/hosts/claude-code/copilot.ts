import { relative } from "node:path";
import { isInside } from "@askfirst/files";
import { copilot } from "@askfirst/hooks";
import { type Finding, warn } from "../../commands/doctor/finding.js";
import { readSettings } from "../../install/settings.js";

export const COPILOT_STEP =
  "Copilot CLI runs the same wiring once you trust the folder. Until then, copilot -p runs unguarded.";

/** Copilot's own settings can switch off the hooks that it takes from Claude Code's. */
export function checkCopilotSettings(root: string, report = warn): Finding[] {
  const own = copilot.ownFiles(root, process.env).settings.filter((path) => !/[/\\]\.claude[/\\][^/\\]+$/.test(path));
  return own.flatMap((path) => {
    if (readSettings("", path).settings.disableAllHooks !== true) return [];
    const name = isInside(root, path) ? relative(root, path) : path;
    return [
      report("settings", `"disableAllHooks" is true in ${name}, so Copilot CLI runs no hook.`, "Remove that key."),
    ];
  });
}
