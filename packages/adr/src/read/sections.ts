import type { Line } from "./lines.js";

export interface Section {
  /** Without its marks. The text before the first heading has none. */
  heading?: Line;
  level: number;
  lines: Line[];
}

const ATX = /^ {0,3}(#{1,6})(?:[ \t\u3000]+|(?=[^\s#!\d]))/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,})\s*$/;

export function sectionsOf(lines: Line[]): Section[] {
  let section: Section = { level: 0, lines: [] };
  const sections = [section];
  const open = (heading: Line, level: number) => {
    section = { heading, level, lines: [] };
    sections.push(section);
  };
  for (const line of lines) {
    const atx = ATX.exec(line.text);
    const above = section.lines.at(-1);
    if (atx) {
      const text = line.text.slice(atx[0].length).trimEnd();
      open({ ...line, text: text.replace(/\s#+$/, ""), start: line.start + atx[0].length }, atx[1]?.length ?? 1);
    } else if (above && UNDERLINE.test(line.text) && isSetext(above, section.lines.at(-2), line)) {
      section.lines.pop();
      open(above, line.text.includes("=") ? 1 : 2);
    } else section.lines.push(line);
  }
  return sections;
}

/** A rule straight under a block of labelled lines is meant as a rule. */
function isSetext(text: Line, before: Line | undefined, underline: Line): boolean {
  if (!text.text.trim() || /^\s*(?:[-*+]\s|[|>])/.test(text.text)) return false;
  return underline.text.includes("=") || !before?.text.trim();
}
