import { oneLine } from "@askfirst/scrub";
import type { List } from "mdast";
import { plainText, toCell } from "./cell-text.js";
import {
  type Document,
  firstLine,
  insertAfter,
  insertBlock,
  lastLine,
  lineText,
  readDocument,
  unclosedError,
} from "./document.js";
import { findBacklogItem } from "./find-backlog-item.js";
import { appendRow, formatTable, readTables, type Table } from "./table.js";

const ID_HEADERS = ["id", "key", "ref", "reference", "ticket", "#", "no", "nr"];
const TITLE_HEADERS = ["title", "intent", "task", "summary", "item", "todo", "story", "issue", "what"];
// These also head the legends and glossaries that stand next to a backlog, so alone they prove nothing.
const VAGUE_TITLE_HEADERS = ["description", "name", "details"];
const STARTS_WITH_ID = /^\[?(?:[A-Z]+-\w|#\d)/;
const CLOSED_SECTION = /^[^\p{L}]*(?:done|closed|completed?|finished|shipped|archived?|dropped|legend|contents)\b/iu;

function isInOpenSection({ tree }: Document, line: number): boolean {
  let closedDepth = Number.POSITIVE_INFINITY;
  for (const node of tree.children) {
    if (node.type !== "heading" || firstLine(node) > line || node.depth > closedDepth) continue;
    closedDepth = CLOSED_SECTION.test(plainText(node)) ? node.depth : Number.POSITIVE_INFINITY;
  }
  return closedDepth === Number.POSITIVE_INFINITY;
}

function firstColumn(table: Table, headers: string[], except?: number): number | undefined {
  return headers.map((header) => table.headers.indexOf(header)).find((column) => column >= 0 && column !== except);
}

/** Where the id and the title go, or undefined for a table that is no backlog. */
function backlogColumns(table: Table): { id: number; title: number } | undefined {
  // A header in another language still shows its id column by what stands in it.
  const holdsIds = table.rows[0]?.cells.findIndex((cell) => STARTS_WITH_ID.test(cell) && !cell.includes(" ")) ?? -1;
  const id = firstColumn(table, ["id"]) ?? (holdsIds >= 0 ? holdsIds : firstColumn(table, ID_HEADERS));
  const title = firstColumn(table, TITLE_HEADERS, id);
  if (id === undefined) return title === undefined ? undefined : { id: title, title };
  return {
    id,
    title: title ?? firstColumn(table, VAGUE_TITLE_HEADERS, id) ?? Math.min(id + 1, table.headers.length - 1),
  };
}

function appendListItem(document: Document, list: List, words: string): string {
  const last = list.children.at(-1) ?? list;
  const marker = /^\s*(?:[-*+]|\d+[.)])/.exec(lineText(document, firstLine(last)))?.[0] ?? "-";
  const next = marker.replace(/\d+/, (number) => String(Number(number) + 1));
  const box = list.children.some((item) => typeof item.checked === "boolean") ? "[ ] " : "";
  return insertAfter(document, lastLine(last), [...(list.spread ? [""] : []), `${next} ${box}${words}`]);
}

function withItem(document: Document, id: string, title: string): string {
  const both = `${id}: ${title}`;
  for (const table of readTables(document).filter(({ line }) => isInOpenSection(document, line))) {
    const columns = backlogColumns(table);
    if (!columns) continue;
    const cells = new Map([[columns.id, id]]).set(columns.title, columns.title === columns.id ? both : title);
    return appendRow(document, table, cells);
  }

  const lists = document.tree.children
    .filter((node) => node.type === "list")
    .filter((list) => isInOpenSection(document, firstLine(list)));
  const holdsTasks = (list: List) =>
    list.children.some((item) => typeof item.checked === "boolean" || STARTS_WITH_ID.test(plainText(item)));
  const list = lists.find(holdsTasks) ?? lists.at(-1);
  if (list) return appendListItem(document, list, both);

  const heading = isInOpenSection(document, document.lines.length) ? [] : ["# To verify", ""];
  return insertBlock(document, [...heading, ...formatTable(["ID", "Title"], [[id, title]])]);
}

/** Adds an item in the shape that the backlog has, unless its id is there. `undefined` starts a new file. */
export function addBacklogItem(text: string | undefined, item: { id: string; title: string }): string {
  const id = oneLine(item.id);
  if (!/[\p{L}\p{N}]/u.test(id)) throw new Error("A backlog item needs an id, such as ASK-product.personas.");
  if (text !== undefined && findBacklogItem(text, id)) return text;
  if (text?.includes("\0")) throw new Error("The backlog is not UTF-8 text. Save it as UTF-8 and try again.");
  const document = readDocument(text ?? "# Backlog\n", "backlog");
  const result = withItem(document, toCell(id), toCell(item.title));
  if (!findBacklogItem(result, id)) throw unclosedError(document, `${id} to the backlog`);
  return result;
}
