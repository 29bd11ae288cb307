import { scrub } from "@askfirst/scrub";
import type { Exchange } from "@askfirst/transcript";

/** An answer as the host reported it. Only the transcript can confirm that a person gave it. */
export interface AnswerEntry {
  type: "answer";
  key: string;
  at: string;
  header: string;
  question: string;
  options: string[];
  /** The whole reply. */
  answer: string;
  picked: string[];
  typed?: string;
  note?: string;
}

/** What became known of an answer. `dropped`: rewound, or not a person's. `revoked` is final. */
export interface MarkEntry {
  type: "mark";
  key: string;
  at: string;
  status: "confirmed" | "dropped" | "revoked";
}

/** A decision of the agent's own. */
export interface OwnEntry {
  type: "own";
  at: string;
  text: string;
  /** The keys of the answers that it rests on. */
  cites: string[];
  evidence?: string;
}

/** Where the conversation's transcript is. */
interface PlaceEntry {
  type: "transcript";
  path: string;
}

export type Entry = AnswerEntry | MarkEntry | OwnEntry | PlaceEntry;

/** Names one question of one call. Unlike `q3`, it does not move when a conversation is rewound. */
export const keyOf = ({ callId, index }: Pick<Exchange, "callId" | "index">) => `${callId}#${index}`;

/** The entry for an answered question, with secrets scrubbed. */
export function answerEntry(exchange: Exchange): AnswerEntry | undefined {
  const { question, answer, at = new Date().toISOString() } = exchange;
  if (!answer) return undefined;
  return {
    type: "answer",
    key: keyOf(exchange),
    at,
    header: scrub(question.header),
    question: scrub(question.text),
    options: question.options.map(({ label }) => scrub(label)),
    answer: scrub(answer.text),
    picked: answer.picked.map(({ label }) => scrub(label)),
    ...(answer.typed && { typed: scrub(answer.typed) }),
    ...(answer.note && { note: scrub(answer.note) }),
  };
}
