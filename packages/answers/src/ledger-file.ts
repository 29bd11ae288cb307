import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Change, committedText } from "@askfirst/files";
import type { Point } from "@askfirst/points";
import type { Rules } from "./session.js";

export function isLedger({ file, ignoreCase }: Pick<Change, "file" | "ignoreCase">, { config }: Rules): boolean {
  const ledger = config?.ask?.ledger;
  return ignoreCase ? file.toLowerCase() === ledger?.toLowerCase() : file === ledger;
}

/** HEAD has the file and the disk lacks it, as in a sparse checkout. A new one in its place would lose every row. */
export function isCheckedOutElsewhere(root: string, file: string): boolean {
  return !existsSync(join(root, file)) && committedText(root, `./${file}`) !== undefined;
}

/** The points that the ledger has a row for. An approval is asked each time, so a row could say nothing of it. */
export const idsWithRows = (points: Pick<Point, "id" | "kind">[]) =>
  points.filter(({ kind }) => kind === "choice").map(({ id }) => id);

export function localDate(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
