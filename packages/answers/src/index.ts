export {
  type Answer,
  type AnswerState,
  hasExpired,
  inOrder,
  isAccepted,
  isDecided,
  isFromOutside,
  isLasting,
  oldestFirst,
} from "./answer.js";
export {
  ANSWERS_FOLDER,
  answerFileText,
  answerId,
  type DamagedFile,
  fileOfAnswer,
  readAnswerFile,
} from "./answer-file.js";
export { cluesIn, cluesTo } from "./clues.js";
export { type Disowned, disown, disownedAnywhere, disownedAt, reinstate, signatureOf } from "./disowned.js";
export { answerOfRow, LedgerUnread, rowsIn } from "./from-ledger.js";
export { noteTurnEnd, withOrder } from "./from-message.js";
export { answersIn, conversationAnswers, pointOf } from "./from-transcript.js";
export { answerOf, giveAnswer, type Said } from "./give.js";
export { idsWithRows, isCheckedOutElsewhere, isLedger } from "./ledger-file.js";
export { type GatedCall, noteCall, noteSet } from "./notes.js";
export { type Recorded, recordAnswers, worktreesReached } from "./record.js";
export { answersForRows } from "./record-rows.js";
export { answerFilesIn, committedAnswers, committedRows, givenHere, worktreeAnswers } from "./recorded.js";
export { type Meaning, meaningOf } from "./reply.js";
export { answersNamed, revokeAnswers } from "./revoke.js";
export { revokeDecision } from "./revoke-decision.js";
export type { Rules, Session, Workspace } from "./session.js";
export { conversationUnder } from "./session.js";
export { isUse, noteRan, noteUse, type Spender, withSpending } from "./spending.js";
export { type Contradiction, contradictionsIn, latestByTopic } from "./succession.js";
export { unbackedRows } from "./unbacked-rows.js";
export { harvest, undeclared } from "./undeclared.js";
export { decisionsOf, readableConversation, unrevokedExchanges, unrevokedWords } from "./unrevoked.js";
