// The list of subjects in a question: [`a.sql`, `b.sql`], or past a handful [30 × `tests/` #1f2e3d4c5b6a].
// It holds no word, so a translation leaves it as it is.
import { digestOf, shownName } from "./shown-name.js";

/** Stands for more subjects than a question can show. */
export interface SubjectSet {
  count: number;
  /** The folder, or the one file, that holds them all. */
  folder: string;
  digest: string;
}

export interface SubjectList {
  names: string[];
  set?: SubjectSet;
}

export const HANDFUL = 8;

const SPAN = "(?<fence>`+)(?!`)(?<name>[^\\n]+?)(?<!`)\\k<fence>(?!`)";
const OPENING = /[[［【]\s*(?=`|\d+\s*[×x]\s*`)/g;
const CLOSING = /\s*[\]］】](?!\()/y;
const ITEM = /* @__PURE__ */ new RegExp(`[\\s,;、，،]*${SPAN}`, "y");
const SET = /* @__PURE__ */ new RegExp(`(?<count>\\d+)\\s*[×x]\\s*${SPAN}\\s*#(?<digest>[0-9a-f]{12})`, "y");

function commonFolder(files: string[]): string {
  const [first = ""] = files;
  const above = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
  if (first && files.every((file) => file === first)) return first;
  return above.findLast((folder) => files.every((file) => file.startsWith(folder))) ?? "./";
}

export const digestOfNames = (names: string[]) => digestOf(names.toSorted().join("\n"));

export function setOf(subjects: { name: string; file?: string }[]): SubjectSet {
  return {
    count: subjects.length,
    folder: shownName(commonFolder(subjects.map(({ file = "" }) => file))),
    digest: digestOfNames(subjects.map(({ name }) => name)),
  };
}

/** As in Markdown: the fence is longer than any run of backticks inside. */
export function codeSpan(name: string): string {
  const fence = "`".repeat(Math.max(0, ...(name.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${name}${padding}${fence}`;
}

export function listText({ names, set }: SubjectList): string {
  return set ? `[${set.count} × ${codeSpan(set.folder)} #${set.digest}]` : `[${names.map(codeSpan).join(", ")}]`;
}

function matchAt(expression: RegExp, text: string, at: number) {
  expression.lastIndex = at;
  const found = expression.exec(text);
  if (!found) return undefined;
  const { name = "", count, digest = "" } = found.groups ?? {};
  return { name: name.trim().normalize("NFC"), count: Number(count), digest, end: expression.lastIndex };
}

/** The first list in a question's text, and the text without it. */
export function findList(text: string): (SubjectList & { rest: string }) | undefined {
  for (const { 0: opening, index } of text.includes("`") ? text.matchAll(OPENING) : []) {
    const set = matchAt(SET, text, index + opening.length);
    const names: string[] = [];
    let end = set?.end ?? index + opening.length;
    for (let item = set ? undefined : matchAt(ITEM, text, end); item; item = matchAt(ITEM, text, end)) {
      names.push(item.name);
      end = item.end;
    }
    const closing = set || names.length ? matchAt(CLOSING, text, end) : undefined;
    if (!closing) continue;
    const rest = text.slice(0, index) + text.slice(closing.end);
    return { names, rest, ...(set && { set: { count: set.count, folder: set.name, digest: set.digest } }) };
  }
  return undefined;
}
