export {
  /** @deprecated Import it from `@askfirst/answers`. */
  ANSWERS_FOLDER,
  /** @deprecated Import it from `@askfirst/answers`. */
  decisionsOf,
  /** @deprecated Import it from `@askfirst/answers`. */
  harvest,
  /** @deprecated Import it from `@askfirst/answers`. */
  isLedger,
  /** @deprecated Import it from `@askfirst/answers`. */
  pointOf,
  /** @deprecated Import it from `@askfirst/answers`. */
  unbackedRows,
  /** @deprecated Import it from `@askfirst/answers`. */
  undeclared,
  /** @deprecated Use `unrevokedExchanges` from `@askfirst/answers`. */
  unrevokedExchanges as standingExchanges,
  /** @deprecated Use `unrevokedWords` from `@askfirst/answers`. */
  unrevokedWords as standingWords,
} from "@askfirst/answers";
export {
  /** @deprecated Import it from `@askfirst/config/light`. */
  type RuleSet,
  /** @deprecated Import it from `@askfirst/config/light`. */
  ruleSetsOf,
} from "@askfirst/config/light";
export {
  /** @deprecated Import it from `@askfirst/core`. */
  currentPause,
  /** @deprecated Import it from `@askfirst/core`. */
  type Fault,
  /** @deprecated Import it from `@askfirst/core`. */
  LONGEST_PAUSE_MS,
  /** @deprecated Import it from `@askfirst/core`. */
  loadPolicy,
  /** @deprecated Import it from `@askfirst/core`. */
  type Pause,
  /** @deprecated Import it from `@askfirst/core`. */
  type Policy,
  /** @deprecated Import it from `@askfirst/core`. */
  setPause,
} from "@askfirst/core";
export {
  /** @deprecated Import it from `@askfirst/decisions`. */
  asExchange,
  /** @deprecated Import it from `@askfirst/decisions`. */
  journalFolder,
  /** @deprecated Import it from `@askfirst/decisions`. */
  journalPath,
} from "@askfirst/decisions";
export {
  /** @deprecated Import it from `@askfirst/transcript`. */
  isLookUp,
  /** @deprecated Import it from `@askfirst/transcript`. */
  isSource,
  /** @deprecated Import it from `@askfirst/transcript`. */
  serverOf,
} from "@askfirst/transcript";
