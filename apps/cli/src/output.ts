import { printable } from "@askfirst/scrub";

/** Data, on stdout. Control characters are dropped, since much of it is other people's text. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function progress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these raw, and a terminal would act on them.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${escaped}\n`);
}

/** Rows as aligned columns. */
export function columns(rows: string[][], indent = "  "): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => `${indent}${line(row).trimEnd()}`).join("\n");
}
