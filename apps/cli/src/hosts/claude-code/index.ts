import { claudeCode } from "@askfirst/hooks";
import { fail, warn } from "../../commands/doctor/finding.js";
import { readSettings, SETTINGS, whyHostSkips } from "../../install/settings.js";
import { jsonWiring } from "../json-wiring.js";
import type { HostSetup } from "../setup.js";
import { checkConsult } from "./consult.js";
import { COPILOT_STEP, checkCopilotSettings } from "./copilot.js";
import { checkHostSettings } from "./host-settings.js";
import { trialWriter } from "./trial-write.js";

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
  whySkipped: (root) => whyHostSkips(readSettings(root)),
});

const examiner =
  (onCopilotSwitch: typeof warn): HostSetup["examine"] =>
  (root, policy) => [
    ...wiring.checkWiring(root, policy?.config),
    ...checkHostSettings(root, policy?.config?.trustHookAnswers ?? false),
    ...checkCopilotSettings(root, onCopilotSwitch),
    ...checkConsult(policy),
  ];

/** For someone who asks about Copilot, its own switch is a failure. */
export const examineForCopilot = examiner(fail);

export const claudeCodeSetup: HostSetup = {
  ...wiring,
  title: "Claude Code",
  alsoGuards: "Copilot CLI",
  signs: [
    SETTINGS,
    ".claude/settings.local.json",
    ".claude/agents",
    ".claude/commands",
    "CLAUDE.md",
    ".github/copilot",
  ],
  skill: ".claude/skills/clarify/SKILL.md",
  steps: ["If Claude Code is running here, it may need a restart to pick up the change.", COPILOT_STEP],
  examine: examiner(warn),
  trialWriter(root, scratch) {
    const entries = wiring.wiredBefore(root, "Write");
    return entries.length ? trialWriter(root, entries, scratch) : undefined;
  },
};
