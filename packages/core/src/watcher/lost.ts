// A move is judged on the promise that the file lives on, which the rest of an opaque command may break.
import { lstatSync } from "node:fs";
import { isInside, quietly } from "@askfirst/files";
import type { Change } from "../events.js";

/** A file or folder that a command deletes, or moves `to` another place. */
export interface Removal {
  from: string;
  to?: string;
}

export const removalsOf = (changes: Change[]): Removal[] =>
  changes.flatMap(({ action, swept, path, movedTo }) =>
    action === "delete" && !swept ? { from: path, to: movedTo?.path } : [],
  );

/** Whether a file that was only to be moved is now at neither end of its way. */
export function isLostOnTheWay(path: string, removals: Removal[] = []): boolean {
  let end = path;
  for (const { from, to } of removals) {
    if (!isInside(from, end)) continue;
    if (to === undefined) return false;
    end = to + end.slice(from.length);
  }
  return end !== path && ![path, end].some((place) => quietly(() => lstatSync(place)));
}
