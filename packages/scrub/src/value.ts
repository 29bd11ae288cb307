import { isUnmistakable, type Look, lookOf } from "./looks.js";
import type { Span } from "./span.js";

export interface Value {
  span: Span;
  look: Look;
  text: string;
  /** In quotes or braces. Backticks do not count, since Markdown puts ordinary names in them. */
  isQuoted: boolean;
  /** Nothing follows it but the end of the line, a comment, another flag or another command. */
  isLast: boolean;
}

/** A value is judged by this many characters. Looking no further keeps the time linear. */
export const REACH = 256;

const CLOSERS: Record<string, string> = {
  '"': '"',
  "'": "'",
  "`": "`",
  '\\"': '\\"',
  '"""': '"""',
  "'''": "'''",
  "{": "}",
  "“": "”",
  "„": "“",
  "‘": "’",
  "«": "»",
  "「": "」",
};
const OPENER = /^(?:"""|'''|\\"|["'`{“„‘«「])/;
const AFTER_QUOTE = /^(?:[,;&)\]}>。、]|\/>|[.:!?*"'`|\\]*(?:\s|$))/;
const BRACKETS = ["()", "[]", "{}", "<>", '""', "''", "``", "**"];
// What follows these is the next field, element or string.
const NEXT_FIELD =
  /[;&,](?:[A-Za-z][a-z]{2,}|[a-z]+(?=_))(?:[ _-]?[A-Z]?[a-z]+|I[Dd]|DB){0,3}=|;(?:UID|PWD|DSN|DATABASE|SERVER|PORT)=|["'],\s?["']|<\/[A-Za-z][\w:.-]*>|[。、，]/;
const SPACED_FIELD =
  /^[^\s;]+(?: [^\s;=]+){1,4}(?=;(?:$|["'`\n]| ?[A-Za-z ]{2,30}=))|^[^\s;]+ (?=[A-Za-z]+\d)[^\s;]{6,}$/;

/** The index of the quote that ends the value. One that is escaped, doubled or glued to more is part of it. */
function closingQuote(ahead: string, from: number, closer: string): number {
  for (let at = from; at < ahead.length && ahead[at] !== "\n"; at++) {
    if (ahead.startsWith(closer, at)) {
      const after = ahead.slice(at + closer.length);
      if (at > from && after.startsWith(closer)) at += closer.length;
      else if (closer === "</" || AFTER_QUOTE.test(after)) return at;
    } else if (ahead[at] === "\\") at++;
  }
  return -1;
}

/** Drops the sentence's punctuation, and whatever closes something that was opened before the value. */
function withoutClosing(word: string, before: string): string {
  const closers = BRACKETS.filter((pair) => before.includes(pair.charAt(0))).map((pair) => pair.charAt(1));
  const closing = `.,;:\\${closers.join("")}`;
  let end = word.length;
  while (end > 0 && closing.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

function bareText(ahead: string, before: string): string {
  // In a connection string only the semicolon ends a field.
  const isField = /=[^;=]*; ?\w+ ?= ?$/.test(before) || /^[^;=]*; ?[A-Z][A-Za-z ]{3,}=/.test(ahead);
  const spaced = isField && /= ?$/.test(before) ? SPACED_FIELD.exec(ahead) : null;
  const word = (spaced ?? /^(?:<[a-z][a-z -]*>|\[[a-z][a-z -]*\])(?!\w)|^(?:\\ |\S)*/i.exec(ahead))?.[0] ?? "";
  const isQuery = /[?&][\w.-]+=$/.test(before);
  const next = (isQuery ? /&[\w.-]+=|["'],/.exec(word) : null) ?? NEXT_FIELD.exec(ahead.slice(0, word.length + 32));
  // If what only resembles a field is followed by more of a password, that goes too.
  const isSamePassword = next?.[0].endsWith("=") && !isQuery && !isField && isUnmistakable(word.slice(next.index));
  return withoutClosing(isSamePassword ? word : word.slice(0, next?.index), before);
}

/** Reads the quoted string or the word at `start`. `awaited` closes what is already open: a quote, or `</`. */
export function valueAt(text: string, start: number, awaited?: string): Value {
  const ahead = text.slice(start, start + REACH);
  const opener = awaited || /^\{(?: |\{[^{}]*\}\}(?!\}))/.test(ahead) ? "" : (OPENER.exec(ahead)?.[0] ?? "");
  const closer = awaited ?? CLOSERS[opener] ?? "";
  const close = closer ? closingQuote(ahead, opener.length, closer) : -1;
  const isClosed = close >= 0;
  // Without its partner, a brace is part of the value.
  const from = isClosed || opener !== "{" ? opener.length : 0;
  const before = text.slice(Math.max(0, start - 80), start + from);
  const value = isClosed ? ahead.slice(from, close) : bareText(ahead.slice(from), before);
  const end = from + value.length;
  const isTemplate = opener === "{" && isClosed && /^[\w.]*$/.test(value);
  return {
    span: [start + from, start + end],
    look: lookOf(isTemplate ? `{${value}}` : value),
    text: value,
    isQuoted: isClosed && opener !== "`",
    isLast: /^(?:[;`]?[ \t]*(?:\n|$)| +(?:--?[a-z]|[#|\\]|&&))/.test(ahead.slice(isClosed ? end + closer.length : end)),
  };
}

/** The value's span, followed beyond `REACH` if it is that long. Call it only for a value that is redacted. */
export function wholeSpan(text: string, { span: [start, end], isQuoted }: Value): Span {
  if (isQuoted) return [start, end];
  const quote = text.charAt(start - 1);
  const close = quote === '"' || quote === "'" ? text.indexOf(quote, end) : -1;
  if (close >= start + REACH - 1 && !text.slice(end, close).includes("\n")) return [start, close];
  if (end - start < REACH - 8) return [start, end];
  const rest = /[^\s"'`&]*/y;
  rest.lastIndex = end;
  return [start, end + (rest.exec(text)?.[0].length ?? 0)];
}
