import { inEitherShell, inPowerShell, inSh } from "../shared/wiring/command.js";
import type { HostDefinition } from "../shared/wiring/definition.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings, syntaxFault } from "../shared/wiring/settings-file.js";
import { gemini } from "./adapter.js";
import { checkHostSettings, HOOK_NAME, SETTINGS } from "./host-settings.js";
import { probe } from "./probe.js";

const TIMEOUT_MS = 30_000;

const wiring = jsonWiring({
  host: gemini,
  file: SETTINGS,
  before: "BeforeTool",
  writeTools: ["write_file", "replace"],
  hookFor: ({ blocking }) => ({
    type: "command",
    name: HOOK_NAME,
    // The host reads the settings of the folder that it starts in, and runs hooks there.
    command: inEitherShell(inSh({ blocking, host: gemini.name }), inPowerShell({ blocking, host: gemini.name })),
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
