// The guard imports this dynamically, so that a call which it does not gate loads none of it.
export { besideLedgers } from "./ledgers.js";
export { refusal } from "./refusal.js";
export { review } from "./review.js";
export { isExempt } from "./status.js";
