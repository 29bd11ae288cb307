export { copilotFormat } from "./format.js";
export { copilotQuestions } from "./questions.js";
export { copilotHome, findCopilotTranscript, latestCopilotDialog, listCopilotTranscripts } from "./storage.js";
