import { readFullYaml, type YamlError } from "./full-yaml.js";
import { type Mapping, readPlainYaml } from "./plain-yaml.js";

export interface FrontMatter extends Mapping {
  /** The YAML, and the line that it starts on. */
  source: string;
  line: number;
  bodyStart: number;
  bodyLine: number;
  error?: YamlError;
}

const OPENING = /^\uFEFF?(?:[ \t]*\r?\n){0,5}---[ \t]*\r?\n/;
const CLOSING = /(?<=\n)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/g;
const KEYED = /^[\p{L}"'][\p{L}\d_ "'-]{0,60}:(?:\s|$)/mu;

const lineCount = (text: string) => text.split("\n").length;

/** A text without front matter gives an empty one. */
export function readFrontMatter(text: string): FrontMatter {
  const none = { data: {}, places: {}, source: "", line: 1, bodyStart: text.startsWith("\uFEFF") ? 1 : 0, bodyLine: 1 };
  const opening = OPENING.exec(text)?.[0];
  if (!opening) return none;
  const line = lineCount(opening);
  CLOSING.lastIndex = opening.length;
  const closing = CLOSING.exec(text);
  if (!closing) {
    if (KEYED.exec(text.slice(opening.length))?.index !== 0) return none;
    return { ...none, error: { message: "It has no closing `---` line", line: line - 1 } };
  }
  const source = text.slice(opening.length, closing.index);
  const read = readPlainYaml(source, opening.length, line) ?? readFullYaml(source, opening.length, line);
  const frame = { source, line, bodyStart: closing.index + closing[0].length, bodyLine: line + lineCount(source) };
  if ("data" in read) return { ...frame, ...read };
  // Two rules with prose between them are no front matter.
  return KEYED.test(source) ? { ...none, ...frame, error: read } : none;
}
