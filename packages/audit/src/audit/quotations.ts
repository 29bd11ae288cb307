import type { Attribution } from "./attribution.js";
import { BREAK, isMarkdown, isTestData, proseOf } from "./prose.js";

export interface Quotation {
  text: string;
  line: number;
  /** It is given as the person's words. */
  attributed: boolean;
}

const FEWEST_WORDS = 5;
const REACH = 240;

const inParagraph = (piece: string) => String.raw`(?:${piece}|\n(?![ \t>]*\n)){1,4000}`;
const paired = (open: string, close: string) => String.raw`${open}[^${open}${close}\0]{1,4000}[${close}]`;
const single = (open: string, close: string) =>
  String.raw`${open}(?<![\p{L}\p{N}].)(?=[\p{L}[.…])(?!(?:tis|em|til|n)\b)` +
  inParagraph(
    String.raw`[^${open}${close}\n\0]|(?<=\p{L})[${close}](?=\p{L})|(?<=s)[${close}](?= \p{Ll}[^${open}${close}\n]*\S[${close}](?!\p{L}))`,
  ) +
  String.raw`[${close}](?!\p{L})`;
const QUOTED = new RegExp(
  [
    // After a digit, a straight mark means inches.
    String.raw`"(?<![A-Za-z\d=].)(?!\s)${inParagraph(String.raw`[^"\n\0]`)}"`,
    paired("“", "”"),
    paired("„", "“”"),
    `[„“]${inParagraph(String.raw`[^"„“”\n\0]`)}"`,
    paired("«", "»"),
    `(?=[»›”]\\S)(?:${paired("»", "«»")}|${paired("›", "‹")}|${paired("”", "”")})`,
    paired("‹", "›"),
    paired("「", "」"),
    paired("『", "』"),
    single("‚", "‘’"),
    single("‘", "’"),
    single("'", "'"),
  ].join("|"),
  "yu",
);
const OPENER = /["“„«»›”‹「『‚]|['‘](?<![A-Za-z].)/g;
const BLOCKQUOTE = /^[ \t]*>.*(?:\n[ \t]*>.*)*/gm;
const SIGNATURE = /(?:\n[ \t>]*-|\s(?:[—–―]|--))[^\n—–―]{1,60}$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const OMISSION = /\.{3,}|(?:\. ){2}\.|…|\[[^[\]]*\](?:\([^\s()]*\))?/;
/** All that stands between the quotations of one list. */
const JOINING = /^[^\p{L}\0]*(?:(?:and|or|then|also|later|und|et|y|ve)[^\p{L}\0]+){0,2}$/iu;
const LIST_GOES_ON = /^[\s,;*-]*(?:[a-z]{1,5} ){0,2}["'“„‘«「]/;

/** Text without its case, punctuation and white space. */
export const essence = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+|\u0307/gu, "");

let segmenter: Intl.Segmenter | undefined;

function isLongEnough(quoted: string): boolean {
  if (/^[!-~]*(?: [!-~]+){0,3}$/.test(quoted)) return false;
  if (/^(?:[A-Za-z]+ ){4}[A-Za-z]/.test(quoted)) return true;
  const text = quoted.split(OMISSION).join(" ");
  if (!UNSPACED.test(text))
    return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length >= FEWEST_WORDS;
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return [...segmenter.segment(text.slice(0, REACH))].filter(({ isWordLike }) => isWordLike).length >= FEWEST_WORDS;
}

/** The sentence that leads up to `index`. At the start of a block, that is the line which introduces it. */
function leadOf(prose: string, from: number, index: number): string {
  const text = prose
    .slice(Math.max(from, index - REACH), index)
    .replace(/([:：][*_]*|^#.*)\n[\s>*+\d.-]*$(?![\s\S])/m, "$1 ");
  return (
    text.split(/\0|[.!?]\s+(?=\p{Lu})|[.!?]\s*\n|。|\n[ \t>]*(?:\n|[-*+|#]|\d+\. |(?=[^\n:]{1,40}:\W*$))/u).at(-1) ?? ""
  );
}

function trailOf(prose: string, end: number): string {
  const [trail = ""] = prose.slice(end, end + REACH / 2).split(BREAK);
  // Only a signature carries on to a later line.
  return /^[\s>*_.]*(?:[—–―]|--).*/.exec(trail)?.[0] ?? trail.split("\n")[0] ?? "";
}

type Placed = Omit<Quotation, "line"> & { index: number };

function marked(prose: string, isAttributed: Attribution): Placed[] {
  const found: Placed[] = [];
  let previous = { end: 0, attributed: false };
  for (const { index } of prose.matchAll(OPENER)) {
    QUOTED.lastIndex = index;
    const whole = index < previous.end ? undefined : QUOTED.exec(prose)?.[0];
    if (!whole) continue;
    const end = index + whole.length;
    const text = whole.slice(1, -1);
    const counts = isLongEnough(text);
    const between = prose.slice(previous.end, index);
    const attributed =
      (previous.attributed && !between.includes("\n\n") && JOINING.test(between)) ||
      ((counts || LIST_GOES_ON.test(prose.slice(end, end + 20))) &&
        isAttributed(leadOf(prose, previous.end, index), trailOf(prose, end)));
    if (counts) found.push({ text, index, attributed });
    previous = { end, attributed };
  }
  return found;
}

function blockquotes(prose: string, isAttributed: Attribution): Placed[] {
  return [...prose.matchAll(BLOCKQUOTE)].flatMap(({ 0: block, index }) => {
    if (/^[\s>*_]*(?:["'“„‘«»‹「『]|\[!)/.test(block)) return [];
    const signature = SIGNATURE.exec(block)?.[0] ?? "";
    if (signature && isAttributed("", signature)) {
      return [{ text: block.slice(0, -signature.length), index, attributed: true }];
    }
    const attributed = isAttributed(leadOf(prose, 0, index), trailOf(prose, index + block.length));
    return attributed ? [{ text: block, index, attributed }] : [];
  });
}

/** Whether a quote mark stands in the paragraphs that differ, or next to them. Most edits need no more than this. */
export function touchesQuotation(before: string, after: string): boolean {
  let [start, tail] = [0, 0];
  const shared = Math.min(before.length, after.length);
  while (start < shared && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (
    tail < shared - start &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  const from = after.lastIndexOf("\n\n", start - REACH);
  const to = after.indexOf("\n\n", after.length - tail + REACH);
  return /["'“”„‘’‚«»‹›「」『』]|^[ \t]*>/m.test(after.slice(Math.max(from, 0), to === -1 ? undefined : to));
}

/** The quotations of five words or more in a file, code aside. */
export function quotationsIn(file: string, source: string, isAttributed: Attribution): Quotation[] {
  if (isTestData(file)) return [];
  const prose = proseOf(file, source);
  const found = [...marked(prose, isAttributed), ...(isMarkdown(file) ? blockquotes(prose, isAttributed) : [])];
  let line = 1;
  let counted = 0;
  return found
    .filter(({ text }) => isLongEnough(text))
    .sort((a, b) => a.index - b.index)
    .map(({ text, index, attributed }) => {
      line += prose.slice(counted, index).split("\n").length - 1;
      counted = index;
      return { text: text.replace(/^[ \t>]+/gm, ""), line, attributed };
    });
}

/** Whether the person said it. `messages` holds the essence of each of their messages and answers. */
export function isCovered(quotation: string, messages: string[]): boolean {
  const occurs = (run: string) => !run || messages.some((words) => words.includes(run));
  return occurs(essence(quotation)) || quotation.split(OMISSION).map(essence).every(occurs);
}
