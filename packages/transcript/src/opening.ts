import { basename } from "node:path";
import type { Format } from "./format.js";
import { firstEntries } from "./lines.js";

const OPENING_LINES = 3;

/** The format that recognizes the opening of the transcript at `path`. */
export function formatAmong(formats: Format[], path: string): Format | undefined {
  const opening = firstEntries(path, OPENING_LINES);
  return formats.find((format) => opening.some((entry) => format.recognizes?.(entry)));
}

const FOLDER_LINES = 20;

/** The first working folder that the early lines name, for a recording whose calls name none. */
export function firstFolderIn(path: string): string | undefined {
  return firstEntries(path, FOLDER_LINES).flatMap(({ cwd }) => (typeof cwd === "string" && cwd) || [])[0];
}

/** The id by which hooks know the conversation at `path`, and the folder that it started in, where its opening says. */
export function openingIn(format: Format, path: string): { id: string; cwd?: string } {
  const entry = firstEntries(path, OPENING_LINES).find((first) => format.recognizes?.(first));
  const { id, cwd } = (entry && format.opening?.(entry)) ?? {};
  return { id: id || basename(path, ".jsonl"), cwd };
}
