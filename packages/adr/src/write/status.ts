import { parseRecord } from "../read/parse-record.js";
import type { AdrRecord, Vocabulary } from "../record.js";
import { bodyStart, putField, splice } from "./front-matter.js";
import type { Source } from "./read-back.js";

export const statesInBody = (record: AdrRecord, text: string) => (record.places.status?.start ?? -1) >= bodyStart(text);

export function replaceStatus(record: AdrRecord, text: string, words: string): string {
  const place = record.places.status;
  return place ? splice(text, place.start, place.end, words) : putField(text, "status", words);
}

/** A migrated record states its status twice. This edits the body's too, so that the page does not contradict itself. */
export function withBodyInStep(
  { path, text }: Source,
  before: AdrRecord,
  vocabulary: Vocabulary | undefined,
  edit: (body: Source, record: AdrRecord) => Source | object,
): string {
  const start = bodyStart(text);
  if (!start || statesInBody(before, text)) return text;
  const body = { path, text: text.slice(start) };
  const record = parseRecord(path, body.text, vocabulary);
  if (!record?.status || record.status !== before.status) return text;
  const edited = edit(body, record);
  return "text" in edited ? text.slice(0, start) + edited.text : text;
}
