export { outsideChanges, trackedDeletes } from "./files.js";
export { generatedEdits } from "./generated.js";
export { programRuns } from "./programs.js";
export { secretReads } from "./secret-reads.js";
export { toolCalls } from "./tools.js";
