export const ENTRY_START = '{"parentUuid"';
export const QUESTION_TOOL = "AskUserQuestion";
