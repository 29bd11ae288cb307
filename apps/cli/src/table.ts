import stringWidth from "string-width";
import { inertLine } from "./findings.js";

/** Rows as aligned columns. */
export function columns(rows: string[][], indent = "  "): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")))) ?? [];
  const padded = (cell: string, column: number) => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => indent + row.map(padded).join("  ").trimEnd()).join("\n");
}

/** Rows on a line each, whatever their cells hold. */
export const table = (rows: string[][], indent = "") =>
  columns(
    rows.map((row) => row.map(inertLine)),
    indent,
  );
