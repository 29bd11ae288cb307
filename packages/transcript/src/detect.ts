import type { Format } from "./format.js";
import * as formats from "./formats.js";
import { formatAmong, openingIn } from "./opening.js";
import { openIn, type Transcript, type TranscriptOptions } from "./transcript.js";

/** The format of the transcript at `path`. Claude Code's has no fixed opening, so it is what remains. */
export const detectFormat = (path: string): Format =>
  formatAmong(Object.values(formats), path) ?? formats.claudeCodeFormat;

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
