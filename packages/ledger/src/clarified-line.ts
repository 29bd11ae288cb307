import type { ClarifiedEntry, ClarifiedLabels } from "./types.js";

/** Stands before a character that was written as `&#63;`, which is then a word and never syntax. */
export const LITERAL = "\ufdd0";

const ID = /^[[(]?Q ?(\d+[a-z]?)(?:[\])]:?|\s*:|\.(?!\d)|\s+[-–—](?=\s)|(?=\s|$))\s*/i;
const ARROW = /-{1,2}>|(?<!\ufdd0)→/g;
// One inside a word belongs to a URL or to code.
const QUESTION_MARK = /(?<!\ufdd0)(?:\?(?![\p{L}\p{N}=&]|\.\w)|[？؟])/u;
const MARK_AND_GAP = /(?<!\ufdd0)[?？؟]\s*/g;
const PLACEHOLDER =
  /^(?:[\s?？.…_–—-]*|<(?:your )?answer>|[[(<]?(?:tb[acd]|todo|unanswered|to be (?:decided|determined|confirmed|asked)|not (?:yet )?(?:asked|answered)(?: yet)?|awaiting (?:an )?answer)[\])>]?[.?!…]*|(?:tbd|todo) ?[:(–—-].*|[[(<](?:open|pending)[\])>]|pending\.*)$/i;

export const unmarked = (text: string): string => text.replaceAll(LITERAL, "").trim();

/** Lower case in which I, İ, ı and i are one letter. */
export const folded = (text: string): string =>
  text.normalize("NFC").replace(/[İı]/g, "i").toLowerCase().replace(/\s+/g, " ").trim();

/** What follows the label that `text` starts with, past any emoji or number before it. */
export function afterLabel(text: string, labels: string[]): string | undefined {
  const whole = text.normalize("NFC");
  for (const words of [whole, whole.replace(/^[^\p{L}\ufdd0]+/u, "")]) {
    const label = labels
      .map((each) => folded(each).replace(/:$/, ""))
      .sort((a, b) => b.length - a.length)
      .find((each) => folded(words.slice(0, each.length)) === each);
    if (label) return words.slice(label.length);
  }
  return undefined;
}

const answerIn = (text: string) => (PLACEHOLDER.test(text.trim()) ? "" : unmarked(text));

/** The arrow that ends the question: one that touches a question mark, else the first after one. */
function splitAtArrow(text: string): [string, string] | undefined {
  const arrows = [...text.matchAll(ARROW)];
  const mark = text.search(QUESTION_MARK);
  const touching = new Set([...text.matchAll(MARK_AND_GAP)].map((found) => found.index + found[0].length));
  const arrow =
    arrows.find(({ index }) => touching.has(index)) ??
    arrows.find(({ index }) => index > mark) ??
    arrows.find((each) => answerIn(text.slice(each.index + each[0].length)) === "");
  return arrow && [text.slice(0, arrow.index), text.slice(arrow.index + arrow[0].length)];
}

/** What one bullet says, or undefined for a note. */
export function readLine(words: string, labels: ClarifiedLabels): Omit<ClarifiedEntry, "line"> | undefined {
  const numbered = ID.exec(words);
  const body = words.slice(numbered?.[0].length ?? 0);
  const common = { ...(numbered && { id: `Q${numbered[1]}` }), text: unmarked(words) };

  const assumed = afterLabel(body, labels.assumption)?.match(
    /^(?:s|lar)? ?#?\d* ?(?:\(.*?\))? ?(?:[:：→]|->|[-–—] )(.*)/i,
  );
  if (assumed) return { kind: "assumption", ...common, question: "", answer: unmarked(assumed[1] ?? "") };

  const branch = afterLabel(body, labels.branch)?.match(/^ ?(?:[:：→]|->|[-–—] |$)(.*)/)?.[1];
  if (branch !== undefined) {
    const asked = QUESTION_MARK.test(branch);
    const value = asked ? (splitAtArrow(branch)?.[1] ?? "") : branch.replace(/^\s*(?:->|→)/, "");
    return { kind: "branch", ...common, question: "", answer: answerIn(value) };
  }

  const isQuestion = numbered !== null || QUESTION_MARK.test(body);
  const parts = splitAtArrow(body);
  if (!isQuestion && (!parts || /^(?:notes?|nb|see)\b/i.test(body))) return undefined;
  const answer = answerIn(parts?.[1] ?? "");
  return { kind: answer ? "answer" : "open", ...common, question: unmarked(parts?.[0] ?? body), answer };
}

/** Whether a line inside a paragraph starts an entry, where any other continues the one before. */
export function startsEntry(words: string, labels: ClarifiedLabels): boolean {
  const labelled = afterLabel(words, [...labels.branch, ...labels.assumption]);
  return /^(?:[•◦‣–]\s|Q\d+[:.)])/i.test(words) || /^s? ?:/.test(labelled ?? "");
}
