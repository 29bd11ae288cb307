import { printable } from "@askfirst/scrub";
import { ACTIONS, DEFAULT_BRANCH } from "./actions.js";
import type { Point } from "./schema.js";

const VERBS = { create: "creating", edit: "editing", delete: "deleting" };
const ITEMS = {
  dependencies: "a runtime dependency",
  migration: "a statement",
  skips: "a skip",
  api: "a part of the API",
};
const SCOPES = {
  repository: "one answer covers the repository",
  work: "asked again in each conversation",
  subject: "an answer covers only what the question names",
};
const SHOWN = 6;
const SHOWN_CHARS = 80;
const LONGEST_SHOWN_PATTERN = 60;

const either = (words: string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

/** The first few, as many as fit a line or so. */
function some(items: string[]): string {
  const shown = items
    .slice(0, SHOWN)
    .filter((_, at) => at === 0 || items.slice(0, at + 1).join().length <= SHOWN_CHARS);
  return shown.join(", ") + (items.length > shown.length ? ` and ${items.length - shown.length} more` : "");
}

function listed(patterns: string[]): string {
  const excepted = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const included = some(patterns.filter((pattern) => !pattern.startsWith("!")));
  if (excepted.length === 0) return included;
  const isShort = excepted.length === 1 || excepted.join().length <= LONGEST_SHOWN_PATTERN;
  return `${included} (${isShort ? `except ${some(excepted)}` : `with ${excepted.length} exceptions`})`;
}

/** Such as "when the change adds a line", for a point that gates content. */
export function contentInWords({ gate_content: content }: Point): string | undefined {
  if (!content) return undefined;
  const item = content.of ? ITEMS[content.of] : "a line";
  const clauses = (["adds", "removes"] as const).flatMap((verb) => {
    const source = content[verb];
    if (source === undefined) return [];
    if (/^(?:\.[*+]?|\\S)$/.test(source)) return [`${verb} ${item}`];
    return [`${verb} ${item} that matches ${source.length > LONGEST_SHOWN_PATTERN ? "its pattern" : `/${source}/`}`];
  });
  return `when the change ${clauses.join(" or ")}`;
}

/** What a point gates, a phrase for each kind of gate. */
export function gatesInWords(point: Point): string[] {
  const { gate_globs: globs, gate_commands: commands } = point;
  const content = contentInWords(point);
  const changes = either([...new Set(point.gate_on)].map((change) => VERBS[change]));
  return [
    ...(globs.length ? [`${changes} ${listed(globs)}${content ? `, ${content}` : ""}`] : []),
    ...(commands.length ? [`running ${listed(commands)}`] : []),
    ...(point.gate_actions ?? []).map((action) => ACTIONS[action].replace(/^./, (first) => first.toLowerCase())),
    ...(point.gate_tools?.length ? [`calling ${listed(point.gate_tools)}`] : []),
    ...(point.gate_renames ? ["moving any path that git tracks"] : []),
  ];
}

/** What narrows a point, a phrase each. */
export function limitsInWords({
  kind,
  when = {},
  gate_branches: branches,
  by_hand,
  unless_asked: words,
}: Point): string[] {
  return [
    ...Object.entries(when).map(([name, wanted]) => `while ${name} is ${either([wanted].flat())}`),
    ...(branches ? [`on ${either(branches).replace(DEFAULT_BRANCH, "the default branch")}`] : []),
    ...(by_hand ? ["where the agent supplies the text"] : []),
    ...(words?.length && kind !== "never"
      ? [`unless the person says ${either(words.map((word) => `"${word}"`))}`]
      : []),
  ];
}

function kindInWords({ kind, scope, lasts, instead }: Point): string {
  if (kind === "never") return `Never.${instead ? ` Instead: ${instead}` : ""}`;
  if (kind === "choice") return `A choice; ${SCOPES[scope]}.`;
  return `An approval; ${lasts === "once" ? "a yes lasts for one call" : SCOPES[scope === "repository" ? "work" : scope]}.`;
}

export function describe(point: Point): string {
  const [gates, limits] = [gatesInWords(point), limitsInWords(point)];
  const lines = [
    `[${point.id}] ${point.asks}${point.source ? ` (${point.source})` : ""}`,
    `  ${kindInWords(point)}`,
    ...(gates.length ? gates : ["nothing"]).map((gate) => `  Gates ${gate}`),
    ...(limits.length ? [`  Only ${limits.join(", ")}`.replace("Only unless", "Unless")] : []),
  ];
  return printable(lines.join("\n"));
}
