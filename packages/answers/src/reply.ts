import type { Point } from "@askfirst/points";
import { answerState, bareLabel, hasTag, isPromise, offersApproval, WHOLE_POINT } from "@askfirst/points/rules";
import type { Option, Question, Answer as Reply } from "@askfirst/transcript";
import type { Answer } from "./answer.js";
import { isBareNo, isUnclear } from "./unclear.js";

export interface Meaning extends Pick<Answer, "state" | "answer" | "note"> {
  /** A yes for all that the point gates. */
  wholePoint?: true;
}

const asLabel = (text: string) => bareLabel(text).replace(/[.!。！]+$/, "");

/** Typing an option's label is picking it. */
function picksIn({ options }: Question, { picked, typed }: Reply): { picked: Option[]; typed?: string } {
  const [named, twin] = typed ? options.filter(({ label }) => asLabel(label) === asLabel(typed)) : [];
  return named && !twin ? { picked: [...picked, named] } : { picked, typed };
}

function approvalIn(
  question: Question,
  picked: Option[],
  typed: string | undefined,
): Pick<Meaning, "state" | "wholePoint"> {
  if (!offersApproval(question)) return { state: "none" };
  if (picked.length === 0) return { state: isBareNo(typed ?? "") ? "rejected" : "unclear" };
  if (typed) return { state: "unclear" };
  if (answerState({ text: "", picked }) === "deferred") return { state: "deferred" };
  const yeses = picked.filter((option) => hasTag(option, "approve"));
  if (yeses.length < picked.length) return { state: yeses.length ? "unclear" : "rejected" };
  // A person who was offered no narrower yes did not choose the wide one.
  const isWide = (option: Option) => hasTag(option, WHOLE_POINT);
  const hadChoice = question.partial || question.options.some((one) => hasTag(one, "approve") && !isWide(one));
  return { state: "approved", ...(hadChoice && yeses.some(isWide) && { wholePoint: true }) };
}

/** What the person's own words come to, on a choice. */
export const meaningOfWords = (answer: string): Meaning => ({ state: isUnclear(answer) ? "unclear" : "human", answer });

/** What a reply to a question means. */
export function meaningOf(kind: Point["kind"], question: Question, reply: Reply): Meaning {
  const { picked, typed } = picksIn(question, reply);
  const words = { answer: reply.text, ...(reply.note && { note: reply.note }) };
  if (kind === "approval") return { ...words, ...approvalIn(question, picked, typed) };
  if (typed && isUnclear(typed)) return { ...words, state: "unclear" };
  const state = answerState({ ...reply, picked });
  if (state !== "human" || typed || !picked.every(isPromise)) return { ...words, state };
  return reply.note ? meaningOfWords(reply.note) : { ...words, state: "promised" };
}
