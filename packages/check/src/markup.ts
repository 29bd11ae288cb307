// GitHub's Markdown, in which other people's text stays text.
import { codeSpan } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";

const TEXT_CHARS = 400;
// The tables of one summary have to fit in a GitHub comment, which holds 65,536 characters.
const TABLE_CHARS = 12_000;
const SYNTAX = /[\\`*_~[\]<>&|@#$]|[.:][\p{L}\p{N}/+-]|gh-\d/iu;

export const code = (text: string) => oneLine(text, TEXT_CHARS).replace(/.+/, codeSpan);

/** GitHub finds mentions and links after it has read the escapes, but never in code. So such words become code. */
export const prose = (text: string) =>
  oneLine(text, TEXT_CHARS).replace(/\S+/g, (word) => (SYNTAX.test(word) ? codeSpan(word) : word));

// Renderers disagree on whether a backslash can cancel the escape of a pipe, so the two are kept apart.
const cell = (text: string) => text.replaceAll("\\|", "\\ |").replaceAll("|", "\\|");

export function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
  let size = 0;
  const shown = lines.filter((line) => {
    size += line.length + 1;
    return size <= TABLE_CHARS;
  });
  const rest = lines.length - shown.length;
  return shown.join("\n") + (rest ? `\n\nAnd ${rest} more, which \`--json\` lists.` : "");
}

/** Lines to copy. In a code block, a command is no command. */
export function block(lines: string[]): string {
  const text = lines.map((line) => line.replace(/[\r\n]+/g, " ")).join("\n");
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export const link = (label: string, url = "") => (/^https?:\/\/[\w.:/#-]+$/.test(url) ? `[${label}](${url})` : label);
