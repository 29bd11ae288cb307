import { oneLine, printable } from "@askfirst/scrub";
import { plainText, toCell } from "./cell-text.js";
import {
  columnOf,
  POINT_COLUMNS,
  pointTables,
  UNDECLARED_COLUMNS,
  UNDECLARED_HEADING,
  undeclaredTables,
} from "./columns.js";
import {
  type Document,
  insertBlock,
  lastLine,
  lineText,
  readDocument,
  replaceLines,
  unclosedError,
} from "./document.js";
import { onePerPoint, pointRows, undeclaredRows } from "./rows.js";
import { appendColumn, appendRow, formatTable, headerKey, readTables, type Table, withCell } from "./table.js";
import { type RowUpdate, STATES, type UndeclaredRow } from "./types.js";

const POINT_HEADERS = Object.values(POINT_COLUMNS);
const UNDECLARED_HEADERS = Object.values(UNDECLARED_COLUMNS);
const POINT_FIELDS = ["state", "answeredBy", "when", "landedIn", "backlog"] as const;
const UNDECLARED_FIELDS = ["question", "led", "chosen"] as const;

function pointCell(id: string): string {
  if (!/^[^`|\\[\]]+$/.test(id) || !/[\p{L}\p{N}]/u.test(id) || printable(id).replace(/\s+/g, " ").trim() !== id) {
    throw new Error(`"${oneLine(id, 80)}" cannot be a point's id. Write it like product.personas.`);
  }
  return `\`${id}\``;
}

/** The text of a new ledger, with a pending row for each point. */
export function createLedger(pointIds: string[]): string {
  const rows = [...new Set(pointIds)].map((id) => [pointCell(id), "pending", "-", "-", "-", "-"]);
  return [
    "# Provenance",
    "",
    "Each row is a question that a person has to decide, and what became of it. askfirst fills in a row once",
    "the question is answered. Commit this file, so that the answer holds in later conversations.",
    "",
    "- `pending`: not answered yet.",
    "- `human`: a person answered.",
    "- `provisional`: the agent suggested an answer, and a person will verify it (see the backlog row).",
    "- `inferred`: the agent worked it out without asking.",
    "- `absent`: left as a stub, with nothing guessed.",
    "- `unverified`: nothing shows who decided.",
    "",
    ...formatTable(POINT_HEADERS, rows),
    "",
    `## ${UNDECLARED_HEADING}`,
    "",
    ...formatTable(UNDECLARED_HEADERS, [["-", "-", "-", "-"]]),
    "",
  ].join("\n");
}

/** Adds an empty table, and makes sure that it can be found again. */
function addTable(document: Document, block: string[], find: (tables: Table[]) => Table[], after?: number): string {
  if (document.lines[0]?.includes("\0"))
    throw new Error("The ledger is not UTF-8 text. Save it as UTF-8 and try again.");
  const text = insertBlock(document, block, after);
  if (find(readTables(readDocument(text, "ledger"))).length === 0)
    throw unclosedError(document, "a table to the ledger");
  return text;
}

/** Writes the given cells of a point's row, adding the row, a column or the table where one is missing. */
export function setRow(text: string, row: RowUpdate): string {
  if (!STATES.includes(row.state)) {
    throw new Error(`"${oneLine(String(row.state), 40)}" is no ledger state. Use one of: ${STATES.join(", ")}.`);
  }
  const document = readDocument(text, "ledger");
  const tables = pointTables(readTables(document));
  const rows = tables.flatMap((table) => pointRows(document, table)).filter(({ point }) => point === row.point);
  const [current] = onePerPoint(rows);
  const table = tables.findLast(({ line }) => current && line < current.line) ?? tables[0];
  if (!table) return setRow(addTable(document, formatTable(POINT_HEADERS, []), pointTables), row);

  const cells = new Map<number, string>();
  for (const field of POINT_FIELDS) {
    const value = row[field];
    if (value === undefined || oneLine(value) === (current?.[field] ?? "")) continue;
    const column = columnOf(table, POINT_COLUMNS[field]);
    if (column < 0) return setRow(appendColumn(document, tables, POINT_COLUMNS[field]), row);
    cells.set(column, toCell(value));
  }
  if (!current)
    return appendRow(document, table, cells.set(columnOf(table, POINT_COLUMNS.point), pointCell(row.point)));

  let source = lineText(document, current.line);
  for (const [column, markdown] of cells) source = withCell(source, column, markdown);
  return replaceLines(
    document,
    rows.map(({ line }) => [line, line === current.line ? [source] : []]),
  );
}

function addUndeclaredTable(document: Document): string {
  const table = formatTable(UNDECLARED_HEADERS, []);
  const blocks = document.tree.children;
  const heading = blocks.findIndex(
    (node) => node.type === "heading" && headerKey(plainText(node)) === headerKey(UNDECLARED_HEADING),
  );
  if (heading < 0) return addTable(document, [`## ${UNDECLARED_HEADING}`, "", ...table], undeclaredTables);
  const sectionEnd = blocks.find((_, index) => index >= heading && blocks[index + 1]?.type === "heading");
  return addTable(document, table, undeclaredTables, sectionEnd && lastLine(sectionEnd));
}

/** Records a question that no point declares, unless the same question and answers are there already. */
export function addUndeclared(text: string, row: Pick<UndeclaredRow, "question" | "led" | "chosen">): string {
  const given = UNDECLARED_FIELDS.filter((field) => oneLine(row[field]) !== "");
  if (given.length === 0) return text;
  const document = readDocument(text, "ledger");
  const tables = undeclaredTables(readTables(document));
  const table = tables.at(-1);
  if (!table) return addUndeclared(addUndeclaredTable(document), row);

  const isSame = (held: UndeclaredRow) => UNDECLARED_FIELDS.every((field) => held[field] === oneLine(row[field]));
  if (tables.flatMap(undeclaredRows).some(isSame)) return text;
  const cells = new Map<number, string>();
  for (const field of given) {
    const column = columnOf(table, UNDECLARED_COLUMNS[field]);
    if (column < 0) return addUndeclared(appendColumn(document, tables, UNDECLARED_COLUMNS[field]), row);
    cells.set(column, toCell(row[field]));
  }
  return appendRow(document, table, cells);
}
