import { descendants, readDocument } from "./document.js";
import { orPastLimit } from "./limits.js";

/** Without a `problem`, it has a `reference`, a real `date`, and a `server` unless the reference is a URL. */
export interface Citation {
  /** Where it starts, from 1. */
  line: number;
  /** As written, on one line. */
  raw: string;
  server?: string;
  reference?: string;
  date?: string;
  /** What is wrong, and the fix. */
  problem?: string;
}

const FORM = "[source: <server> <doc-id or URL>, verified YYYY-MM-DD]";
const OPENING = /\[source[ \t]*:/i;
// One level of brackets may stand inside, for a link or a URL. A blank line or the next citation ends an open one.
const CITATION = /\[source[ \t]*:((?:[^[\]\n]|\n(?![ \t>]*\n)|\[(?!source[ \t]*:)[^[\]\n]*\]){0,4000})(\])?/gi;
const PLACEHOLDER = /^(?:<[^<>]*> <[^<>]*>, verified (?:YYYY-MM-DD|<[^<>]*>)|\.{3}|…)$/i;
const STARTS_AS_URL = /^(?:\[|<?(?:[a-z][\w+.-]*:\/\/|www\.))/i;

/** Words from the source, after its name or at the end. */
const QUOTATION = /[\s,:;—–-]+(?:"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|‘.*’|'.*')(?=,? verified\b|$)/i;

const unwrapped = (text: string) => text.replace(/\n[ \t>]*/g, " ").replace(/\s+/g, " ");
const bare = (text: string) => text.replace(/^`(.*)`$/, "$1").replace(/^<(\w+:\/\/.*)>$/, "$1");

/** The text with its code covered over, at the same offsets. */
function withoutCode(text: string): string {
  const document = readDocument(text, "file");
  const lines = [...document.lines];
  for (const { type, position } of descendants(document.tree)) {
    if (!position || (type !== "code" && type !== "inlineCode")) continue;
    const { start, end } = position;
    for (let number = start.line; number <= end.line; number++) {
      const line = lines[number - 1] ?? "";
      const from = number === start.line ? start.column - 1 : 0;
      const to = number === end.line ? end.column - 1 : line.length;
      lines[number - 1] = line.slice(0, from) + line.slice(from, to).replace(/[[\]]/g, "x") + line.slice(to);
    }
  }
  return lines.join("");
}

function isRealDate(date: string): boolean {
  const time = Date.parse(`${date}T00:00:00Z`);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
}

function partsOf(whole: string): Omit<Citation, "line" | "raw"> {
  // After a server alone, quoted words are the document's title.
  const body = /^\S*(?:\w:\/\/|www\.)|^\S+ [^\s"“„«‘']/.test(whole) ? whole.replace(QUOTATION, "") : whole;
  const [, source = body, comma, date] = /^(.*?)(, ?| |^)verified\b ?(?!.*\bverified\b)(.*)$/i.exec(body) ?? [];
  const [first = "", ...rest] = source.trim().split(" ");
  const isUrl = STARTS_AS_URL.test(bare(first));
  const server = (!isUrl && bare(first)) || undefined;
  const reference = bare(isUrl ? source.trim() : rest.join(" ")) || undefined;
  const parts = { ...(server && { server }), ...(reference && { reference }), ...(date && { date }) };
  const lacking = (what: string) => ({ ...parts, problem: `The citation ${what}. Write it as ${FORM}.` });
  const isAddress = isUrl && /(?:\w:\/\/|www\.)\w/i.test(source);
  if (!isAddress && (!server || /^<.*>$/.test(server))) return lacking("names no server");
  if (!reference || /^<.*>$/.test(reference)) return lacking("needs both a server and a document");
  if (!date) return lacking("does not say when it was verified");
  if (!comma?.startsWith(",")) return lacking('has no comma before "verified"');
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return lacking("does not end in a date");
  if (isRealDate(date)) return parts;
  return { ...parts, problem: `The citation's date, ${date}, does not exist. Give the day of the look-up.` };
}

function readCitations(given: string): Citation[] {
  const text = given.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
  const citations: Citation[] = [];
  let line = 1;
  let counted = 0;
  for (const { 0: whole, 1: inside = "", 2: closing, index } of withoutCode(text).matchAll(CITATION)) {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    const end = index + whole.length;
    const bodyEnd = closing ? end - 1 : end;
    const body = unwrapped(text.slice(bodyEnd - inside.length, bodyEnd))
      .replace(/\\([!-/:-@[-`{-~])/g, "$1")
      .replace(/\\$/, "")
      .trim();
    const isLinkLabel = closing && text[end] === "(" && !/\bverified\b/i.test(body);
    if (isLinkLabel || PLACEHOLDER.test(body)) continue;
    const raw = unwrapped(text.slice(index, end)).trim();
    const parts = closing ? partsOf(body) : { problem: `The citation is not closed. Write it as ${FORM}.` };
    citations.push({ line, raw, ...parts });
  }
  return citations;
}

/** Every `[source: …]` in a Markdown text, well formed or not. Code, and the form itself, are examples. */
export function parseCitations(text: string): Citation[] {
  if (!OPENING.test(text)) return [];
  return orPastLimit(
    () => readCitations(text),
    ({ line, message }) => [{ line, raw: "[source: …]", problem: message }],
  );
}
