export {
  describeAnswer,
  EXEMPT_BECAUSE,
  type HeldSubject,
  heldSubjects,
  listFor,
  needsAsking,
  questionAbout,
  quotedAnswer,
  type Unanswered,
  whyHeld,
} from "./asking.js";
export { branchOwnFiles } from "./branch-files.js";
export { changeRequests } from "./change-requests.js";
export { type Checkout, checkoutOf, committedTextOf } from "./checkout.js";
export { commandRequests, quoted } from "./command-requests.js";
export { withConditions } from "./conditions.js";
export type { Ground } from "./decide.js";
export { type Decision, decide, decidePoint, isHeld, type Outcome, type Status, type Why } from "./decide.js";
export { decideInConversation, decideWithFacts, type Judged, noteCreated } from "./evidence.js";
export type { FactSources } from "./facts.js";
export {
  closeRequests,
  isAnswered,
  keepOpen,
  type OpenRequest,
  openRequests,
  refusedRequests,
} from "./open-requests.js";
export type { Condition, Doings } from "./request.js";
export { type Change, type Exemption, type Facts, mergeRequests, type Request, type Subject } from "./request.js";
export { requestsIn } from "./requests.js";
export { subjectsNamed } from "./subjects-named.js";
