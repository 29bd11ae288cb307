export { type Claim, claimsOf } from "./ask/claims.js";
export { askGuard } from "./ask/guard.js";
export { type OpenQuestion, openQuestions } from "./ask/open-questions.js";
export { whyOpen } from "./ask/refusal.js";
export { type Standing, standingOf } from "./ask/standing.js";
export { builtInGuards } from "./built-in.js";
export { type Fault, loadPolicy, type Policy } from "./policy.js";
export { protectGuard } from "./protect/guard.js";
