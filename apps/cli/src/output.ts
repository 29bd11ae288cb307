import { printable } from "@askfirst/scrub";
import { fitted } from "./fitted.js";

/** Data, on stdout. Control characters are dropped, since much of it is other people's text. */
export function print(text: string): void {
  process.stdout.write(`${fitted(printable(text), process.stdout.columns)}\n`);
}

/** The columns that text is laid out for. */
export const width = () => Math.max(40, Math.min(process.stdout.columns || 80, 100));

export function progress(text: string): void {
  process.stderr.write(`${fitted(printable(text), process.stderr.columns)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these raw, and a terminal would act on them.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${escaped}\n`);
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The first few of `items`, and how many more there are. */
export const firstOf = (items: string[], most = 5) =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
