import { claudeCodeFormat } from "./claude-code/format.js";
import { codexFormat } from "./codex/index.js";
import { copilotFormat } from "./copilot/index.js";
import type { Format } from "./format.js";
import { geminiFormat } from "./gemini/index.js";
import { opencodeFormat } from "./opencode/index.js";
import { formatAmong, openingIn } from "./opening.js";
import { piFormat } from "./pi/index.js";
import { openIn, type Transcript, type TranscriptOptions } from "./transcript.js";

const SELF_ANNOUNCING = [piFormat, codexFormat, geminiFormat, copilotFormat, opencodeFormat];

/** The format of the transcript at `path`. Claude Code's has no fixed opening, so it is what remains. */
export const detectFormat = (path: string): Format => formatAmong(SELF_ANNOUNCING, path) ?? claudeCodeFormat;

/** `openingIn`, for a transcript in one of this package's formats. */
export const openingOf = (path: string) => openingIn(detectFormat(path), path);

/** `openIn`, for a transcript in one of this package's formats. */
export const openTranscript = (path: string, options: TranscriptOptions = {}): Transcript =>
  openIn(options.format ?? detectFormat(path), path, options);

/** Opens a transcript and reads it to its end. */
export function readTranscript(path: string, options?: TranscriptOptions): Transcript {
  const transcript = openTranscript(path, options);
  transcript.catchUp();
  return transcript;
}
