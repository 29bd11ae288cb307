import type { Nodes } from "mdast";
import { plainText } from "./cell-text.js";
import { columnOf, POINT_COLUMNS, UNDECLARED_COLUMNS } from "./columns.js";
import { type Document, descendants } from "./document.js";
import { headerKey, isBlank, type Row, type Table } from "./table.js";
import { type LedgerRow, STATES, type UndeclaredRow } from "./types.js";

/** Leaves out placeholders, and the second header that a union merge can put among the rows. */
function dataRows(table: Table): Row[] {
  const repeatsHeader = (row: Row) => table.headers.every((key, column) => key === headerKey(row.cells[column] ?? ""));
  const isRule = (row: Row) => row.cells.every((cell) => /^:?-{3,}:?$|^$/.test(cell)) && row.cells.join("").length > 3;
  return table.rows.filter((row) => !isBlank(row) && !repeatsHeader(row) && !isRule(row));
}

function linkTarget(document: Document, node: Nodes): string | undefined {
  if (node.type === "linkReference") {
    const found = document.tree.children.find(
      (each) => each.type === "definition" && each.identifier === node.identifier,
    );
    return found?.type === "definition" ? found.url : undefined;
  }
  if (node.type !== "link") return undefined;
  const label = plainText(node);
  return [label, `http://${label}`, `mailto:${label}`].includes(node.url) ? undefined : node.url;
}

/** The cell's text with its links' targets, or undefined when it has none. */
function linkedText(document: Document, cell: Nodes): string | undefined {
  if (![...descendants(cell)].some((node) => linkTarget(document, node))) return undefined;
  return plainText(cell, (node) => {
    const target = linkTarget(document, node);
    return !target ? undefined : /^https?:\/\//i.test(target) ? target : `${plainText(node)} (${target})`;
  });
}

/** Every row of the table, repeated points included. */
export function pointRows(document: Document, table: Table): LedgerRow[] {
  return dataRows(table).map(({ cells, nodes, line }) => {
    const cell = (header: string) => cells[columnOf(table, header)] ?? "";
    const stateText = cell(POINT_COLUMNS.state);
    const reference = nodes[columnOf(table, POINT_COLUMNS.backlog)];
    return {
      point: cell(POINT_COLUMNS.point).replace(/^\[([^[\]]+)\]$/, "$1"),
      state: STATES.find((state) => state === stateText.toLowerCase()),
      stateText,
      answeredBy: cell(POINT_COLUMNS.answeredBy),
      when: cell(POINT_COLUMNS.when),
      landedIn: cell(POINT_COLUMNS.landedIn),
      backlog: (reference && linkedText(document, reference)) ?? cell(POINT_COLUMNS.backlog),
      line,
    };
  });
}

export function undeclaredRows(table: Table): UndeclaredRow[] {
  return dataRows(table).map(({ cells, line }) => {
    const cell = (header: string) => cells[columnOf(table, header)] ?? "";
    const { question, led, chosen, worthDeclaring } = UNDECLARED_COLUMNS;
    return {
      question: cell(question),
      led: cell(led),
      chosen: cell(chosen),
      worthDeclaring: cell(worthDeclaring),
      line,
    };
  });
}

/** Only a date that starts with its year is unambiguous; any other counts as the oldest. No zone means UTC. */
function timeOf(when: string): number {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?/.exec(
    when,
  );
  if (!parts) return 0;
  const [, year, month = "", day = "", time = "00:00", zone = "Z"] = parts;
  return Date.parse(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}T${time}${zone}`) || 0;
}

const progress = ({ state }: LedgerRow) => (state === undefined ? 0 : state === "pending" ? 1 : 2);

/** A union merge keeps both branches' rows. An answer beats none, then the latest wins, then the last. */
export function onePerPoint(rows: LedgerRow[]): LedgerRow[] {
  const winners = new Map<string, LedgerRow>();
  for (const row of rows) {
    const held = winners.get(row.point);
    const lead = held ? progress(row) - progress(held) || timeOf(row.when) - timeOf(held.when) : 0;
    if (row.point !== "" && lead >= 0) winners.set(row.point, row);
  }
  return [...winners.values()];
}
