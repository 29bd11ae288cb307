import { join } from "node:path";
import { inEitherShell, inPowerShell, inSh, personalCommands } from "../shared/wiring/command.js";
import type { HostDefinition, Personal } from "../shared/wiring/definition.js";
import { type JsonWiring, jsonWiring } from "../shared/wiring/json-wiring.js";
import { hookEntries, isOurs, readSettings, whyHostSkips } from "../shared/wiring/settings-file.js";
import { claudeCode } from "./adapter.js";
import { checkConsult } from "./consult.js";
import { checkHostSettings, LOCAL_SETTINGS, SETTINGS, TITLE, userFolder } from "./host-settings.js";
import { LAUNCHER_FOLDER } from "./own-files.js";
import { probeIn, shellHere } from "./probe.js";

const TIMEOUT_SECONDS = 30;
const steps = ["If Claude Code is running here, it may need a restart to pick up the change."];

/** Some hosts that run this wiring set no project folder, and start it in the root. */
function commandFor(blocking: boolean, personal?: Personal): string {
  const start = { blocking, launcher: LAUNCHER_FOLDER };
  const [sh, powerShell] = personal ? personalCommands(personal, { blocking }) : [inSh(start), inPowerShell(start)];
  return inEitherShell(
    `cd "\${CLAUDE_PROJECT_DIR:-.}"; ${sh}`,
    `try{cd -LiteralPath (gc env:CLAUDE_PROJECT_DIR -ea 0)}catch{};${powerShell}`,
  );
}

export const hookFor =
  (personal?: Personal): JsonWiring["hookFor"] =>
  ({ blocking }) => ({
    type: "command",
    command: commandFor(blocking, personal),
    timeout: TIMEOUT_SECONDS,
    ...(blocking && { onFailure: "block" }),
  });

export const settings: JsonWiring = {
  host: claudeCode,
  file: SETTINGS,
  before: "PreToolUse",
  writeTools: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
  hookFor: hookFor(),
  whySkipped: (root) => whyHostSkips(readSettings(root, SETTINGS), SETTINGS, TITLE),
  probe: probeIn(shellHere),
  checkSettings: (root, policy) => [
    ...checkHostSettings(root, policy?.config?.trustHookAnswers ?? false),
    ...checkConsult(policy),
  ],
};

export const wiring = jsonWiring(settings);

export const definition: HostDefinition = {
  ...wiring,
  title: TITLE,
  launcher: LAUNCHER_FOLDER,
  aliases: ["claude"],
  signs: [SETTINGS, LOCAL_SETTINGS, ".claude/agents", ".claude/commands", "CLAUDE.md"],
  skill: ".claude/skills/clarify/SKILL.md",
  steps,
  userFolder,
  personal(personal) {
    const file = personal.scope === "local" ? LOCAL_SETTINGS : join(userFolder(), "settings.json");
    const whySkipped = (root: string) => whyHostSkips(readSettings(root, file), file, TITLE);
    return { ...jsonWiring({ ...settings, file, hookFor: hookFor(personal), everyTool: true, whySkipped }), steps };
  },
  leftovers: (root) =>
    hookEntries(readSettings(root, LOCAL_SETTINGS).settings).some(isOurs)
      ? [`${LOCAL_SETTINGS} still runs the hook, which is gone. Take those entries out.`]
      : [],
};
