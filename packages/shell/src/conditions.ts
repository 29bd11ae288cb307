import { evaluateText } from "./arithmetic.js";
import type { Machine } from "./machine.js";
import { compilePattern, matches } from "./pattern.js";
import type { Word } from "./program.js";
import type { Status } from "./state.js";
import type { TestExpression, WordNode } from "./syntax.js";
import { expandPattern, expandText } from "./words.js";

type Truth = boolean | undefined;

export function negate(status: Status): Truth {
  return typeof status === "boolean" ? !status : undefined;
}

function unary(m: Machine, operator: Word, operand: Word): Truth {
  if (operand === undefined) return undefined;
  if (operator === "-n" || operator === "-z") return (operand === "") === (operator === "-z");
  if (operator !== "-e" && operator !== "-f" && operator !== "-d") return undefined;
  const path = m.locate(operand);
  // A branch is dropped only on the word of the disk itself, never on a prediction.
  if (path === undefined || !m.filesKnown || /^\/(dev|proc)\/|\/\.git\b|\/$|\.\./.test(operand + path))
    return undefined;
  if (!m.files.isUntouched(path)) return undefined;
  const kind = operand === "" ? undefined : m.files.kind(path);
  return operator === "-e" ? kind !== undefined : kind === (operator === "-d" ? "folder" : "file");
}

function compare(operator: Word, a: bigint | undefined, b: bigint | undefined): Truth {
  if (a === undefined || b === undefined) return undefined;
  const results = { "-eq": a === b, "-ne": a !== b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b };
  return new Map<Word, boolean>(Object.entries(results)).get(operator);
}

/** The result of `test` with these arguments. */
export function testWords(m: Machine, args: Word[]): Truth {
  const [first, second, third] = args;
  if (args.includes(undefined) || args.length > 4) return undefined;
  if (args.length < 2) return Boolean(first);
  if (args.length === 3 && /^[=!]?=$/.test(second ?? "")) return (first === third) === (second !== "!=");
  if (first === "!") return negate(testWords(m, args.slice(1)));
  if (args.length === 2) return unary(m, first, second);
  const number = (text = "") => (/^-?\d{1,18}$/.test(text) ? BigInt(text) : undefined);
  return args.length === 3 ? compare(second, number(first), number(third)) : undefined;
}

export function matchesWord(m: Machine, text: Word, word: WordNode): Truth {
  const source = expandPattern(m, word);
  if (source === "*") return true;
  const pattern = compilePattern(source, m.budget);
  if (!pattern || text === undefined || m.shell.options.has("nocasematch")) return undefined;
  return matches(pattern, text, m.budget);
}

function logical(m: Machine, operands: readonly TestExpression[], decisive: boolean): Truth {
  let unsure = false;
  for (const operand of operands) {
    let truth: Truth;
    m.perhaps(unsure ? "possible" : "certain", () => {
      truth = testExpression(m, operand);
    });
    if (truth === decisive) return decisive;
    unsure ||= truth === undefined;
  }
  return unsure ? undefined : !decisive;
}

/** The result of `[[ … ]]`. */
export function testExpression(m: Machine, node: TestExpression): Truth {
  switch (node.type) {
    case "TestGroup":
      return m.budget.nested(() => testExpression(m, node.expression));
    case "TestNot": {
      const truth = testExpression(m, node.operand);
      return node.negations.length % 2 ? negate(truth) : truth;
    }
    case "TestLogical":
      return logical(m, node.operands, node.operator === "||");
    case "TestUnary":
      return unary(m, node.operator, expandText(m, node.operand));
    default: {
      const left = expandText(m, node.left);
      if (node.operator === "!=") return negate(matchesWord(m, left, node.right));
      if (/^==?$/.test(node.operator)) return matchesWord(m, left, node.right);
      const right = expandText(m, node.right);
      if (!/^-(eq|ne|[lg][te])$/.test(node.operator)) return undefined;
      return compare(node.operator, evaluateText(m, left), evaluateText(m, right));
    }
  }
}
