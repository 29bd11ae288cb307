import type { HostDefinition } from "../shared/wiring/definition.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings, syntaxFault } from "../shared/wiring/settings-file.js";
import { gemini } from "./adapter.js";
import { checkHostSettings, HOOK_NAME, SETTINGS } from "./host-settings.js";
import { probe } from "./probe.js";

// The host reads the settings of the folder that it starts in, and runs hooks there.
const RUN = "node .askfirst/hook.cjs --host gemini";
const COULD_NOT_RUN = "askfirst: the hook could not run. Ask the person to run askfirst doctor.";
const TIMEOUT_MS = 30_000;

const wiring = jsonWiring({
  host: gemini,
  file: SETTINGS,
  before: "BeforeTool",
  writeTools: ["write_file", "replace"],
  hookFor: ({ blocking }) => ({
    type: "command",
    name: HOOK_NAME,
    // Only an exit above 1 that comes with text blocks. A missing `node` is one, and must not block a prompt.
    command: blocking ? `${RUN} || { echo '${COULD_NOT_RUN}' >&2; exit 2; }` : `${RUN} --observe || exit 1`,
    timeout: TIMEOUT_MS,
  }),
  probe,
  checkSettings: checkHostSettings,
  whySkipped: (root) =>
    syntaxFault(
      readSettings(root, SETTINGS),
      SETTINGS,
      (found) => `Gemini CLI cannot read a settings file that has a ${found}.`,
      false,
    ),
});

export const definition: HostDefinition = {
  ...wiring,
  title: "Gemini CLI",
  aliases: ["gemini-cli"],
  signs: [".gemini", "GEMINI.md", ".geminiignore"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: [
    "Start Gemini CLI in the repository's root, and trust the folder: anywhere else it runs none of these hooks.",
    "If Gemini CLI is running here, restart it.",
  ],
};
