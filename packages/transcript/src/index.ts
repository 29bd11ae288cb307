export { claudeCodeFormat } from "./claude-code/format.js";
export { claudeCodeExchanges, claudeCodeQuestions } from "./claude-code/questions.js";
export { findClaudeCodeTranscript, listClaudeCodeTranscripts, workerTranscripts } from "./claude-code/storage.js";
export type * from "./evidence.js";
export type { DecodedLine, Format, Link } from "./format.js";
export type { TranscriptIndex } from "./offsets.js";
export { openTranscript, readTranscript, type Transcript, type TranscriptOptions } from "./transcript.js";
