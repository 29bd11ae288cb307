import { resolve } from "node:path";
import { formatProblem, readText } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import { type ParseError, parse } from "jsonc-parser";
import * as z from "zod/mini";

export type Settings = Record<string, unknown>;

/** Only where askfirst writes: the lists of `events`. All else is the host's to judge. */
function schemaFor(events: string[]): z.ZodMiniType<Settings> {
  const lists = Object.fromEntries(events.map((event) => [event, z.optional(z.array(z.unknown()))]));
  return z.looseObject(events.length ? { hooks: z.optional(z.looseObject(lists)) } : {});
}

/** One hook in a settings file, and where it stands. */
export interface HookEntry {
  event: string;
  matcher: string | undefined;
  hook: Record<string, unknown>;
  groupIndex: number;
  hookIndex: number;
  /** Its group holds no other hook. */
  alone: boolean;
}

export interface SettingsFile {
  /** `undefined` where there is no file. */
  text: string | undefined;
  /** Empty where the file is missing, blank or broken. */
  settings: Settings;
  problems: string[];
}

export function parseSettings(text: string | undefined, name = "settings", events: string[] = []): SettingsFile {
  if (!text?.trim()) return { text, settings: {}, problems: [] };
  const parsed = parseJson(text, schemaFor(events), { lastKeyWins: true });
  if (parsed.ok) return { text, settings: parsed.value, problems: [] };
  return { text, settings: {}, problems: parsed.problems.map((problem) => formatProblem(name, problem)) };
}

export function readSettings(folder: string, file: string, events?: string[]): SettingsFile {
  try {
    return parseSettings(readText(resolve(folder, file)), file, events);
  } catch (error) {
    return { text: undefined, settings: {}, problems: [`${file} cannot be read: ${(error as Error).message}`] };
  }
}

/** The first comment or trailing comma in a file that a host reads more strictly than askfirst does. */
export function syntaxFault(
  { text, problems }: SettingsFile,
  name: string,
  effect: (found: string) => string,
  disallowComments = true,
): string | undefined {
  const errors: ParseError[] = [];
  if (text?.trim() && !problems.length) parse(text, errors, { disallowComments });
  if (!text || !errors[0]) return undefined;
  const { offset } = errors[0];
  const isComment = text[offset] === "/";
  const line = text.slice(0, isComment ? offset : text.lastIndexOf(",", offset)).split("\n").length;
  const message = effect(isComment ? "comment" : "trailing comma");
  return formatProblem(name, { line, message, fix: "Remove it, and any others." });
}

/** For a host that skips a whole settings file that is not plain JSON, hooks and all. */
export const whyHostSkips = (file: SettingsFile, name: string, title: string) =>
  syntaxFault(file, name, (found) => `${title} skips a settings file that has a ${found}, so none of its hooks run.`);

const fieldsOf = (value: unknown) => (typeof value === "object" && !Array.isArray(value) && (value as Settings)) || {};
const itemsOf = (value: unknown) => (Array.isArray(value) ? value.map(fieldsOf) : []);

export function hookEntries({ hooks }: Settings): HookEntry[] {
  return Object.entries(fieldsOf(hooks)).flatMap(([event, groups]) =>
    itemsOf(groups).flatMap((group, groupIndex) => {
      const matcher = typeof group.matcher === "string" ? group.matcher : undefined;
      const list = itemsOf(group.hooks);
      return list.map((hook, hookIndex) => ({ event, matcher, hook, groupIndex, hookIndex, alone: list.length === 1 }));
    }),
  );
}

export const namesHook = (text: string) => /\.askfirst[/\\]hook\.cjs/.test(text);

export function isOurs({ hook }: HookEntry): boolean {
  return namesHook([hook.command, hook.args].flat().join(" "));
}

/** Whether the host would run this entry for a call of `tool`. */
export function matchesTool({ matcher }: { matcher?: string }, tool: string): boolean {
  if (!matcher || matcher === "*") return true;
  if (/^[\w|]+$/.test(matcher)) return matcher.split("|").includes(tool);
  try {
    return new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}
