import { metaAt } from "../judge/fields.js";
import { reviewObstacle } from "../judge/review.js";
import { parseRecord } from "../read/parse-record.js";
import { putField } from "./front-matter.js";
import { firstFaithful, noRecord, type Refusal, type Source, type WriteContext } from "./read-back.js";
import { replaceStatus, withBodyInStep } from "./status.js";
import { wordsFor } from "./wording.js";

/** Turns a draft or proposed record accepted. `by` is written only where a typed record needs a decider or a ratifier. */
export function acceptRecord(source: Source, by: string, context: WriteContext & { now?: Date }): Source | Refusal {
  const { path } = source;
  const { records, vocabulary, now = new Date() } = context;
  const record = parseRecord(path, source.text, vocabulary);
  if (!record) return noRecord(path);
  if (record.status !== "draft" && record.status !== "proposed") {
    const state = record.status ? `is ${record.status}` : "states no known status";
    return { refused: `${path} ${state}. Only a draft or proposed record can be accepted.` };
  }
  const obstacle = reviewObstacle(record);
  if (obstacle) return { refused: `${path} cannot be accepted yet. ${obstacle}` };
  const text = withBodyInStep(source, record, vocabulary, (body) => acceptRecord(body, by, context));
  const provenance = (record.meta.provenance ?? {}) as Record<string, unknown>;
  const restated = wordsFor("accepted", record, records, vocabulary).map((words) => replaceStatus(record, text, words));
  const isTyped = parseRecord(path, restated[0] ?? text, vocabulary)?.dialect === "typed";
  const needsDecider = isTyped && !record.deciders.length;
  const needsRatifier = isTyped && String(provenance.authoredBy).startsWith("agent") && !provenance.ratifiedBy;
  const needsTime = (isTyped || record.meta.review) && !metaAt(record, "review.decidedAt");
  const drafts = restated.map((untimed) => {
    const plain = needsTime ? putField(untimed, "review.decidedAt", now.toISOString().replace(/\.\d+/, "")) : untimed;
    const draft = needsDecider ? putField(plain, "deciders", [by]) : plain;
    return needsRatifier ? putField(draft, "provenance.ratifiedBy", by) : draft;
  });
  const deciders = needsDecider ? [by] : record.deciders;
  return firstFaithful(path, drafts, record, { status: "accepted", deciders }, vocabulary);
}
