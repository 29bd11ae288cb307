export { geminiExchanges, geminiQuestions } from "./questions.js";
export { geminiRunningCall } from "./running.js";
export { geminiHomes, geminiTranscripts, geminiWorkerTranscripts } from "./storage.js";
