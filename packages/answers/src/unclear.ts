// Which typed replies decide nothing. A word too many here costs one more question, so the lists stay short.
import { scrub } from "@askfirst/scrub";

const NO = [
  "no",
  "n",
  "nope",
  "nah",
  "no thanks",
  "nein",
  "non",
  "não",
  "nie",
  "nee",
  "hayır",
  "нет",
  "いいえ",
  "不",
  "不要",
  "아니요",
];

const OPENERS = [
  ...NO.filter((word) => word.length > 1),
  // A refusal
  ...["not", "don't", "dont", "do not", "never", "stop", "neither", "cancel", "leave it"],
  ...["i'd rather not", "i don't want", "let's not"],
  // A doubt
  ...["unsure", "idk", "dunno", "maybe", "hmm", "i don't know", "i dont know", "i do not know", "i'm not sure"],
  ...["im not sure", "i am not sure", "i have no idea", "why", "what do", "what is", "不知道", "わかりません"],
  // A hand-over
  ...["wait", "hold on", "later", "let me", "i need to", "i have to", "ask", "check with", "you decide", "up to you"],
  ...["let's discuss", "let's wait"],
];

/** These come before the word that counts. */
const COURTESY = /^(?:(?:sorry|please|well|actually|oh|um+|uh)[\s,.!]+)+/;
/** Alone, these tell the agent to carry on, and name no choice. */
const GO_ON = ["continue", "go on", "go ahead", "proceed"];

const QUESTION_MARK = /[?¿՞؟፧⁇⁈⁉❓❔⸮︖﹖？\u037e]|[\u0370-\u03ff];\s*$/;

const spoken = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, " ")
    // The classes of all scripts take a millisecond to compile, and most replies open with a plain letter.
    .replace(/^[^a-z0-9]+/, (start) => start.replace(/^[^\p{L}\p{N}]+/u, ""))
    .replace(/[\s"'*).!。”»」]+$/, "")
    .replace(COURTESY, "");

export const isBareNo = (typed: string) => NO.includes(spoken(typed));

/** Whether typed text holds a question or no word at all, or opens with a refusal, a doubt or a hand-over. */
export function isUnclear(typed: string): boolean {
  // The mark in an address or a password asks nothing.
  const mayAsk = /[^ -~]|\?/.test(typed);
  if (mayAsk && QUESTION_MARK.test(scrub(typed).replace(/(?<=:\/\/\S{1,2000})\?(?=\S)/g, ""))) return true;
  const text = spoken(typed);
  // "NoSQL" and "no-code" open with no such word. Scripts without spaces need none after it.
  const opens = (word: string) =>
    text.startsWith(word) && (word >= "\u3040" || !/^[-']?[\p{L}\p{N}]/u.test(text.slice(word.length)));
  return text === "" || isBareNo(typed) || GO_ON.includes(text) || OPENERS.some(opens);
}
