export { appendLine, writeAtomic } from "./atomic.js";
export { committedText, GitUnavailable, git, gitUser } from "./git.js";
export { type Globs, matchesGlobs } from "./glob-match.js";
export { findWorktree, isInside, type Location, locate, windowsPath } from "./locate.js";
export { sleep, withLock } from "./lock.js";
export { nearestWord } from "./nearest-word.js";
export { formatProblem, type Parsed, type Problem } from "./problem.js";
export { decodeText, errorCode, readText, updateText } from "./text.js";
