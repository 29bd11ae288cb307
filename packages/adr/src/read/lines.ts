export interface Line {
  /** Comments are blanked, so that offsets hold. Empty inside a fence. */
  text: string;
  line: number;
  start: number;
}

const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`).{1,500}?(?<!`)\1(?!`)/g;
const LINK = /(?<!\\)\]\(\s*(?:<([^<>]{1,500})>|((?:[^\s()]|\([^\s()]{0,200}\)){1,500}))(?:\s+["'(][^)]{0,200})?\)/g;
const DEFINITION = /^ {0,3}\[(?!\^)[^\]]+\]:\s*(?:<([^<>]+)>|(\S+))(?:\s+["'(].*)?\s*$/;

const blank = (text: string) => " ".repeat(text.length);
const withoutCode = (text: string) => (text.includes("`") ? text.replace(CODE_SPAN, blank) : text);

function blankComments(source: string, open: boolean): { text: string; open: boolean } {
  const visible = withoutCode(source);
  let text = "";
  let inside = open;
  while (text.length < source.length) {
    const at = text.length;
    const found = inside ? source.indexOf("-->", at) : visible.indexOf("<!--", at);
    const part = source.slice(at, found < 0 ? undefined : found + (inside ? 3 : 0));
    text += inside ? blank(part) : part;
    if (found >= 0) inside = !inside;
  }
  return { text, open: inside };
}

/** The lines of `source` from offset `from`, which is on line `firstLine`, less fenced code and comments. */
export function proseLines(source: string, from: number, firstLine: number): Line[] {
  const lines: Line[] = [];
  let fence: string | undefined;
  let open = false;
  for (let start = from, line = firstLine; start < source.length; line++) {
    const found = source.indexOf("\n", start);
    const end = found < 0 ? source.length : found;
    let text = source.slice(start, end > start && source[end - 1] === "\r" ? end - 1 : end);
    const mark = open ? undefined : FENCE.exec(text)?.[1];
    if (fence) {
      if (mark?.startsWith(fence) && /^[ \t>]*[`~]+\s*$/.test(text)) fence = undefined;
      text = "";
    } else if (mark) {
      fence = mark;
      text = "";
    } else if (open || text.includes("<!--")) ({ text, open } = blankComments(text, open));
    lines.push({ text, line, start });
    start = end + 1;
  }
  return lines;
}

/** The targets, as written, of links that have no scheme and start at neither `/` nor `#`. */
export function relativeLinks(lines: Line[]): { target: string; line: number }[] {
  const links: { target: string; line: number }[] = [];
  for (const { text, line } of lines) {
    if (!text.includes("](") && !text.includes("]:")) continue;
    if (/^(?: {4}|\t)\s*(?![-*+]\s|\d+[.)]\s)\S/.test(text) && !lines[line - (lines[0]?.line ?? 1) - 1]?.text) continue;
    const visible = withoutCode(text);
    for (const match of [DEFINITION.exec(visible), ...visible.matchAll(LINK)]) {
      const target = match?.[1] ?? match?.[2];
      if (target && !/^(?:[a-z][a-z\d+.-]*:|[/#{])/i.test(target)) links.push({ target, line });
    }
  }
  return links;
}
