import { posix } from "node:path";
import { printable } from "@askfirst/scrub";
import { idKey } from "../ids.js";
import { today } from "../judge/fields.js";
import { readFileName } from "../read/file-name.js";
import { lexiconOf } from "../read/lexicon.js";
import type { AdrRecord } from "../record.js";
import { asMarkdown, seriesIn, unreadIn } from "../series.js";
import { nameForm, nextName } from "./file-name.js";
import { bodyStart, lineEnding, putField, type Value } from "./front-matter.js";
import { escapeInline, formAt } from "./markdown.js";
import { firstFaithful, type Refusal, type Source, type WriteContext } from "./read-back.js";
import { statesInBody } from "./status.js";
import { fillTemplate, templateAmong, templateSections } from "./template.js";
import { casedLike, commonest, ENGLISH, wordingOf, wordsFor } from "./wording.js";

export interface Proposal {
  title: string;
  now: Date;
  /** Proposed, unless given. */
  status?: "proposed" | "draft";
  /** Markdown for the context, the decision and the consequences. */
  sections?: string[];
  /** More front matter, for a corpus that is typed. */
  fields?: Record<string, Value>;
}

interface Model {
  record: AdrRecord;
  text: string;
}

const withFields = (text: string, fields: Record<string, Value>) =>
  Object.entries(fields).reduce((draft, [key, value]) => putField(draft, key, value), text);

/** What the model's heading has before its title, such as "ADR-007: ", with the new number in it. */
function headingLead({ record, text }: Model, number: string | undefined): string {
  const [, before = "", digits, after] =
    /^# +([^\d\n]{0,40}?)(\d+)(\]?(?: *[.:：–—-])? +)/m.exec(text.slice(bodyStart(text))) ?? [];
  if (!number || !digits || Number(digits) !== Number(/\d+$/.exec(record.id)?.[0])) return "";
  return before + (digits.startsWith("0") ? number : BigInt(number)) + after;
}

