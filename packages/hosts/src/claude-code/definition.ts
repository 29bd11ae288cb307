import type { HostDefinition } from "../shared/wiring/definition.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { hookEntries, isOurs, readSettings, whyHostSkips } from "../shared/wiring/settings-file.js";
import { claudeCode } from "./adapter.js";
import { checkConsult } from "./consult.js";
import { checkHostSettings, LOCAL_SETTINGS, SETTINGS, TITLE } from "./host-settings.js";
import { probe } from "./probe.js";

const RUN = 'node "$CLAUDE_PROJECT_DIR/.askfirst/hook.cjs"';
const TIMEOUT_SECONDS = 30;

export const wiring = jsonWiring({
  host: claudeCode,
  file: SETTINGS,
  before: "PreToolUse",
  writeTools: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
  // A missing program exits 127 and a crash exits 1, and the host lets the call through on both.
  hookFor: ({ blocking }) =>
    blocking
      ? { type: "command", command: `${RUN} || exit 2`, timeout: TIMEOUT_SECONDS, onFailure: "block" }
      : { type: "command", command: `${RUN} --observe`, timeout: TIMEOUT_SECONDS },
  whySkipped: (root) => whyHostSkips(readSettings(root, SETTINGS), SETTINGS, TITLE),
  probe,
  checkSettings: (root, policy) => [
    ...checkHostSettings(root, policy?.config?.trustHookAnswers ?? false),
    ...checkConsult(policy),
  ],
});

export const definition: HostDefinition = {
  ...wiring,
  title: TITLE,
  aliases: ["claude"],
  signs: [SETTINGS, LOCAL_SETTINGS, ".claude/agents", ".claude/commands", "CLAUDE.md"],
  skill: ".claude/skills/clarify/SKILL.md",
  steps: ["If Claude Code is running here, it may need a restart to pick up the change."],
  leftovers: (root) =>
    hookEntries(readSettings(root, LOCAL_SETTINGS).settings).some(isOurs)
      ? [`${LOCAL_SETTINGS} still runs the hook, which is gone. Take those entries out.`]
      : [],
};
