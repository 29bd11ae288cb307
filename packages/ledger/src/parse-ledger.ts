import { oneLine } from "@askfirst/scrub";
import { missingColumns, POINT_COLUMNS, pointTables, UNDECLARED_COLUMNS, undeclaredTables } from "./columns.js";
import { type Document, firstLine, lastLine, lineText, readDocument } from "./document.js";
import { orPastLimit } from "./limits.js";
import { onePerPoint, pointRows, undeclaredRows } from "./rows.js";
import { formatRow, readTables, type Table } from "./table.js";
import { type Ledger, type LedgerProblem, type LedgerRow, STATES } from "./types.js";

function conflictProblems({ conflicts, tree }: Document): LedgerProblem[] {
  const code = tree.children.filter((node) => node.type === "code");
  return conflicts
    .filter(({ first, last }) => !code.some((node) => firstLine(node) < first && last < lastLine(node)))
    .map(({ first, last }) => ({
      line: first,
      message: `Unresolved merge conflict: lines ${first} to ${last} are not read. Keep the right rows and delete the markers.`,
    }));
}

function strayRowProblems(document: Document): LedgerProblem[] {
  return document.tree.children
    .filter((node) => node.type === "paragraph" && /^\s*\|.*\|.*\|/.test(lineText(document, firstLine(node))))
    .map((node) => ({
      line: firstLine(node),
      message:
        "This row is in no table, so it is not read. Remove the blank line above it, or give its header a |---| line with as many cells.",
    }));
}

function columnProblems(table: Table, columns: Record<string, string>): LedgerProblem[] {
  return missingColumns(table, Object.values(columns)).map((header) => ({
    line: table.line,
    message: `The table has no "${header}" column. Its header should be: ${formatRow(Object.values(columns))}`,
  }));
}

function rowProblems({ point, state, stateText, line }: LedgerRow): LedgerProblem[] {
  if (point === "") return [{ line, message: "This row names no point. Put the point's id in its Point cell." }];
  if (state !== undefined) return [];
  const found = stateText === "" ? "no state" : `the unknown state "${oneLine(stateText, 40)}"`;
  return [{ line, message: `${oneLine(point, 80)} has ${found}. Use one of: ${STATES.join(", ")}.` }];
}

function readLedger(text: string): Ledger {
  if (text.slice(0, 8).includes("\0")) {
    const message = "The file is not UTF-8 text (UTF-16, perhaps). Save it as UTF-8.";
    return { rows: [], undeclared: undefined, problems: [{ line: 1, message }] };
  }
  const document = readDocument(text, "ledger");
  const tables = readTables(document);
  const points = pointTables(tables);
  const undeclared = undeclaredTables(tables);
  const rows = points.flatMap((table) => pointRows(document, table));
  const problems = [
    ...conflictProblems(document),
    ...strayRowProblems(document),
    ...points.flatMap((table) => columnProblems(table, POINT_COLUMNS)),
    ...undeclared.flatMap((table) => columnProblems(table, UNDECLARED_COLUMNS)),
    ...rows.flatMap(rowProblems),
  ];
  if (points.length === 0) {
    const message = `The table of points is missing. Add one with the header: ${formatRow(Object.values(POINT_COLUMNS))}`;
    problems.push({ line: 1, message });
  }
  return {
    rows: onePerPoint(rows),
    undeclared: undeclared.length > 0 ? undeclared.flatMap(undeclaredRows) : undefined,
    problems: problems.sort((a, b) => a.line - b.line),
  };
}

/** Reads both tables of a provenance ledger. What is wrong with the file comes back in `problems`. */
export function parseLedger(text: string): Ledger {
  return orPastLimit(
    () => readLedger(text),
    ({ line, message }) => ({ rows: [], undeclared: undefined, problems: [{ line, message }], unread: message }),
  );
}
