import { type Stats, statSync } from "node:fs";

/** What the disk says of `path`; `undefined` where it is missing or out of reach. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
