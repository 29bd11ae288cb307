export { copilotQuestions } from "./questions.js";
export { copilotHome, findCopilotTranscript, latestCopilotDialog, listCopilotTranscripts } from "./storage.js";
