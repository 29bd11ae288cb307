export { type OpencodeLine, opencodeFormat, opencodeQuestions } from "./format.js";
export { listOpencodeTranscripts, opencodeData, opencodeTranscript } from "./storage.js";
