export { type Combined, combine, idOf, type Written } from "./combine.js";
export { inWords } from "./in-words.js";
export { INSTRUCTION_FILES, learn } from "./learn.js";
export { type InstructionFile, type Learned, propose } from "./propose.js";
