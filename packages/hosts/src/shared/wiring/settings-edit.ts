import { isDeepStrictEqual } from "node:util";
import type { Config } from "@askfirst/config";
import { ruleSetsOf } from "@askfirst/config/light";
import type { Host, Wiring } from "@askfirst/core";
import type { JSONPath } from "jsonc-parser";
import { type GatingPoint, gatedTools } from "./gated-tools.js";
import { append, emptyInside, nodeAt, remove, replace, replaceInside } from "./json-edit.js";
import { type HookEntry, hookEntries, isOurs, parseSettings, type Settings } from "./settings-file.js";

/**
 * The parts of a settings file that were empty before askfirst filled them, each with the white space that it held.
 * Nothing else tells a `"hooks": {}` that the user wrote from one that askfirst added.
 */
export type EmptyParts = Record<string, string>;

/** One event to wire, with the entry that the host's settings have for it. */
export type Wanted = Wiring & { hook: object };

const BLANK_FILE = "file";

const nameOf = (path: JSONPath) => `/${path.join("/")}`;
const isBlank = (text: string | undefined): text is string => text?.trim() === "";

function groupFor({ matcher, hook }: Wanted) {
  return { ...(matcher !== undefined && { matcher }), hooks: [hook] };
}

/** The events that the configured guards and the points use. */
export function wiringFor(host: Host, config: Config | undefined, points: GatingPoint[] = []): Wiring[] {
  const consult = config?.consult;
  const sources = consult ? ruleSetsOf(consult).flatMap((set) => set.sources) : [];
  const gated = gatedTools(host, points, host.wiring());
  return host.wiring({
    ...gated,
    tools: sources.flatMap((source) => host.toolNames?.(source) ?? source),
    writes: gated.writes || Boolean(consult?.citeIn.length),
  });
}

/** The wiring that the settings lack, and the entries of ours that they should not have. */
export function compareWiring(settings: Settings, wanted: Wanted[]) {
  const stale = hookEntries(settings).filter(isOurs);
  const missing = wanted.filter((wiring) => {
    const index = stale.findIndex(
      ({ event, matcher, hook }) =>
        event === wiring.event && matcher === wiring.matcher && isDeepStrictEqual(hook, wiring.hook),
    );
    if (index >= 0) stale.splice(index, 1);
    return index < 0;
  });
  return { missing, stale };
}

function settingsIn(text: string): Settings {
  const { settings, problems } = parseSettings(text);
  if (problems.length) throw new Error(`The settings cannot be edited safely. ${problems[0]}`);
  return settings;
}

function withoutEntry(source: string, { event, groupIndex, hookIndex, alone }: HookEntry, empty: EmptyParts): string {
  const group = ["hooks", event, groupIndex];
  let text = remove(source, alone ? group : [...group, "hooks", hookIndex]);
  for (const path of [["hooks", event], ["hooks"], []]) {
    if (!isBlank(emptyInside(text, path))) break;
    const held = empty[nameOf(path)];
    if (isBlank(held)) return replaceInside(text, path, held);
    if (path.length) text = remove(text, path);
  }
  return text;
}

function withGroup(text: string, wiring: Wanted, empty: EmptyParts, userText: string): string {
  const { event } = wiring;
  const group = groupFor(wiring);
  const add = (path: JSONPath, value: unknown, key?: string) => {
    const inside = emptyInside(userText, path);
    if (isBlank(inside)) empty[nameOf(path)] = inside;
    return append(text, path, value, key);
  };
  if (nodeAt(text, ["hooks", event])) return add(["hooks", event], group);
  if (nodeAt(text, ["hooks"])) return add(["hooks"], [group], event);
  return add([], { [event]: [group] }, "hooks");
}

/** Settings text with exactly the wanted entries of ours. Every other byte stays. */
export function wire(source: string | undefined, known: EmptyParts, wanted: Wanted[]) {
  const empty = { ...known, ...(isBlank(source) && { [BLANK_FILE]: source }) };
  let text = source?.trim() ? source : "{}\n";
  for (;;) {
    const { missing, stale } = compareWiring(settingsIn(text), wanted);
    const [wiring] = missing;
    const outdated = stale.find(({ event, alone }) => alone && event === wiring?.event);
    if (wiring && outdated) text = replace(text, ["hooks", outdated.event, outdated.groupIndex], groupFor(wiring));
    else if (wiring) text = withGroup(text, wiring, empty, source ?? "");
    else if (stale[0]) text = withoutEntry(text, stale[0], empty);
    else return { text, empty };
  }
}

/** Settings text without our entries; `undefined` where the file held nothing else and was not the user's. */
export function unwire(source: string, empty: EmptyParts = {}): string | undefined {
  let text = source;
  for (;;) {
    const entry = hookEntries(settingsIn(text)).findLast(isOurs);
    if (!entry) break;
    text = withoutEntry(text, entry, empty);
  }
  if (text === source || nameOf([]) in empty || !/^\s*\{\s*\}\s*$/.test(text)) return text;
  return isBlank(empty[BLANK_FILE]) ? empty[BLANK_FILE] : undefined;
}
