// Evaluates the expressions that spell a path: literals, variables, joins and path objects.
import { wordPath } from "../../spelling.js";
import { under } from "./paths.js";
import type { Token } from "./tokens.js";

export interface Value {
  text: string;
  /** A path object, whose methods act on the disk. `"a".replace(…)` does not. */
  isPath: boolean;
}

export type Variables = Map<string, Value | undefined>;

const MAKES_PATH = /^((pathlib\.)?(Posix)?Path|Pathname(\.new)?)$/;
const JOINS = /^(str|os\.path\.(join|abspath)|path\.(join|resolve)|File\.join)$/;
const MAX_TOKENS = 4000;
export const MAX_PATH_TOKENS = 60;
const MAX_PATH = 4096;

/** Splits at top-level commas, up to the closing bracket or, without brackets, the end of the statement. */
export function readList(
  tokens: Token[],
  start: number,
  bracketed: boolean,
  most = MAX_TOKENS,
): { items: Token[][]; next: number } {
  const items: Token[][] = [[]];
  let depth = 0;
  for (let at = start; at < start + most; at++) {
    const token = tokens[at];
    if (!token) return { items, next: at };
    if (/^[([{]$/.test(token.text)) depth++;
    if (/^[)\]}]$/.test(token.text) && --depth < 0) return { items, next: at + 1 };
    if (depth === 0 && !bracketed && /^[\n;]$/.test(token.text)) return { items, next: at };
    if (depth === 0 && token.text === ",") items.push([]);
    else if (token.text !== "\n") items.at(-1)?.push(token);
  }
  return { items: items.slice(0, -1), next: tokens.length };
}

/** Reads `a.b.c`, where `require("a")` stands for `a`. */
export function readName(tokens: Token[], start: number): { name: string; next: number } {
  const required = tokens[start]?.text === "require" && tokens[start + 3]?.text === ")" && tokens[start + 2]?.literal;
  let name = required ? required.replace("node:", "").replace("/", ".") : (tokens[start]?.text ?? "");
  let next = start + (required ? 4 : 1);
  for (; tokens[next]?.text === "." && /^\w/.test(tokens[next + 1]?.text ?? ""); next += 2)
    name += `.${tokens[next + 1]?.text}`;
  return { name, next };
}

export function readValue(tokens: Token[], at: number, variables: Variables): { value?: Value; next: number } {
  const { text = "", literal } = tokens[at] ?? {};
  if (literal !== undefined) return { value: { text: literal, isPath: false }, next: at + 1 };
  const variable = variables.get(text);
  if (variable) return { value: variable, next: at + 1 };
  const { name, next } = text === "(" ? { name: "", next: at } : readName(tokens, at);
  if (tokens[next]?.text !== "(" || !(text === "(" || MAKES_PATH.test(name) || JOINS.test(name))) return { next };

  const list = readList(tokens, next + 1, true, MAX_PATH_TOKENS);
  if (list.next > next + 1 + MAX_PATH_TOKENS) return { next };
  const parts = list.items.map((item) => evaluate(item, variables));
  if (text === "(") return parts.length === 1 && parts[0] ? { value: parts[0], next: list.next } : { next };
  const texts = parts.map((part) => part?.text);
  if (texts.includes(undefined)) return { next };
  const joined = /^(path|File)\.join$/.test(name) ? wordPath.join(...(texts as string[])) : texts.reduce(under);
  return { value: { text: joined ?? "", isPath: MAKES_PATH.test(name) }, next: list.next };
}

export function evaluate(tokens: Token[] | undefined, variables: Variables): Value | undefined {
  if (!tokens || tokens.length > MAX_PATH_TOKENS) return undefined;
  let { value, next } = readValue(tokens, 0, variables);
  while (value && next < tokens.length) {
    const operator = tokens[next]?.text;
    const right = readValue(tokens, next + 1, variables);
    if (!right.value) return undefined;
    if (operator === "/") value = { text: under(value.text, right.value.text) ?? "", isPath: true };
    else if ((operator === "+" || operator === ".") && !value.isPath)
      value = { text: value.text + right.value.text, isPath: false };
    else return undefined;
    next = right.next;
  }
  return value && value.text.length <= MAX_PATH ? value : undefined;
}
