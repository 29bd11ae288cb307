// The hook loads this entry before it knows that there are records, so nothing here may import a parser.
export { findAdrDir } from "./read/find-dir.js";
