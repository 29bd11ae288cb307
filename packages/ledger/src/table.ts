import type { TableCell, Table as TableNode } from "mdast";
import { DASH, plainText } from "./cell-text.js";
import { type Document, firstLine, insertAfter, isConflicted, lineText, replaceLines } from "./document.js";

export interface Row {
  line: number;
  /** Plain text, and `""` for a dash. */
  cells: string[];
  nodes: TableCell[];
}

export interface Table {
  line: number;
  /** As `headerKey` spells them. */
  headers: string[];
  rows: Row[];
}

/** "Worth declaring?" and "worth_declaring" name the same column. */
export function headerKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, "");
}

/** A row's source in pieces that join back to it: what stands before the cells, the cells, and what follows. */
function splitRow(source: string): { open: string; cells: string[]; close: string } {
  const open = /^[ \t]*\|?/.exec(source)?.[0] ?? "";
  const cells = [""];
  for (const [piece] of source.slice(open.length).matchAll(/\\[\\|]?|\||[^\\|]+/g)) {
    if (piece === "|") cells.push("");
    else cells[cells.length - 1] += piece;
  }
  const closed = cells.length > 1 && /^[ \t]*$/.test(cells.at(-1) ?? "");
  return { open, close: closed ? `|${cells.pop()}` : "", cells };
}

function readTable(document: Document, node: TableNode): Table {
  const [head, ...body] = node.children;
  const headers = head?.children.map((cell) => headerKey(plainText(cell))) ?? [];
  const rows = body.flatMap(({ children: nodes }, index) => {
    const line = firstLine(node) + 2 + index;
    const source = lineText(document, line);
    // GFM also takes prose that touches the table for a row.
    if (isConflicted(document.conflicts, line) || (headers.length > 1 && !source.includes("|"))) return [];
    const written = splitRow(source).cells;
    const cells = nodes.map((cell, column) => {
      const text = plainText(cell);
      return DASH.test(text) && !written[column]?.includes("&#") ? "" : text;
    });
    return [{ line, cells, nodes }];
  });
  return { line: firstLine(node), headers, rows };
}

/** The tables at the top level. One in a quotation, a code block or a comment is an example. */
export function readTables(document: Document): Table[] {
  return document.tree.children.flatMap((node) => (node.type === "table" ? [readTable(document, node)] : []));
}

export const isBlank = (row: Row): boolean => row.cells.every((cell) => cell === "");

export const formatRow = (cells: string[]): string => `| ${cells.join(" | ")} |`;

export function formatTable(headers: string[], rows: string[][]): string[] {
  return [formatRow(headers), `|${"---|".repeat(headers.length)}`, ...rows.map(formatRow)];
}

/** Writes Markdown into one cell of a row's source, inside the cell's own padding. A short row is filled up. */
export function withCell(source: string, column: number, markdown: string): string {
  let { open, cells, close } = splitRow(source);
  while (cells.length <= column) {
    if (close === "") [cells[cells.length - 1], close] = [`${cells.at(-1)} `, "|"];
    cells.push(" - ");
  }
  const old = cells[column] ?? "";
  const start = old.trim() === "" ? Math.min(1, old.length) : old.length - old.trimStart().length;
  cells[column] = old.slice(0, start) + markdown + old.slice(start + old.trim().length);
  // With no pipe before it, a leading "-" or "#" would start a list or a heading and end the table.
  if (column === 0 && !open.endsWith("|") && !/^\p{L}/u.test(markdown)) open += "| ";
  return open + cells.join("|") + close;
}

/** Adds a row of Markdown cells, in the place of a row of dashes if the table has one. */
export function appendRow(document: Document, table: Table, cells: Map<number, string>): string {
  const indent = /^ */.exec(lineText(document, table.line))?.[0] ?? "";
  const text = indent + formatRow(table.headers.map((_, column) => cells.get(column) ?? "-"));
  const placeholder = table.rows.find((row) => isBlank(row) && /^[-–—|\s]*$/.test(lineText(document, row.line)));
  if (placeholder) return replaceLines(document, [[placeholder.line, [text]]]);
  return insertAfter(document, table.rows.at(-1)?.line ?? table.line + 1, [text]);
}

/** Adds a column to each table that lacks it. GFM reads the rows, now one cell short, as blank there. */
export function appendColumn(document: Document, tables: Table[], header: string): string {
  const changes = new Map<number, string[]>();
  for (const { line, headers } of tables.filter((table) => !table.headers.includes(headerKey(header)))) {
    changes.set(line, [withCell(lineText(document, line), headers.length, header)]);
    changes.set(line + 1, [withCell(lineText(document, line + 1), headers.length, "---")]);
  }
  return replaceLines(document, changes);
}
