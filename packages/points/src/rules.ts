// Everything here runs without zod or picomatch, for hooks that keep compiled points in a cache.

export {
  /** @deprecated Import it from `@askfirst/files`. */
  fitsWildcards,
} from "@askfirst/files";
export { ACTIONS, type Action, DEFAULT_BRANCH } from "./actions.js";
export { commandSubjects } from "./command.js";
export { gatesPath } from "./gates.js";
export { isLayoutOnly, withoutLayout } from "./layout.js";
export {
  type AnswerState,
  answerState,
  bareLabel,
  hasTag,
  isApproval,
  isBareAnswerNow,
  isPromise,
  namedPoint,
  offersApproval,
  optionState,
  WHOLE_POINT,
  withoutMarks,
} from "./meaning.js";
export { approvalOptions, questionFaults, questionFor } from "./question.js";
export { dependencyName, sameDependency } from "./readers/dependency-name.js";
export { withRegexTimeLimit } from "./regex-time-limit.js";
export { isSecretFile } from "./secret-files.js";
export { shownName } from "./shown-name.js";
export { declares, stubFault } from "./stub.js";
export {
  candidateSubjects,
  namesArgument,
  namesFile,
  namesPath,
  namesSetApart,
  plainText,
  soleFolder,
  withoutProse,
} from "./subject.js";
export {
  codeSpan,
  digestOfNames,
  findList,
  HANDFUL,
  listText,
  type SubjectList,
  type SubjectSet,
  setOf,
} from "./subject-list.js";
export { contentKey, type FileChange, loadReaders, type Match, matchesOf, subjectsOf } from "./trigger.js";
export { expressionOf } from "./user-regex.js";
