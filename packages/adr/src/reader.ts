// What the hook needs once a record is touched: the parsers, without the lint, the writers or semver.

export { idKey } from "./ids.js";
export { reviewObstacle } from "./judge/review.js";
export { scopeOf } from "./judge/scope.js";
export { keepsDecision } from "./read/decision.js";
export { isRecordFolder } from "./read/file-name.js";
export { loadCorpus } from "./read/load-corpus.js";
export { parseRecord } from "./read/parse-record.js";
export { recordsNamed } from "./series.js";
