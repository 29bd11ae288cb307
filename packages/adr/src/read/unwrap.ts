import type { Lexicon } from "./lexicon.js";
import type { Line } from "./lines.js";
import { matchStatus } from "./status.js";

const OWN_LINE = /^[\s>]*(?:$|[-*+•]\s|\d+[.)]\s|[|#]|[-*_=]{3}|[*_]*\p{L}[\p{L} -]{0,30}[*_]*[:：](?!\/\/))/u;
const HARD_END = /(?: {2}|\\|<br ?\/?>|[|:：][*_\s]*)$/;
/** No sentence ends on one of these. */
const DANGLING =
  /(?:[,;(—–]|\b(?:is|are|was|were|be|been|not|now|in|by|on|and|but|the|part(?:ly|ially)|par|durch|por))[*_\s]*$/i;

function continues(above: string, text: string, lexicon: Lexicon): boolean {
  if (!/[\p{L}\d]/u.test(above) || above.length > 2000 || HARD_END.test(above) || OWN_LINE.test(text)) return false;
  if (DANGLING.test(above)) return true;
  const opening = text.replace(/^[\s>*_]+/, "");
  const statusOf = (line: string) => matchStatus(line.replace(/^[^:]{0,30}:/, "").trim(), lexicon);
  if (above.endsWith(".") && statusOf(opening)?.status === "superseded") return statusOf(above)?.status === "accepted";
  if (!/^[\p{Ll}(]/u.test(opening)) return false;
  // Two statuses, one under the other, are a history.
  return !(statusOf(opening)?.firm && statusOf(above)?.firm && /^\P{L}*(?:\p{L}+\P{L}*){1,3}$/u.test(above));
}

/** Joins each line that only carries on a sentence to the line above. Spaces stand for the break, so offsets hold. */
export function unwrap(lines: Line[], lexicon: Lexicon): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    if (above && continues(above.text, line.text, lexicon)) {
      const rest = line.text.replace(/^[\s>]+/, (marks) => " ".repeat(marks.length));
      joined[joined.length - 1] = { ...above, text: above.text.padEnd(line.start - above.start) + rest };
    } else joined.push(line);
  }
  return joined;
}
