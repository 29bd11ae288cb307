import { headerKey, type Table } from "./table.js";

export const POINT_COLUMNS = {
  point: "Point",
  state: "State",
  answeredBy: "Answered by",
  when: "When",
  landedIn: "Landed in",
  backlog: "Backlog row",
};

export const UNDECLARED_COLUMNS = {
  question: "Question asked",
  led: "Which answer led",
  chosen: "What was chosen",
  worthDeclaring: "Worth declaring?",
};

export const UNDECLARED_HEADING = "Questions this run asked that no point declares";

/** The column's index, or -1. */
export function columnOf(table: Table, header: string): number {
  return table.headers.indexOf(headerKey(header));
}

export function missingColumns(table: Table, headers: string[]): string[] {
  return headers.filter((header) => columnOf(table, header) < 0);
}

/** Of the tables with the required columns, those that lack the fewest others: a summary is not the ledger. */
function bestTables(tables: Table[], columns: Record<string, string>, required: string[]): Table[] {
  const candidates = tables.filter((table) => missingColumns(table, required).length === 0);
  const lacks = (table: Table) => missingColumns(table, Object.values(columns)).length;
  const fewest = Math.min(...candidates.map(lacks));
  return candidates.filter((table) => lacks(table) === fewest);
}

export function pointTables(tables: Table[]): Table[] {
  return bestTables(tables, POINT_COLUMNS, [POINT_COLUMNS.point, POINT_COLUMNS.state]);
}

export function undeclaredTables(tables: Table[]): Table[] {
  return bestTables(tables, UNDECLARED_COLUMNS, [UNDECLARED_COLUMNS.question]);
}
