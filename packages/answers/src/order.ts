// Whether a message tells the agent to do something. A doubtful wording costs one question, so it does not count.
import escapeRegExp from "escape-string-regexp";

/** Text that the person shows, and does not say. */
const SHOWN = /```[\s\S]*?(?:```|(?![\s\S]))|^[ \t]*>.*$|"[^"\n]*"|“[^”\n]*”|`[^`\n]*`/gm;
const LEAD = String.raw`(?:^|[,:;(&+–—]|\s-\s|\b(?:please|pls|and|then|but)\b)[\s*•-]*(?:(?:now|just|only|also|ok|okay|yes|so|git)\s+)*`;
const NEGATION = /\b(?:don'?t|not|never|avoid|stop|without|nor)\b|n't\b|\bno need\b/;
/** After one of these, an earlier negation is about something else. */
const TURN = /^.*(?:;|\b(?:but|just|only|instead)\b|,\s*(?:so|please)\b)/s;
const CONDITION =
  /\b(?:if|when|whenever|once|after|afterwards|before|unless|until|whether|provided|assuming|as (?:long|soon) as|later|tomorrow|yet|maybe|might)\b/;
/** A question with no mark, a wish to be told, or what somebody else does. */
const NO_ORDER =
  /^\W*(?:please\s+)?(?:how|why|what|where|who|which|should|shall|can|could|would|did|does|is|are|do (?:i|we|you)|explain|describe|tell|show|compare|document)\b|\b(?:i|we|he|she|they|it)(?:'ll| will|'m going to| am going to| usually| always)\b|\b(?:let me|how to|myself|ourselves)\b/;
/** What follows makes a noun of the word, or takes it back. */
const NO_VERB =
  /^(?:[-_/:=.]\w|\s*:|\s+(?:[0-9a-f]{7,40}|#\d+|no|nothing|none|not|messages?|history|hash|hooks?|logs?|notifications?|buttons?|is|was|has|does|broke|looks|seems|works|fails|keeps|should|\w{3,}ed)\b(?!\s+(?:files?|changes?|code|work))|\s+\w+\s+(?:is|are|was|were)\b)/;
const TAKEN_BACK =
  /^\W*(?:(?:actually|oh|sorry)\W+)*(?:no|wait|stop|don'?t|not yet|never ?mind|hold (?:on|off)|scratch that)\b\W*(?:wait|don'?t|not yet)?\W*$/;

/** `true` for an order, `false` where the message speaks against it or doubts it, `undefined` where it says neither. */
export function ordersOneOf(message: string, words: string[]): boolean | undefined {
  const word = `(?:${words.map((one) => escapeRegExp(one.toLowerCase()).replace(/ |\\x2d/g, "[ -]")).join("|")})`;
  const [mention, order] = [
    new RegExp(String.raw`(?<![\p{L}\p{N}])${word}`, "u"),
    new RegExp(String.raw`${LEAD}${word}(?![\p{L}\p{N}])`, "gu"),
  ];
  const text = message.slice(0, 100_000).replace(/[’‘]/g, "'").replace(SHOWN, "…").toLowerCase();
  let said: boolean | undefined;
  let isUnderCondition = false;
  for (const sentence of text.split(/(?<=[.!?。！？])\s+|\n+/).map((one) => one.slice(0, 2_000))) {
    // "If the tests pass:" governs the list below it.
    if (/:\s*$/.test(sentence)) isUnderCondition = CONDITION.test(sentence) || NEGATION.test(sentence);
    if (TAKEN_BACK.test(sentence)) said = false;
    const at = sentence.search(mention);
    if (at < 0) continue;
    const isDenied = (end: number) => NEGATION.test(sentence.slice(0, end).replace(TURN, ""));
    const isDoubted = isUnderCondition || /[?？¿]/.test(sentence) || CONDITION.test(sentence);
    const isOrder = [...sentence.matchAll(order)].some(
      ({ index, 0: found }) => !isDenied(index + found.length) && !NO_VERB.test(sentence.slice(index + found.length)),
    );
    if (isOrder && !isDoubted && !NO_ORDER.test(sentence)) said = true;
    else if (isDenied(at) || (isDoubted && isOrder)) said = false;
  }
  return said;
}
