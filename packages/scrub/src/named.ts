import { isCode } from "./code.js";
import { isUnmistakable, Look } from "./looks.js";
import { type Kind, kindOf, NAME_WORDS } from "./names.js";
import type { Span } from "./span.js";
import { type Value, valueAt, wholeSpan } from "./value.js";

/** How firmly the text ties a value to its name. */
type Tie = "assigned" | "labelled" | "inProse" | "beside";

// The word before is taken along for "API key" and "public key".
const NAME = new RegExp(`(${NAME_WORDS})(?<=([A-Za-z]{1,12} )?([\\w.-]{0,40})\\1)[\\w.-]{0,40}`, "gi");

/** What can stand between a name and its value. The first that fits is taken. */
const LINKS: [RegExp, Tie][] = [
  // key="Password" value="x", and `name:` above `value:`
  [/^["']?,?\s{1,20}["']?value["']?(?:=|: ?)/, "assigned"],
  [/^(?:=(?!=? |>)|:-|"?(?: [\w:]+="[^"]*")*>(?=.+<\/))/, "assigned"],
  [
    /^(?:\\?["'`]\]?|\*\*)?(?:: ?[Ss]tr(?:ing)?)?[ \t]*(?:=>|[:?]=|={2,3}(?= ?["'])|=(?!=)|:(?![:?]|$|\s*\n|\s[|>]-?\n)|：)(?:\*\* )?[ \t]*/,
    "labelled",
  ],
  [/^["']?:[ \t]*(?:[|>]-?)?\n\s*/, "inProse"],
  [
    /^[`*]*(?: \([^()\n]{1,30}\)| (?:for|of|on|to|in|at|für|von|de|du|pour|para)(?: [^\s,;:=]{1,40}){1,5}?)?(?::|(?: (?:is|was|are|to|ist|lautet|est|es|é|(?:will|should|must) be|[=–—→-]|->)|'s)(?: (?:now|still|just|set to))?:?) +|^ ?[是为は는] ?/i,
    "inProse",
  ],
  [/^(?:["'], ?(?=["'])|\((?=["'])|[ \t]+(?:\| +|\\\n\s*)?)/, "beside"],
];

/** A value that comes before its name. */
const LEADING =
  /(?<!\S)\S{6,128}(?= (?:is|as) (?:(?:the|my|our|your) (?:\w{1,20} )?)?password(?! \w{4})| \|[^|\n]{1,120}--password-stdin)/g;

/** The least that is redacted. */
const LEAST: Record<Kind, Record<Tie, Look>> = {
  password: { assigned: Look.word, labelled: Look.invented, inProse: Look.invented, beside: Look.invented },
  token: { assigned: Look.word, labelled: Look.invented, inProse: Look.invented, beside: Look.random },
  key: { assigned: Look.random, labelled: Look.random, inProse: Look.random, beside: Look.random },
};

const COMMIT_OR_UUID = /^(?:(?=\d*[a-f])[\da-f]{7,12}|[\da-f]{40})$|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const SENTENCE_END = /^(?:flag|option|argument|instead|too|only|here|there|again|later|[a-z]+(?:ly|ed|less))$|[.?!]$/i;

/** "password: swordfish" is a setting, and "password: ask the owner" is a sentence. */
function isSetting(name: string, kind: Kind, tie: Tie, value: Value): boolean {
  if (kind === "key") return false;
  if (value.isQuoted) {
    // Alone, "pass" is as often a verdict, and "token" a parser's.
    if (kind === "token") return tie === "labelled" && !value.text.includes(" ") && !/^(?:pass|token)$/.test(name);
    return tie !== "beside" || value.isLast || name === "PASSWORD";
  }
  if (tie !== "labelled" || !value.isLast || value.text.length < 4 || SENTENCE_END.test(value.text)) return false;
  return kind === "password" || /^-|.(?:secret|key)$/i.test(name) || /^[A-Za-z]{16}/.test(value.text);
}

function isSecret(name: string, kind: Kind, tie: Tie, value: Value): boolean {
  // A test runner's verdict, with a file or a test after it.
  if (name === "PASS" && (tie === "beside" || value.text.startsWith("Test"))) return false;
  // A count of tokens, or of tests that pass.
  if (kind !== "password" && /^\d{1,7}k?$/.test(value.text)) return false;
  if (kind === "key" && value.isQuoted && value.text.includes(" ")) return false;
  if (COMMIT_OR_UUID.test(value.text) && (tie === "beside" || /^(?:key|auth|login)$/i.test(name))) return false;
  // "key" has too many meanings to say anything about the next word.
  if (kind === "key" && tie === "beside" && !name.includes("_")) return false;
  return value.look >= LEAST[kind][tie] || (value.look !== Look.harmless && isSetting(name, kind, tie, value));
}

function linkedValue(text: string, at: number, name: string, kind: Kind): Value | undefined {
  const ahead = text.slice(at, at + 160);
  const isFlag = /^-[a-z\d.-]+$|^--/.test(name) && /^[ \t]/.test(ahead);
  for (const [pattern, tie] of LINKS) {
    const link = pattern.exec(ahead)?.[0];
    if (link === undefined) continue;
    const value = valueAt(text, at + link.length, tie === "assigned" && link.endsWith(">") ? "</" : undefined);
    // A name without a value is followed by the next flag or setting.
    if (tie !== "assigned" && /^--?[a-z][a-z-]*(?:=|$)|^[a-z_]{4,}=/.test(value.text) && !value.isQuoted)
      return undefined;
    if (isCode(text, value)) return undefined;
    // "to" names a new password, and otherwise a place or a new name.
    if (kind !== "password" && link.endsWith(" to ") && value.look < Look.random) return undefined;
    return isSecret(name, kind, isFlag && tie === "beside" ? "labelled" : tie, value) ? value : undefined;
  }
  return undefined;
}

/** Sentences take too many forms to list, but a generated word soon after "password" has one meaning. */
function nearbyValue(text: string, at: number): Value | undefined {
  const sentence = /^[,?:]?\s(?:[^\n.]|\.\S){0,80}/.exec(text.slice(at, at + 100))?.[0] ?? "";
  for (const { 0: word, index } of sentence.matchAll(/(?<=\s)[^\s/=([][^\s/=(]{9,}(?!\S)/g)) {
    const value = isUnmistakable(word) ? valueAt(text, at + index) : undefined;
    if (value?.look === Look.random) return value;
  }
  return undefined;
}

function findLeading(text: string): Span[] {
  if (!/ (?:is|as) .{0,40}password|-stdin/.test(text)) return [];
  return [...text.matchAll(LEADING)]
    .map(({ index }) => valueAt(text, index))
    .filter(({ look }) => look >= Look.invented)
    .map(({ span }) => span);
}

/** Finds the values of assignments, long flags and labels whose name says that they are secret. */
export function findNamed(text: string): Span[] {
  const spans = findLeading(text);
  NAME.lastIndex = 0;
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    const [rest, , wordBefore = "", start = ""] = match;
    const name = start + rest;
    const kind = kindOf(/^key$/i.test(name) ? wordBefore + name : name);
    const at = NAME.lastIndex;
    const isUrlUser = text.endsWith("://", at - name.length);
    if (!kind || isUrlUser) continue;
    const isSpoken = kind !== "key" || /^(?:login|cred)/i.test(name);
    const value = linkedValue(text, at, name, kind) ?? (isSpoken ? nearbyValue(text, at) : undefined);
    if (!value) continue;
    const span = wholeSpan(text, value);
    spans.push(span);
    NAME.lastIndex = span[1];
  }
  return spans;
}
