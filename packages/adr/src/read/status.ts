import type { Status } from "../record.js";
import { fold, type Lexicon } from "./lexicon.js";

export interface StatusMatch {
  status: Status;
  /** Where the words are in the text. */
  from: number;
  to: number;
  /** Whether the words stand alone or lead into a tail, and do not merely open a sentence. */
  firm: boolean;
}

const WORD = /[\p{L}\p{M}]+/gu;
const MAX_WORDS = 4;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** What may follow a status word in a script without spaces. Anything else may negate it, as in 承認されていない. */
const ENDING = /^(?:済み?|です|され(?:た|ました)|し(?:た|ました)|되었\p{L}*|완료|[于於为為])?(?:[a-z]+)?$/iu;

function wordsAt(text: string, from: number, lexicon: Lexicon): StatusMatch | undefined {
  const words = [...text.slice(from, from + 80).matchAll(WORD)].slice(0, MAX_WORDS);
  const found = (to: number): StatusMatch | undefined => {
    const written = text.slice(from, to);
    const status = /[^\p{L}\p{M}\s_'’-]/u.test(written) ? undefined : lexicon.statuses.get(fold(written));
    if (!status) return undefined;
    const next = /^\s+(\p{L}+)/u.exec(text.slice(to))?.[1];
    return { status, from, to, firm: !next || lexicon.connectives.has(fold(next)) };
  };
  for (const word of words.toReversed()) {
    const match = found(from + word.index + word[0].length);
    // "Obsoleted by" needs its second word to be told from "obsoleted", and that word belongs to the tail.
    if (match) {
      const by = /\s+by$/i.exec(text.slice(from, match.to))?.[0];
      return by ? { ...match, to: match.to - by.length, firm: true } : match;
    }
  }
  const first = words[0]?.[0] ?? "";
  if (!UNSPACED.test(first)) return undefined;
  for (let length = first.length - 1; length > 1; length--) {
    const match = ENDING.test(first.slice(length)) ? found(from + length) : undefined;
    if (match) return match;
  }
  return undefined;
}

/** "ADR-5 により置き換え", "已被 ADR-5 取代": these languages name the successor first. */
function supersededAtEnd(text: string, lexicon: Lexicon): StatusMatch | undefined {
  if (!/\d/.test(text) || !/により|によって|[にで]置|被|由|로\s|의해|tarafından|\sile\s/.test(text)) return undefined;
  const end = text.replace(/[\s.。]+$/, "").length;
  for (let from = Math.max(0, end - 20); from < end; from++) {
    const match = /\p{L}/u.test(text.charAt(from)) ? wordsAt(text, from, lexicon) : undefined;
    if (match?.status === "superseded") return match;
  }
  return undefined;
}

function leading(text: string, start: number, lexicon: Lexicon): StatusMatch | undefined {
  const lead = /^(?::\w+:|[^\p{L}]|ℹ)*/u.exec(text.slice(start))?.[0] ?? "";
  return wordsAt(text, start + lead.length, lexicon);
}

const PARTLY = String.raw`(?:in\s+parts?|part(?:ly|ially)|partial(?=\s*\))|partiellement|en\s+parti?e|teilweise|parcialmente|parzialmente|gedeeltelijk|deels|częściowo|delvis|kısmen|частично|部分的?に?|一部|부분적으로|일부)`;
const OPENS_PARTLY = new RegExp(`^[\\s(,:–—-]*(?:only\\s+)?${PARTLY}\\)?`, "i");
const ENDS_PARTLY = new RegExp(`^(?:(?![.;]\\s).)*?(?:\\(${PARTLY}|[\\s,]${PARTLY}(?:\\s+only)?\\s*(?:[.;:(]|$))`, "i");

/** Whether what follows "superseded" or "supersedes" limits it to a part. */
export const isPartial = (tail: string) => OPENS_PARTLY.test(tail) || ENDS_PARTLY.test(tail);

/** The status that `text` opens with, unless a later sentence names a successor. Superseded in part is accepted. */
export function matchStatus(text: string, lexicon: Lexicon): StatusMatch | undefined {
  const opening = openingStatus(text, lexicon);
  const adverb = OPENS_PARTLY.exec(text)?.[0].length;
  const limited = adverb && !opening ? leading(text, adverb, lexicon) : undefined;
  if (limited?.status === "superseded") return { ...limited, status: "accepted", from: 0 };
  if (opening?.status === "superseded") {
    const tail = text.slice(opening.to);
    const to = opening.to + (OPENS_PARTLY.exec(tail)?.[0].length ?? 0);
    return isPartial(tail) ? { ...opening, status: "accepted", to, firm: true } : opening;
  }
  for (const stop of opening?.status === "accepted" ? text.matchAll(/\.\s+(?=\p{Lu})/gu) : []) {
    const later = wordsAt(text, stop.index + stop[0].length, lexicon);
    const tail = text.slice(later?.to);
    if (later?.status === "superseded" && later.firm && /\d/.test(tail) && !isPartial(tail)) return later;
  }
  return opening;
}

/** In "Proposed → Accepted" the last counts; a menu of choices has none. */
function openingStatus(text: string, lexicon: Lexicon): StatusMatch | undefined {
  const whole = lexicon.statuses.get(fold(text) || text);
  if (whole && /^[\p{L}\d].*\d$|^[^\p{L}]+$/u.test(text))
    return { status: whole, from: 0, to: text.length, firm: true };
  let match = leading(text, 0, lexicon);
  if (!match) return supersededAtEnd(text, lexicon);
  const other = /^\s*[|/,]/.test(text.slice(match.to)) ? leading(text, match.to, lexicon) : undefined;
  if (other && other.status !== match.status) {
    const third = /^\s*[|/,]/.test(text.slice(other.to)) && leading(text, other.to, lexicon);
    if (third || !/^\s*,/.test(text.slice(match.to))) return undefined;
  }
  while (/^[^\p{L}]*(?:→|->|=>|⇒)/u.test(text.slice(match.to))) {
    const next = leading(text, match.to, lexicon);
    if (!next) break;
    match = next;
  }
  return match;
}
