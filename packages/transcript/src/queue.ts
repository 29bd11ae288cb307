import type { Words } from "./evidence.js";
import type { DecodedLine } from "./format.js";
import type { Queued, Span, TranscriptIndex } from "./offsets.js";

const MOST_QUEUED = 32;

/**
 * Follows the host's queue, and returns the prompts that the agent has now seen and that have no other line.
 * They wait for the agent's next reply, since until then a line may yet say that a machine sent them.
 */
export function followQueue(
  index: TranscriptIndex,
  { queue, link }: DecodedLine,
  span: Span,
  wordsAt: (span: Span) => Words[],
): Span[] {
  const waiting = index.queued;
  const textOf = ([offset, length]: Queued) => wordsAt([offset, length])[0]?.text ?? "";
  if (queue?.step === "added") {
    if (queue.words.length) index.queued = [...waiting.slice(1 - MOST_QUEUED), [...span, false]];
  } else if (queue) {
    const isMeant = (prompt: Queued) => queue.text === undefined || queue.text.includes(textOf(prompt));
    index.queued = waiting.flatMap((prompt): Queued[] => {
      const [offset, length, delivered] = prompt;
      if ((delivered && queue.step !== "recorded") || !isMeant(prompt)) return [prompt];
      return queue.step === "delivered" ? [[offset, length, true]] : [];
    });
  } else if (link?.role === "reply" && waiting.length) {
    index.queued = waiting.filter(([, , delivered]) => !delivered);
    return waiting.flatMap(([offset, length, delivered]): Span[] => (delivered ? [[offset, length]] : []));
  }
  return [];
}
