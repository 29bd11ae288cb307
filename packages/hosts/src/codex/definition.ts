import { join } from "node:path";
import type { Wiring } from "@askfirst/core";
import { codexHome } from "@askfirst/transcript";
import { inPowerShell, inSh, personalCommands } from "../shared/wiring/command.js";
import type { HostDefinition, Personal } from "../shared/wiring/definition.js";
import { jsonWiring } from "../shared/wiring/json-wiring.js";
import { readSettings, whyHostSkips } from "../shared/wiring/settings-file.js";
import { codex } from "./adapter.js";
import { checkHostSettings } from "./host-settings.js";
import { probe } from "./probe.js";
import { HOOKS_FILE } from "./trust.js";

// Codex starts a hook in the conversation's folder, and names no project folder. These enter the root as `findWorktree`
// does: the nearest git worktree, else the nearest askfirst.json.
const ENTER_ROOT = [
  'cd -P .; d=$PWD; r=; until [ -f "$d/.git" ] || [ -f "$d/.git/HEAD" ]',
  'do [ -z "$r" ] && [ -f "$d/askfirst.json" ] && r=$d',
  `[ -n "$d" ] || { d=\${r:-.}; break; }; d=\${d%/*}; done`,
  'cd "$d/"',
].join("; ");
const ENTER_ROOT_ON_WINDOWS = [
  "$d = $PWD.ProviderPath; $r = $null",
  "function Has($name) { Test-Path -LiteralPath (Join-Path $d $name) -PathType Leaf }",
  "while ($d -and !(Has .git) -and !(Has .git/HEAD)) { if (!$r -and (Has askfirst.json)) { $r = $d }; $d = Split-Path $d }",
  "if ($d) { cd -LiteralPath $d } elseif ($r) { cd -LiteralPath $r }",
].join("; ");
const TIMEOUT_SECONDS = 30;
/** The default holds the hook's longest context only if that is all ASCII. */
const CONTEXT_TOKENS = 10_000;

function hookFor({ event, blocking }: Wiring, personal?: Personal) {
  const start = { blocking, host: codex.name };
  const [sh, powerShell] = personal
    ? personalCommands(personal, start)
    : [`${ENTER_ROOT}; ${inSh(start)}`, `${ENTER_ROOT_ON_WINDOWS}; ${inPowerShell(start)}`];
  return {
    type: "command",
    // Codex hands the command to the user's own shell, which may be fish.
    command: `sh -c '${sh.replaceAll("'", "'\\''")}'`,
    commandWindows: powerShell,
    timeout: TIMEOUT_SECONDS,
    ...(blocking && { onFailure: "block" }),
    ...(event !== "Stop" && { additionalContextLimit: CONTEXT_TOKENS }),
  };
}

const wiringIn = (file: string, personal?: Personal) =>
  jsonWiring({
    host: codex,
    file,
    before: "PreToolUse",
    writeTools: ["apply_patch"],
    hookFor: (wiring) => hookFor(wiring, personal),
    everyTool: personal !== undefined,
    probe,
    checkSettings: (root) => checkHostSettings(root, file),
    whySkipped: (root) => whyHostSkips(readSettings(root, file), file, "Codex"),
  });

export const definition: HostDefinition = {
  ...wiringIn(HOOKS_FILE),
  title: "Codex",
  aliases: ["codex-cli"],
  signs: [".codex"],
  skill: ".agents/skills/clarify/SKILL.md",
  steps: [
    'Codex skips hooks until you trust them, and codex exec does so without a word. Start codex here and choose "Trust all and continue". Each teammate has to, and again whenever the wiring changes.',
    "Codex lets the agent ask only in Plan mode. To allow it in every mode, set default_mode_request_user_input = true under [features] in your Codex config.toml.",
  ],
  userFolder: codexHome,
  personal: (personal) => ({
    ...wiringIn(personal.scope === "local" ? HOOKS_FILE : join(codexHome(), "hooks.json"), personal),
    steps: definition.steps.map((step) => step.replace("Each teammate has to, and again", "Do so again")),
  }),
};
