import { matchDate } from "./date.js";
import { type Lexicon, labelOf } from "./lexicon.js";
import type { Line } from "./lines.js";
import { type Section, sectionsOf } from "./sections.js";
import { inlineSpan, type Span } from "./span.js";
import { contentOf, lineStatements, type Statement, tableLength, tableStatements } from "./statements.js";
import { matchStatus } from "./status.js";
import { unwrap } from "./unwrap.js";
import type { Label } from "./words/labels.js";

export interface Body {
  heading: Span | undefined;
  /** The most trusted first. */
  statements: Statement[];
}

/** Metadata comes first in a section, so only so many of its lines are read. */
const MAX_LINES = 40;
const BULLET = /^\s*[-*+]\s/;
const INDENTED = /^(?: {4}|\t)/;

const filled = (lines: Line[]) => lines.filter(({ text }) => /[^\s\-*_=]/.test(text)).slice(0, MAX_LINES);

/** Labelled lines and tables, and the lines that are neither. */
function readBlock(all: Line[], lexicon: Lexicon): { statements: Statement[]; others: Line[] } {
  const statements: Statement[] = [];
  const others: Line[] = [];
  const lines = all.filter(({ text }, index) => text.trim() || all[index - 1]?.text.trim()).slice(0, MAX_LINES * 2);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (!line?.text.trim() || (INDENTED.test(line.text) && !BULLET.test(line.text))) continue;
    const rows = tableLength(lines, index);
    const found = rows ? tableStatements(lines.slice(index, index + rows), lexicon) : lineStatements(line, lexicon);
    if (!rows && !found.length) others.push(line);
    index += Math.max(rows - 1, 0);
    const last = found.at(-1);
    if (!rows && last && !last.value.text) found.push(...valuesBelow(line, lines.slice(index + 1), last, lexicon));
    statements.push(...found.filter(({ value }) => value.text));
  }
  return { statements, others };
}

/** The value of a label that stands alone on its line: the list under it, or the next line. */
function valuesBelow(line: Line, below: Line[], statement: Statement, lexicon: Lexicon): Statement[] {
  const indent = (row: Line) => row.text.search(/\S/);
  const rows = filled(below);
  const inList = (row: Line) => BULLET.test(row.text) && (!BULLET.test(line.text) || indent(row) > indent(line));
  const end = rows.findIndex((row) => !inList(row));
  const list = end < 0 ? rows : rows.slice(0, end);
  const values = list.length || BULLET.test(line.text) ? list : rows.slice(0, 1);
  return values
    .filter((row) => !/^[^:：]{1,30}[:：]/.test(row.text) && !/^\s*[-*+] \[ \]/.test(row.text))
    .filter((row) => statement.label === "status" || !lineStatements(row, lexicon).length)
    .map((row) => ({ ...statement, value: contentOf(row) }));
}

/** A section that is not at the top may be about the status of something else, so it has to be plain. */
function statusSection(lines: Line[], early: boolean, lexicon: Lexicon): Statement[] {
  const { statements, others } = readBlock(lines, lexicon);
  const entries = filled(lines)
    .filter((line) => !/^\s*(?:[-*+] \[ \]|\|)/.test(line.text) && !INDENTED.test(line.text))
    .map((line) => ({ line, value: contentOf(line) }))
    .filter(({ value }) => value.text)
    .map((entry) => ({ ...entry, match: matchStatus(entry.value.text, lexicon) }))
    .filter(
      ({ line, match }) =>
        others.includes(line) || (match?.firm && !/^[^\d[]*[:：]\W*(?:n\/a|none)?\W*$/i.test(line.text)),
    );
  const [first] = entries;
  if (!first || statements.some(({ label }) => label === "status")) return statements;
  const firm = entries.filter(({ match }) => match?.firm);
  const dated = firm.flatMap((entry) => {
    const date = matchDate(entry.value.text, lexicon)?.date;
    return date ? [{ entry, date }] : [];
  });
  const latest = dated.length === firm.length ? dated.sort((a, b) => a.date.localeCompare(b.date)).at(-1) : undefined;
  const replaced = firm.find(
    ({ match, value }) => match?.status === "superseded" && /\d/.test(value.text + value.links[0]?.url),
  );
  if (!early) {
    const legend = firm.length > 1 && !latest && !replaced;
    if (legend || !(first.match?.firm || (entries.length === 1 && /^\S+$/.test(first.value.text)))) return [];
  }
  const chosen = replaced ?? latest?.entry ?? (first.match ? first : (firm[0] ?? first));
  const plain = others.filter((line) => !firm.some((entry) => entry.line === line));
  return [{ label: "status", value: chosen.value, dialect: "section" }, ...statements, ...bareDates(plain, lexicon)];
}

/** Lines that hold a date and at most a word or two, such as a weekday. */
function bareDates(lines: Line[], lexicon: Lexicon): Statement[] {
  return lines.slice(0, 3).flatMap((line): Statement[] => {
    const value = /\d{4}/.test(line.text) && line.text.length < 80 ? contentOf(line) : undefined;
    const match = value && matchDate(value.text, lexicon);
    if (!match || value.links.length || value.text.length - (match.to - match.from) > 14) return [];
    return [{ label: "created", value, dialect: "lines" }];
  });
}

function labelledSection(label: Label, lines: Line[], early: boolean, lexicon: Lexicon): Statement[] {
  if (label === "status") return statusSection(lines, early, lexicon);
  if (label === "metadata") return early ? readBlock(lines, lexicon).statements : [];
  const values = filled(lines).filter((line, index) => index === 0 || BULLET.test(line.text));
  // "Data" is a date in three languages and a common heading in English.
  if (label === "date" || label === "created" || label === "updated") {
    return bareDates(values.slice(0, 1), lexicon).map(({ value }) => ({ label, value, dialect: "section" }));
  }
  if (label === "relatesTo" || (label === "title" && !early)) return [];
  return values.map((line) => ({ label, value: contentOf(line), dialect: "section" }));
}

function isTitle({ heading, level }: Section, lexicon: Lexicon): boolean {
  if (!heading || labelOf(heading.text, lexicon)) return false;
  return (
    level === 1 || /^\W*(?:adr|\d{3})/i.test(heading.text) || !/^\W*(?:\d\W*)?(?:context|summary)/i.test(heading.text)
  );
}

/** The title heading, and what the top of the text and its labelled sections state. */
export function readBody(lines: Line[], lexicon: Lexicon): Body {
  const sections = sectionsOf(lines);
  const title = [...sections.slice(1, 4).filter(({ level }) => level === 1), ...sections.slice(1, 2)].find((section) =>
    isTitle(section, lexicon),
  );
  const statements: Statement[] = [];
  let early = true;
  for (const section of sections) {
    const { heading } = section;
    const label = heading && labelOf(heading.text, lexicon);
    if (label) {
      const isStated = !early && statements.some((statement) => statement.label === label);
      if (!isStated) statements.push(...labelledSection(label, unwrap(section.lines, lexicon), early, lexicon));
      continue;
    }
    const inHeading =
      heading && section !== title && /[:：]/.test(heading.text) ? lineStatements(heading, lexicon) : [];
    if (heading && section !== title && !inHeading.length) early = false;
    else if (early || section === title) {
      const block = readBlock(unwrap(section.lines, lexicon), lexicon);
      statements.push(...inHeading, ...block.statements, ...bareDates(block.others, lexicon));
    } else statements.push(...inHeading.filter(({ value }) => matchStatus(value.text, lexicon)?.firm));
  }
  return { heading: title?.heading && inlineSpan(title.heading), statements };
}
