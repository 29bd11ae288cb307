export { codexQuestions } from "./questions.js";
export { codexRecent } from "./recent.js";
export { codexHome, findCodexTranscript, listCodexTranscripts } from "./storage.js";
