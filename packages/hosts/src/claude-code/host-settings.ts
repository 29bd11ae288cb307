import { homedir } from "node:os";
import { join } from "node:path";
import { type DoctorFinding, fail, warn } from "../shared/wiring/finding.js";
import {
  hookEntries,
  isOurs,
  matchesTool,
  readSettings,
  type SettingsFile,
  whyHostSkips,
} from "../shared/wiring/settings-file.js";
import { claudeCode } from "./adapter.js";

export const TITLE = "Claude Code";
export const SETTINGS = ".claude/settings.json";
export const LOCAL_SETTINGS = ".claude/settings.local.json";

export const userFolder = () => process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");

type Layer = SettingsFile & { name: string };

const ANSWERING_EVENTS = ["PreToolUse", "PermissionRequest"];

/** The one that wins comes first. */
function layersOf(root: string): Layer[] {
  const user = join(userFolder(), "settings.json");
  const own = [LOCAL_SETTINGS, SETTINGS].map((name) => ({ name, ...readSettings(root, name) }));
  return user === join(root, SETTINGS) ? own : [...own, { name: user, ...readSettings("", user) }];
}

function checkSwitch(layers: Layer[]): DoctorFinding[] {
  const deciding = layers.find(({ settings }) => typeof settings.disableAllHooks === "boolean");
  return layers
    .filter(({ settings }) => settings.disableAllHooks === true)
    .map(({ name }) =>
      deciding?.settings.disableAllHooks
        ? fail("settings", `"disableAllHooks" is true in ${name}, so no hook runs.`, "Remove that key.")
        : warn(
            "settings",
            `"disableAllHooks" is true in ${name}. Hooks run only since ${deciding?.name} overrides it.`,
          ),
    );
}

function checkAnswerers({ name, settings }: Layer, trusted: boolean): DoctorFinding[] {
  const { tool } = claudeCode.questions;
  const effect = trusted
    ? `"trustHookAnswers" is on, so its answers count as a person's.`
    : `Its answers open no gate. If it relays them from a person, set "trustHookAnswers": true in askfirst.json.`;
  return hookEntries(settings)
    .filter((entry) => ANSWERING_EVENTS.includes(entry.event) && !isOurs(entry) && matchesTool(entry, tool))
    .map(({ event, groupIndex }) => {
      // Named by its place, since a command can hold a token.
      const place = `hooks.${event}[${groupIndex}] in ${name}`;
      return warn("answers", `Another hook could answer ${tool} in your place: ${place}.`, effect);
    });
}

export function checkHostSettings(root: string, trustHookAnswers: boolean): DoctorFinding[] {
  const all = layersOf(root);
  const layers = all.filter((layer) => !whyHostSkips(layer, layer.name, TITLE));
  const unread = all
    .filter(({ name }) => name !== SETTINGS)
    .flatMap((layer) => whyHostSkips(layer, layer.name, TITLE) ?? layer.problems);
  return [
    ...unread.map((problem) => warn("settings", problem)),
    ...checkSwitch(layers),
    ...layers.flatMap((layer) => checkAnswerers(layer, trustHookAnswers)),
  ];
}