/** The status and the date, laid out as the model has them. */
function metadata({ record, text }: Model, values: { status: string; date: string }): string {
  const { status, date } = record.places;
  if (!status) return "";
  const stated = [{ place: status, value: values.status }];
  // A date in the tail of the status is no field of its own.
  const hasOwnDate =
    date &&
    date.start >= bodyStart(text) &&
    /[\n·•|]/.test(text.slice(Math.min(date.end, status.end), Math.max(date.start, status.start)));
  if (hasOwnDate) stated.push({ place: date, value: values.date });
  let block = "";
  let previous = "";
  for (const { place, value } of stated.sort((a, b) => a.place.start - b.place.start)) {
    const { start, before, after, isRow, hasLabel } = formAt(text, place);
    const above = text.slice(0, start).replaceAll("\r", "");
    const kind = isRow ? "row" : hasLabel && /^\s*[-*+] /.test(before) ? "item" : "";
    const joins = kind && kind === previous;
    const tableHead = /(?:^|\n)( *\|.*\n *\|.*\n)(?: *\|.*\n)*$/.exec(above)?.[1];
    const heading = /(?:^|\n)(#{2,6} .*|.+\n-{2,} *)\n\s*$/.exec(above)?.[1];
    const opening = joins
      ? ""
      : isRow
        ? (tableHead ?? "| | |\n| --- | --- |\n")
        : heading && !hasLabel
          ? `${heading.trim()}\n\n`
          : "";
    block += `${joins ? "\n" : "\n\n"}${opening}${before}${value}${after}`;
    previous = kind;
  }
  if (hasOwnDate) return block;
  const { before, after, hasLabel } = formAt(text, status);
  if (!hasLabel) return `\n\nDate: ${values.date}${block}`;
  return `${block}${previous ? "\n" : "\n\n"}${before.replace(/\p{L}+(?: \p{L}+)*/u, "Date")}${values.date}${after}`;
}

/** The three usual sections, each under the model's own heading where it has a like one. */
function body(headings: string[], sections: string[], model = ""): string {
  const own = [...model.matchAll(/^## +(.*\S)/gm)].map(([, heading = ""]) => heading);
  const like = (name: string) =>
    own.find(
      (heading) =>
        heading.startsWith(name) && /^(s| and problem statement| outcome)?$/i.test(heading.slice(name.length)),
    );
  return `${headings.map((name, index) => `\n\n## ${like(name) ?? name}${sections[index] ? `\n\n${sections[index]}` : ""}`).join("")}\n`;
}

/**
 * A proposed record with the corpus's next name, from the folder's template or else in its commonest dialect.
 * `others` are the corpus's, and `read` gives the text of a file.
 */
export function newRecord(
  proposal: Proposal,
  context: WriteContext & { dir: string; others?: string[]; read(path: string): string | undefined },
): (Source & { id: string }) | Refusal {
  const { records, vocabulary } = context;
  const { status: opening = "proposed" } = proposal;
  const title = printable(proposal.title.replace(/[\t-\r\x85\u2028\u2029]+/g, " "))
    .replace(/ +/g, " ")
    .trim();
  if (!title) return { refused: 'A record needs a title, such as "Use Postgres".' };
  const everything = [...unreadIn(context).map(({ id, path }) => ({ id, path: asMarkdown(path) })), ...records];
  const seriesOf = seriesIn(everything);
  const taken = everything.filter(({ path }) => seriesOf(path) === seriesOf(posix.join(context.dir, "new.md")));
  if (everything.length && !taken.length) {
    const folders = [...new Set(everything.map(({ path }) => seriesOf(path)))];
    return {
      refused: `Each subfolder of ${context.dir} has its own numbers. Name one with --dir: ${folders.join(", ")}.`,
    };
  }
  const form = commonest(taken.map(nameForm))[0];
  const isInForm = (record: (typeof taken)[number]) => nameForm(record) === form;
  const series = records.filter(isInForm);
  const { name, number } = nextName(title, proposal.now, taken.filter(isInForm), taken);
  const path = posix.join(context.dir, name);
  const file = readFileName(path);
  const id = file?.id ?? file?.stem;
  if (!id) return { refused: `${path} would be taken for an index or a template. Choose another title.` };
  const rival = taken.find((record) => idKey(record.id) === idKey(id));
  if (rival)
    return { refused: `The next id, ${id}, is taken by ${rival.path}. Give that record the id of its file name.` };

  const dialect = commonest(series.map((record) => record.dialect).filter((found) => found !== "none"))[0];
  const alike = series.filter((record) => record.dialect === (dialect ?? "none"));
  const record =
    alike.findLast(({ status, date }) => status && date) ?? alike.findLast(({ status }) => status) ?? alike.at(-1);
  const model = record && { record, text: context.read(record.path) ?? "" };
  const date = today(proposal.now);
  // A template guides an author, and a proposal with sections has been written already.
  const templatePath = proposal.sections ? undefined : templateAmong(context.others ?? []);
  const template = (templatePath && context.read(templatePath)) || "";
  const blank = template.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lexicon = lexiconOf(vocabulary);
  const rest =
    templateSections(blank, lexicon) ??
    body(((record && wordingOf(record, records)) ?? ENGLISH).headings, proposal.sections ?? [], model?.text);
  const lead = model ? headingLead(model, number) : "";
  const heading = `# ${lead}${escapeInline(title)}`;
  const drafts: string[] = [];
  if (blank.trim()) {
    const [status = opening] = record ? wordsFor(opening, record, records, vocabulary) : [casedLike("Any", opening)];
    const blanks = {
      id,
      title,
      heading: model && heading.slice(2),
      plainHeading: escapeInline(title),
      number,
      status,
      date,
    };
    const page = fillTemplate(blank, blanks, lexicon);
    // What the template has no place for goes into its front matter, or under its title.
    const withLines = (lines: string) => page.replace(/^# .*/m, (line) => `${line}\n\n${lines}`);
    if (bodyStart(page)) drafts.push(page, withFields(page, { date }), withFields(page, { status: opening, date }));
    else
      drafts.push(
        page,
        withLines(`Date: ${date}`),
        withLines(`Status: ${status}`),
        withLines(`Date: ${date}\n\nStatus: ${status}`),
      );
  }
  if (model && dialect !== "typed") {
    const words = wordsFor(opening, model.record, records, vocabulary);
    const pages = words.map((status) =>
      statesInBody(model.record, model.text)
        ? heading + metadata(model, { status, date }) + rest
        : withFields(heading + rest, { ...("title" in model.record.meta && { title }), status, date }),
    );
    drafts.push(...pages, ...pages.map((page) => putField(page, "title", title)));
  }
  // A title that looks like numbering may survive only in typed front matter.
  const version = record ? record.meta.schemaVersion : "0.1.0";
  const typed = { ...(typeof version === "string" && { schemaVersion: version }), id, title, status: opening, date };
  drafts.push(withFields(heading + rest, { ...typed, ...proposal.fields }));
  const eol = lineEnding(model?.text ?? template);
  const meant = {
    id,
    title,
    status: opening,
    date,
    supersededBy: null,
    supersedes: [],
    ...(template && { relatesTo: [] }),
  };
  const result = firstFaithful(
    path,
    drafts.map((draft) => draft.replaceAll("\n", eol)),
    undefined,
    meant,
    vocabulary,
  );
  return "refused" in result ? result : { ...result, id };
}
