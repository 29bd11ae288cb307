import { basename } from "node:path";
import { claudeCodeFormat } from "./claude-code/format.js";
import { codexFormat } from "./codex/index.js";
import { copilotFormat } from "./copilot/index.js";
import type { Format } from "./format.js";
import { geminiFormat } from "./gemini/index.js";
import { firstEntries } from "./lines.js";
import { piFormat } from "./pi/index.js";

const SELF_ANNOUNCING = [piFormat, codexFormat, geminiFormat, copilotFormat];
const OPENING_LINES = 3;

/** The format of the transcript at `path`. Claude Code's has no fixed opening, so it is what remains. */
export function detectFormat(path: string): Format {
  const opening = firstEntries(path, OPENING_LINES);
  return SELF_ANNOUNCING.find((format) => opening.some((entry) => format.recognizes?.(entry))) ?? claudeCodeFormat;
}

/** The id by which hooks know the conversation at `path`, and the folder that it started in, where its opening says. */
export function openingOf(path: string): { id: string; cwd?: string } {
  const format = detectFormat(path);
  const entry = firstEntries(path, OPENING_LINES).find((first) => format.recognizes?.(first));
  const { id, cwd } = (entry && format.opening?.(entry)) ?? {};
  return { id: id || basename(path, ".jsonl"), cwd };
}
