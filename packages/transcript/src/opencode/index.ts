export { type OpencodeLine, opencodeQuestions } from "./format.js";
export { listOpencodeTranscripts, opencodeData, opencodeTranscript } from "./storage.js";
