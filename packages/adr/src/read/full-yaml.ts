import { isMap, isNode, isScalar, Lexer, LineCounter, Parser, parseDocument, visit } from "yaml";
import type { Place } from "../record.js";
import { MAX_DEPTH, type Mapping } from "./plain-yaml.js";

/** `yaml` is quadratic in the number of keys. */
const MAX_CHARS = 100_000;

export interface YamlError {
  message: string;
  line: number;
}

/** `yaml` builds its values by recursion, and Node can abort when that fills the stack. */
function isTooDeep(source: string): boolean {
  if ((source.match(/[[{:?-]/g)?.length ?? 0) < MAX_DEPTH) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) return true;
  }
  return false;
}

function parse(source: string, firstLine: number) {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: "error" });
  return { document, lineAt: (offset: number) => lineCounter.linePos(offset).line + firstLine - 1 };
}

/** `source` starts at offset `shift`, on line `firstLine`. */
export function readFullYaml(source: string, shift: number, firstLine: number): Mapping | YamlError {
  if (source.length > MAX_CHARS) return { message: "It is over the limit of 100,000 characters", line: firstLine };
  try {
    if (isTooDeep(source)) return { message: `It is nested over ${MAX_DEPTH} levels deep`, line: firstLine };
    const { document, lineAt } = parse(source, firstLine);
    const [error] = document.errors;
    if (error) return { message: error.message, line: lineAt(Math.min(error.pos[0], source.trimEnd().length)) };
    if (document.contents === null) return { data: {}, places: {} };
    if (!isMap(document.contents)) return { message: "It should hold `key: value` lines", line: firstLine };
    visit(document, {
      Scalar(_, node) {
        // As numbers, 0012 and 1.10 would lose their zeros.
        if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
      },
    });
    const places: [string, Place][] = [];
    for (const { key, value } of document.contents.items) {
      if (!isScalar(key) || !isNode(value) || !value.range || (isScalar(value) && value.value === null)) continue;
      const [start, end] = value.range;
      const length = source.slice(start, end).trimEnd().length;
      places.push([String(key.value), { line: lineAt(start), start: shift + start, end: shift + start + length }]);
    }
    // Through JSON, so that a cached record equals a fresh one.
    return { data: JSON.parse(JSON.stringify(document.toJS())), places: Object.fromEntries(places) };
  } catch (error) {
    return { message: String((error as Error).message).split("\n")[0] ?? "", line: firstLine };
  }
}

/** Gives the line of the value at a path, or of the nearest one above it that exists. */
export function lineFinder(source: string, firstLine: number): (path: PropertyKey[]) => number {
  const { document, lineAt } = parse(source, firstLine);
  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const node = document.getIn(path.slice(0, length), true);
      if (isNode(node) && node.range) return lineAt(node.range[0]);
    }
    return firstLine;
  };
}
