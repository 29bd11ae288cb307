export { type Attempt, type Rehearsal, rehearse } from "./testing/rehearsal.js";
