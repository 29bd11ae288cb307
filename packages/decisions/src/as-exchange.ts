import type { Exchange } from "@askfirst/transcript";
import type { Decision } from "./decisions.js";

/** A journalled decision, as the transcript would have shown it. */
export function asExchange({
  key = "",
  header = "",
  options = [],
  picked = [],
  typed,
  note,
  at,
  ...decision
}: Decision): Exchange {
  const labelled = (labels: string[]) => labels.map((label) => ({ label, description: "" }));
  return {
    kind: "exchange",
    callId: key.slice(0, key.lastIndexOf("#")),
    index: Number(key.slice(key.lastIndexOf("#") + 1)),
    question: { header, text: decision.question, options: labelled(options), multiSelect: picked.length > 1 },
    outcome: "answered",
    answer: { text: decision.answer, picked: labelled(picked), typed, note },
    offset: 0,
    at,
  };
}
