import type { Conversation } from "@askfirst/transcript";

export const NO_CONVERSATION: Conversation = {
  exchanges: () => [],
  words: () => [],
  completedCalls: () => [],
  firstCall: () => [],
  hasResult: () => false,
  overdue: () => [],
};
