import { OPTION_TAGS } from "./meaning.js";

/** The part of a skill that is about one point. Lines count from 1. */
export interface CallSite {
  id: string;
  line: number;
  /** Whether it calls the question tool, rather than only talking about asking. */
  calls: boolean;
  /** Each of its `Options, in order:` lines. */
  options: { line: number; labels: string[] }[];
}

interface Line {
  text: string;
  number: number;
  fenced: boolean;
  /** The level of a heading, else 0. */
  level: number;
}

/** A skill names the question tool of the host that it is written for. */
const TOOL = /\b(?:AskUserQuestion|ask_user_question|ask_user|request_user_input)\b/;
const FORBIDDEN_TOOL = /* @__PURE__ */ new RegExp(
  `\\b(?:never|not|don['’]t|without)\\W+(?:call|use|using|invok)\\w*\\W+(?:the\\W+)?${TOOL.source}`,
  "gi",
);
const CALL = /* @__PURE__ */ new RegExp(
  `\\b(?:call|use|invoke|with|via|through)\\W+(?:the\\W+)?${TOOL.source}|${TOOL.source}\\(`,
  "i",
);
const QUESTION_FIELD = /\b(?:header|question)["'`*]*\s*[:=]/i;
const OPTIONS = /\bOptions,? in order[*_]*:(?:[*_]+(?=\s|$))?/i;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
const BRACKETED = /(?<![\w\]])\[([^\s[\]|`<>]+)\](?![([])/g;
const DOTTED = /^\p{L}[\p{L}\p{N}_-]*(?:\.[\p{L}\p{N}_-]+)+$/u;
const FILE_NAME = /\.(?:md|txt|json|ya?ml|toml|[cm]?[jt]sx?|py|sh|csv|pdf|html|ext)$/i;
const RESERVED = /^(?:consult\.waiver$|adr\.)/;

function linesOf(markdown: string): Line[] {
  const blanked = (text: string) => text.replace(/[^\n]/g, "");
  const body = markdown.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines: Line[] = [];
  let fence: string | undefined;
  let commented = false;
  for (let text of body.replace(/^---\n[\w-]+:[\s\S]*?\n---(?=\n|$)/, blanked).split("\n")) {
    if (commented) text = `<!--${text}`;
    if (!fence) {
      text = text.replace(/(?<!`)<!--.*?-->/g, "");
      commented = /^\s*<!--/.test(text);
      if (commented) text = "";
    }
    const [, mark, info = ""] = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/.exec(text) ?? [];
    const fenced = Boolean(fence ?? mark);
    if (!fence) fence = mark;
    else if (mark?.startsWith(fence) && !info.trim()) fence = undefined;
    const level = fenced ? 0 : (/^ {0,3}(#{1,6})\s/.exec(text)?.[1]?.length ?? 0);
    lines.push({ text, number: lines.length + 1, fenced, level });
  }
  return lines;
}

