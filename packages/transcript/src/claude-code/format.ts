import type { Format } from "../format.js";
import { decode, isRoutine } from "./decode.js";
import { ENTRY_START, QUESTION_TOOL } from "./marks.js";
import { claudeCodeExchanges, remarksIn } from "./questions.js";

export const claudeCodeFormat: Format = {
  name: "claude-code",
  entryStart: ENTRY_START,
  decode,
  isRoutine,
  isQuestionTool: (tool) => tool === QUESTION_TOOL,
  exchanges: claudeCodeExchanges,
  remarks: remarksIn,
};
