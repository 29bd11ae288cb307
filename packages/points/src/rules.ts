// Everything here runs without zod or picomatch, for hooks that keep compiled points in a cache.
export { gatesPath } from "./gates.js";
export { withoutLayout } from "./layout.js";
export { type AnswerState, answerState, bareLabel, isBareAnswerNow, namedPoint, optionState } from "./meaning.js";
export { questionFaults, questionFor } from "./question.js";
export { declares, stubFault } from "./stub.js";
