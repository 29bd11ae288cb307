import { idKey } from "../ids.js";
import { referencesOf } from "../judge/relations.js";
import { parseRecord } from "../read/parse-record.js";
import type { AdrRecord } from "../record.js";
import { lineEnding, putField, splice } from "./front-matter.js";
import { formAt, linkTo } from "./markdown.js";
import { firstFaithful, noRecord, type Refusal, type Source, type WriteContext } from "./read-back.js";
import { replaceStatus, statesInBody, withBodyInStep } from "./status.js";
import { casedLike, ENGLISH, wordingOf, wordsFor } from "./wording.js";

function leadsTo(from: string, to: string, records: AdrRecord[]): boolean {
  const successors = new Map<string, string[]>();
  for (const { record, field, target } of referencesOf(records)) {
    if (!target || !field.startsWith("supersede")) continue;
    const [old, next] = field === "supersedes" ? [target, record] : [record, target];
    successors.set(old.path, [...(successors.get(old.path) ?? []), next.path]);
  }
  const later = new Set([from]);
  for (const path of later) for (const next of successors.get(path) ?? []) later.add(next);
  return later.has(to);
}

function labels(
  name: "supersedes" | "supersededBy",
  record: AdrRecord,
  { records, vocabulary }: WriteContext,
): string[] {
  const own = wordingOf(record, records)?.[name];
  return [...new Set([...(own ? [own] : []), ...(vocabulary?.labels?.[name] ?? []), ENGLISH[name]])];
}

/** Fills a blank such as "Superseded by: N/A", if the record has one. */
function fillBlank(text: string, label: string, link: string): string[] {
  const name = label.replace(/[^\p{L}\p{N}]/gu, ".");
  const blank = new RegExp(
    `^([-*_|> \\t]*${name}[*_ ]*[:|][*_ \\t]*?[ \\t]*)(?:n/?a|none|[-–—])(?=[*_ \\t|]*\\r?$)`,
    "imu",
  );
  return blank.test(text) ? [text.replace(blank, (_, lead) => lead + link)] : [];
}

/** Adds a field under the status, in the status's own form. */
function addField(record: AdrRecord | undefined, text: string, label: string, link: string): string[] {
  if (!record?.places.status) return [];
  const { end, before, after, hasLabel, isRow } = formAt(text, record.places.status);
  const line = hasLabel ? before.replace(/\p{L}+(?: \p{L}+)*/u, () => label) + link + after : `${label}: ${link}`;
  const isListed = hasLabel && (isRow || /^\s*[-*+] /.test(before));
  return [splice(text, end, end, lineEnding(text).repeat(isListed ? 1 : 2) + line)];
}

function markSuperseded(source: Source, successor: AdrRecord, context: WriteContext): Source | Refusal {
  const { path } = source;
  const { records, vocabulary } = context;
  const record = parseRecord(path, source.text, vocabulary);
  if (!record) return noRecord(path);
  const text = withBodyInStep(source, record, vocabulary, (body) => markSuperseded(body, successor, context));
  const link = linkTo(successor, path);
  const restated = wordsFor("superseded", record, records, vocabulary).map((words) =>
    replaceStatus(record, text, words),
  );
  const drafts: string[] = [];
  if (statesInBody(record, text)) {
    const written = text.slice(record.places.status?.start, record.places.status?.end);
    for (const label of labels("supersededBy", record, context)) {
      drafts.push(
        ...restated.flatMap((draft) => fillBlank(draft, label, link)),
        replaceStatus(record, text, `${casedLike(written, label)} ${link}`),
        ...restated.flatMap((draft) => addField(parseRecord(path, draft, vocabulary), draft, label, link)),
      );
    }
  }
  drafts.push(...restated.map((draft) => putField(draft, "supersededBy", successor.id)));
  // "Accepted, supersedes ADR-3" loses the meaning of its tail, so that moves to a field of its own.
  const earlier = record.supersedes.map((id) => (/^\d+$/.test(id) ? `ADR-${id}` : id)).join(", ");
  for (const draft of earlier && statesInBody(record, text) ? [...drafts] : []) {
    drafts.push(...addField(parseRecord(path, draft, vocabulary), draft, ENGLISH.supersedes, earlier));
  }
  return firstFaithful(path, drafts, record, { status: "superseded", supersededBy: successor.id }, vocabulary);
}

function markSuccessor({ path, text }: Source, old: AdrRecord, context: WriteContext): Source | Refusal {
  const record = parseRecord(path, text, context.vocabulary);
  if (!record) return noRecord(path);
  const link = linkTo(old, path);
  const inBody = (statesInBody(record, text) ? labels("supersedes", record, context) : []).flatMap((label) => [
    ...fillBlank(text, label, link),
    ...addField(record, text, label, link),
  ]);
  const supersedes = [...record.supersedes, old.id];
  const drafts = [text, ...inBody, putField(text, "supersedes", [old.id]), putField(text, "supersedes", supersedes)];
  return firstFaithful(path, drafts, record, { supersedes }, context.vocabulary);
}

/** Writes a supersession into both records. The successor keeps its status. */
export function supersedeRecord(
  old: Source,
  successor: Source,
  context: WriteContext,
): { old: Source; successor: Source } | Refusal {
  const from = parseRecord(old.path, old.text, context.vocabulary);
  const to = parseRecord(successor.path, successor.text, context.vocabulary);
  if (!from || !to) return noRecord(from ? successor.path : old.path);
  if (idKey(from.id) === idKey(to.id)) return { refused: `${from.id} cannot supersede itself. Name two records.` };
  if (from.status === "superseded" || from.supersededBy) {
    const by = from.supersededBy ? ` by ${from.supersededBy}` : "";
    return { refused: `${from.id} is already superseded${by}. Supersede the record that replaced it.` };
  }
  if (leadsTo(to.path, from.path, context.records)) {
    return { refused: `${from.id} already replaces ${to.id}, so this would make a cycle. Start a new record instead.` };
  }
  const marked = markSuperseded(old, to, context);
  if ("refused" in marked) return marked;
  const linked = markSuccessor(successor, from, context);
  if ("refused" in linked) return linked;
  const written = [marked, linked].flatMap(({ path, text }) => parseRecord(path, text, context.vocabulary) ?? []);
  const all = [...written, ...context.records.filter(({ path }) => path !== from.path && path !== to.path)];
  const astray = referencesOf(all).find(
    ({ record, field, id, target }) =>
      written.includes(record) &&
      field.startsWith("supersede") &&
      written.some((one) => idKey(one.id) === idKey(id)) &&
      !written.some((one) => one === target),
  );
  if (!astray) return { old: marked, successor: linked };
  return {
    refused: `In ${astray.record.path}, the id ${astray.id} would mean ${astray.target?.path}. Put the successor in the same folder.`,
  };
}
