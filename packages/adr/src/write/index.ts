export { acceptRecord } from "./accept.js";
export { linkRecord } from "./link.js";
export { escapeInline } from "./markdown.js";
export { migrateRecord } from "./migrate.js";
export { newRecord, type Proposal } from "./new-record.js";
export { fromAnswer } from "./promote.js";
export type { Refusal, Source, WriteContext } from "./read-back.js";
export { supersedeRecord } from "./supersede.js";
