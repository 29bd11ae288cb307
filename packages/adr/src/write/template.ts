import { posix } from "node:path";
import { isTemplate } from "../read/file-name.js";
import { readFrontMatter } from "../read/front-matter.js";
import { type Lexicon, labelOf } from "../read/lexicon.js";
import { proseLines } from "../read/lines.js";
import { sectionsOf } from "../read/sections.js";
import { putField } from "./front-matter.js";

export interface Blanks {
  id: string;
  title: string;
  /** The title as the corpus's headings have it, if it has records. */
  heading: string | undefined;
  plainHeading: string;
  number: string | undefined;
  status: string;
  date: string;
}

/** Of several, the nearest, then the one with the plainest name: `adr-template.md` before `adr-template-bare.md`. */
export function templateAmong(files: string[]): string | undefined {
  const depth = (path: string) => path.split("/").length;
  const length = (path: string) => posix.basename(path).length;
  return files.filter(isTemplate).sort((a, b) => depth(a) - depth(b) || length(a) - length(b))[0];
}

const NUMBER =
  /^(\[?(?:ADR[-_ #]*)?)([[{<]*(?:NUMBER|[Nn]umber|N{1,5}|n{3,5}|0*[Xx]{1,5}|0+|#{2,}|ID|id)[\]}>]*)(\]?(?: *[.:：–—-] +|(?<=ADR.*) +))/;
const LABELLED = /^(\s*(?:[-*+>] +)?\|? *[*_]*([^:：|*_]{1,30})[*_]* *([:：|])[*_]* *)/;

function headingFor(model: string, { heading, plainHeading, number }: Blanks): string {
  const [, before, blank = "", after] = NUMBER.exec(model) ?? [];
  if (heading || !number || before === undefined) return heading ?? plainHeading;
  return before + (/number/i.test(blank) && !before ? BigInt(number) : number) + after + plainHeading;
}

/** The template with its title, status and date filled in. Its guidance stays for the author. */
export function fillTemplate(template: string, blanks: Blanks, lexicon: Lexicon): string {
  const front = readFrontMatter(template);
  const lines: (string | undefined)[] = template.split("\n");
  const values: Record<string, string> = { status: blanks.status, date: blanks.date, created: blanks.date };
  const valueFor = (name: string) => values[labelOf(name, lexicon) ?? ""];
  const sections = sectionsOf(proseLines(template, front.bodyStart, front.bodyLine - 1));
  const title = sections.find(({ level }) => level === 1)?.heading;
  if (title) lines[title.line] = lines[title.line]?.replace(title.text, () => headingFor(title.text, blanks));
  for (const [index, { heading, lines: own }] of sections.entries()) {
    const fields = own.flatMap(({ text, line }) => {
      const [, lead, name = "", mark] = LABELLED.exec(text) ?? [];
      const hardBreak = lines[line]?.endsWith("  ") ? "  " : "";
      const value = valueFor(name);
      return value ? { line, text: `${lead?.replace(/(?<=\S)$/, " ")}${value}${mark === "|" ? " |" : hardBreak}` } : [];
    });
    const value = heading && valueFor(heading.text);
    if (value && !fields.some(({ text }) => text.includes(value))) {
      for (const { line } of own) lines[line] = undefined;
      lines[(own[0]?.line ?? heading.line + 1) - 1] += `\n\n${value}\n`;
    }
    if (value || index < 3) for (const { line, text } of fields) lines[line] = text;
  }
  const stated: Record<string, string> = { id: blanks.id, title: blanks.title };
  return Object.keys(front.data).reduce(
    (text, key) => {
      const value = stated[key] ?? valueFor(key);
      return value ? putField(text, key, labelOf(key, lexicon) === "status" ? value.toLowerCase() : value) : text;
    },
    lines.filter((line) => line !== undefined).join("\n"),
  );
}

/** The template from its first section that holds no metadata. */
export function templateSections(template: string, lexicon: Lexicon): string | undefined {
  const { bodyStart, bodyLine } = readFrontMatter(template);
  const first = sectionsOf(proseLines(template, bodyStart, bodyLine - 1)).find(
    ({ heading, level }) => heading && level > 1 && !labelOf(heading.text, lexicon),
  )?.heading;
  return first && `\n\n${template.split("\n").slice(first.line).join("\n").trimEnd()}\n`;
}
