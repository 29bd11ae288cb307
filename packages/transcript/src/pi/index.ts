export { piQuestions } from "./questions.js";
export { listPiTranscripts, piFolders } from "./storage.js";