function labelsOf(text: string): string[] {
  const labels: string[] = [];
  const bold = /^\s*\*\*/.test(text);
  // A slash inside a bold label belongs to it, and prose after the last bold label does not.
  const parts = bold ? text.split(/\s*\/\s*(?=\*\*)/) : text.split(/\s+\/\s+/);
  for (const part of parts) {
    const [, label = part, mark = ""] = /^\s*\*\*(.+?)\*\*(\s*[([]recommended[)\]])?/i.exec(part) ?? [];
    labels.push(...(label + mark).split(parts.length === 1 ? /\s+\/\s+/ : /$^/));
  }
  return labels.map((label) => label.replace(/[*`]/g, "").trim().replace(/\.$/, "")).filter(Boolean);
}

function optionsIn(lines: Line[]): CallSite["options"] {
  return lines.flatMap(({ text, number }, index) => {
    const found = OPTIONS.exec(text);
    if (!found) return [];
    let rest = text.slice(found.index + found[0].length);
    const items: string[] = [];
    for (const next of lines.slice(index + 1)) {
      const blank = !next.text.trim();
      if (next.level || OPTIONS.test(next.text) || (blank && (rest.trim() || items.length))) break;
      if (LIST_ITEM.test(next.text)) items.push(next.text.replace(LIST_ITEM, ""));
      else if (items.length === 0) rest += ` ${next.text.replace(/^\s*>?\s*/, "")}`;
    }
    return [{ line: number, labels: rest.trim() ? labelsOf(rest) : items.flatMap(labelsOf) }];
  });
}

const spoken = (lines: Line[]) =>
  lines
    .map(({ text }) => text)
    .join(" ")
    .replace(FORBIDDEN_TOOL, "");

/** Whether a page names the question tool, other than to forbid it. */
export const namesQuestionTool = (markdown: string) => TOOL.test(spoken(linesOf(markdown)));

/** Whether a section puts a question, and so can rely on a tool that was named above it. */
const putsQuestion = (section: Line[]) =>
  section.every((line) => spoken([line]) === line.text) &&
  section.some(({ text, level }) => !level && (OPTIONS.test(text) || /\bask\b|\?/i.test(text)));

/**
 * The sections of a skill's Markdown that are about a point. An id that is not in `declared` has to look like one:
 * dotted, or in code in a heading. Checkboxes, links, option tags and askfirst's own questions never do.
 * `isToolNamed` says that the page which leads to this one names the question tool.
 */
export function parseCallSites(markdown: string, declared: readonly string[] = [], isToolNamed = false): CallSite[] {
  const lines = linesOf(markdown);
  const links = new Set(lines.map(({ text }) => /^ {0,3}\[([^\]]+)\]:\s*\S+\s*$/.exec(text)?.[1]));
  const idsIn = ({ text, level }: Line) =>
    [...text.matchAll(BRACKETED)]
      .map(([, id = ""]) => id)
      .filter((id) => {
        if (declared.includes(id)) return true;
        if (OPTION_TAGS.includes(id.toLowerCase()) || RESERVED.test(id) || FILE_NAME.test(id) || links.has(id))
          return false;
        return DOTTED.test(id) || (level > 0 && /^\p{L}[\w-]+$/u.test(id) && text.includes(`\`[${id}]\``));
      });
  const until = (start: number, ends: (line: Line) => boolean) => {
    let end = start + 1;
    while (end < lines.length && !ends(lines[end] as Line)) end++;
    return lines.slice(start, end);
  };

  /** The parts of a section that each open with an id in a call. */
  function askedIn(section: Line[]): CallSite[] {
    const asking = section.filter(
      (line) =>
        !(line.level && line === section[0]) &&
        idsIn(line).length > 0 &&
        (QUESTION_FIELD.test(line.text) || (!line.fenced && CALL.test(spoken([line])))),
    );
    const parts: CallSite[] = [];
    asking.forEach((line, place) => {
      const next = asking[place + 1];
      const options = optionsIn(section.slice(section.indexOf(line), next && section.indexOf(next)));
      const [id = ""] = idsIn(line);
      const previous = parts.at(-1);
      if (previous?.id === id) previous.options.push(...options);
      else parts.push({ id, line: line.number, calls: true, options });
    });
    return parts;
  }

  const sites: CallSite[] = [];
  let isNamedAbove = isToolNamed;
  for (let index = 0; index < lines.length; ) {
    const first = lines[index] as Line;
    const titled = first.level ? idsIn(first) : [];
    const section = until(
      index,
      (line) => line.level > 0 && (titled.length === 0 || line.level <= first.level || idsIn(line).length > 0),
    );
    index += section.length;
    const namesTool = TOOL.test(spoken(section));
    if (titled.length === 0) {
      // Under a heading that names no point, an id counts only where it is part of the call.
      sites.push(...askedIn(section).filter(({ options }) => namesTool || (isNamedAbove && options.length > 0)));
      isNamedAbove ||= namesTool;
      continue;
    }
    const calls = namesTool || (isNamedAbove && putsQuestion(section));
    const lists = optionsIn(section);
    // Of several questions, each takes the options that follow its own id, or else those in its place.
    const parts = lists.length > 1 ? askedIn(section).filter(({ options }) => options.length > 0) : [];
    titled.forEach((id, place) => {
      const taken = parts.flatMap((part) => (part.id === id ? [] : part.options.map(({ line }) => line)));
      const isPaired = parts.length === 0 && titled.length > 1 && lists.length === titled.length;
      const options = lists.filter(({ line }, at) => (isPaired ? at === place : !taken.includes(line)));
      sites.push({ id, line: first.number, calls, options });
    });
    if (calls) sites.push(...parts.filter(({ id }) => !titled.includes(id)));
  }
  return sites;
}
