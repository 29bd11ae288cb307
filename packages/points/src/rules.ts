// Everything here runs without zod or picomatch, for hooks that keep compiled points in a cache.
export { commandSubjects, fitsWildcards } from "./command.js";
export { gatesPath } from "./gates.js";
export { isLayoutOnly, withoutLayout } from "./layout.js";
export {
  type AnswerState,
  answerState,
  bareLabel,
  isApproval,
  isBareAnswerNow,
  namedPoint,
  offersApproval,
  optionState,
} from "./meaning.js";
export { approvalOptions, questionFaults, questionFor } from "./question.js";
export { declares, stubFault } from "./stub.js";
export { candidateSubjects, namesArgument, namesPath, withoutProse } from "./subject.js";
export { type FileChange, loadReaders, subjectsOf } from "./trigger.js";
