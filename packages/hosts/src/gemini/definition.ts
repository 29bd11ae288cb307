import { join } from "node:path";
import { geminiHomes } from "@askfirst/transcript";
import { inEitherShell, inPowerShell, inSh, personalCommands } from "../shared/wiring/command.js";
import type { HostDefinition, Personal } from "../shared/wiring/definition.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings, syntaxFault } from "../shared/wiring/settings-file.js";
import { gemini } from "./adapter.js";
import { checkHostSettings, HOOK_NAME, SETTINGS } from "./host-settings.js";
import { probe } from "./probe.js";

const TIMEOUT_MS = 30_000;

function commandFor(blocking: boolean, personal?: Personal): string {
  const start = { blocking, host: gemini.name };
  return personal
    ? inEitherShell(...personalCommands(personal, start))
    : inEitherShell(inSh(start), inPowerShell(start));
}

const userFolder = () => geminiHomes(process.env)[0];

const wiringIn = (file: string, personal?: Personal) =>
  jsonWiring({
    host: gemini,
    file,
    everyTool: personal !== undefined,
    before: "BeforeTool",
    writeTools: ["write_file", "replace"],
    hookFor: ({ blocking }) => ({
      type: "command",
      name: HOOK_NAME,
      // The host reads the settings of the folder that it starts in, and runs hooks there.
      command: commandFor(blocking, personal),
      timeout: TIMEOUT_MS,
    }),
    probe,
    // The global hook is tried in a scratch folder, which nobody has trusted.
    checkSettings: (root) =>
      checkHostSettings(root).filter(({ check }) => check !== "trust" || personal?.scope !== "global"),
    whySkipped: (root) =>
      syntaxFault(
        readSettings(root, file),
        file,
        (found) => `Gemini CLI cannot read a settings file that has a ${found}.`,
        false,
      ),
  });

export const definition: HostDefinition = {
  ...wiringIn(SETTINGS),
  title: "Gemini CLI",
  aliases: ["gemini-cli"],
  signs: [".gemini", "GEMINI.md", ".geminiignore"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: [
    "Start Gemini CLI in the repository's root, and trust the folder: anywhere else it runs none of these hooks.",
    "If Gemini CLI is running here, restart it.",
  ],
  userFolder,
  personal: (personal) =>
    personal.scope === "local"
      ? { ...wiringIn(SETTINGS, personal), steps: definition.steps }
      : {
          ...wiringIn(join(userFolder(), "settings.json"), personal),
          steps: ["Gemini CLI runs hooks only in a folder that you trust. If it is running, restart it."],
        },
};
