import { homedir } from "node:os";
import { join } from "node:path";
import type { Config } from "@askfirst/config";
import { claudeCode } from "@askfirst/hooks";
import {
  type HookEntry,
  hookEntries,
  isOurs,
  LOCAL_SETTINGS,
  matchesTool,
  readSettings,
  SETTINGS,
  type Settings,
  type SettingsFile,
  whyHostSkips,
} from "../../install/settings.js";
import { compareWiring, wiringFor } from "../../install/wiring.js";
import { type Finding, fail, ok, warn } from "./finding.js";
import { UPDATE } from "./installation.js";

type Layer = SettingsFile & { name: string };

const ANSWERING_EVENTS = ["PreToolUse", "PermissionRequest"];
const MUST_SEE = ["Write", "Edit", "MultiEdit", "NotebookEdit"];

/** The one that wins comes first. */
function layersOf(root: string): Layer[] {
  const user = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
  const own = [LOCAL_SETTINGS, SETTINGS].map((name) => ({ name, ...readSettings(root, name) }));
  return user === join(root, SETTINGS) ? own : [...own, { name: user, ...readSettings("", user) }];
}

/** The entries of ours that the host runs before a call of `tool`. */
export function wiredBefore(settings: Settings, tool: string): HookEntry[] {
  return hookEntries(settings).filter((e) => e.event === "PreToolUse" && isOurs(e) && matchesTool(e, tool));
}

export function checkWiring(file: SettingsFile, config: Config | undefined): Finding[] {
  const { settings, problems } = file;
  const skipped = whyHostSkips(file);
  if (skipped) return [fail("wiring", skipped)];
  if (problems.length) return problems.map((problem) => fail("wiring", problem));
  if (!hookEntries(settings).some(isOurs)) {
    return [fail("wiring", `The wiring is missing: ${SETTINGS} does not run the hook.`, "Run askfirst init.")];
  }
  const { missing, stale } = compareWiring(settings, wiringFor(config));
  const outdated = [...new Set(stale.map(({ event }) => event))];
  const absent = missing.map(({ event }) => event).filter((event) => !outdated.includes(event));
  const unseen = absent.includes("PreToolUse") ? [] : MUST_SEE.filter((tool) => !wiredBefore(settings, tool).length);
  const findings: Finding[] = [];
  if (absent.length || unseen.length) {
    const names = [...new Set([...absent, ...unseen])].join(", ");
    findings.push(fail("wiring", `The wiring in ${SETTINGS} is missing for ${names}.`, UPDATE));
  }
  if (outdated.length) {
    findings.push(warn("wiring", `The wiring in ${SETTINGS} is outdated for ${outdated.join(", ")}.`, UPDATE));
  }
  return findings.length ? findings : [ok("wiring", `${SETTINGS} runs the hook on every event that it needs.`)];
}

function checkSwitch(layers: Layer[]): Finding[] {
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

function checkAnswerers({ name, settings }: Layer, trusted: boolean): Finding[] {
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

export function checkHostSettings(root: string, trustHookAnswers: boolean): Finding[] {
  const all = layersOf(root);
  const layers = all.filter((layer) => !whyHostSkips(layer));
  const unread = all
    .filter(({ name }) => name !== SETTINGS)
    .flatMap((layer) => whyHostSkips(layer, layer.name) ?? layer.problems);
  return [
    ...unread.map((problem) => warn("settings", problem)),
    ...checkSwitch(layers),
    ...layers.flatMap((layer) => checkAnswerers(layer, trustHookAnswers)),
  ];
}
