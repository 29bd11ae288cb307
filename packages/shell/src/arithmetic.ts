import type { Machine } from "./machine.js";
import { substituteCommand } from "./subshells.js";
import { type ArithmeticExpression, parse } from "./syntax.js";
import { setValues, setVariable, variableText } from "./variables.js";
import { expandPart, joinPieces } from "./words.js";

type Value = bigint | undefined;

const BINARY: Record<string, (a: bigint, b: bigint) => Value | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b ? a / b : undefined),
  "%": (a, b) => (b ? a % b : undefined),
  "**": (a, b) => (b >= 0 && b < 64 ? a ** b : undefined),
  "<<": (a, b) => a << (b & 63n),
  ">>": (a, b) => a >> (b & 63n),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

function apply(operator: string, a: Value, b: Value): Value {
  const result = a === undefined || b === undefined ? undefined : BINARY[operator]?.(a, b);
  return result === undefined ? undefined : BigInt.asIntN(64, BigInt(result));
}

function store(m: Machine, target: ArithmeticExpression, value: Value): Value {
  const [, name, rest] = (target.type === "ArithmeticWord" && /^([a-z_]\w*)(\[.*)?$/is.exec(target.value)) || [];
  if (!name) m.opaque("arithmetic assigns to an unknown name");
  else if (rest) setValues(m, name, undefined);
  else setVariable(m, name, value?.toString());
  return value;
}

/** Evaluates an operand only if `runs`, which may be unknown. */
function conditionally(m: Machine, runs: boolean | undefined, node: ArithmeticExpression): Value {
  if (runs === undefined) m.perhaps("possible", () => evaluate(m, node));
  return runs ? evaluate(m, node) : undefined;
}

function binary(m: Machine, { operator, left, right }: Extract<ArithmeticExpression, { type: "ArithmeticBinary" }>) {
  if (operator === "=") return store(m, left, evaluate(m, right));
  const a = evaluate(m, left);
  if (operator === "&&" || operator === "||") {
    const runs = a === undefined ? undefined : (a !== 0n) === (operator === "&&");
    const b = conditionally(m, runs, right);
    return apply("!=", runs === false ? a : b, 0n);
  }
  const b = evaluate(m, right);
  if (operator === ",") return b;
  return operator in BINARY ? apply(operator, a, b) : store(m, left, apply(operator.slice(0, -1), a, b));
}

function unary(m: Machine, { operator, operand, prefix }: Extract<ArithmeticExpression, { type: "ArithmeticUnary" }>) {
  const value = evaluate(m, operand);
  if (operator === "!") return apply("==", value, 0n);
  if (operator === "~") return apply("^", value, -1n);
  if (operator.length === 1) return apply(operator, 0n, value);
  const next = store(m, operand, apply(operator.slice(1), value, 1n));
  return prefix ? next : value;
}

/** bash pastes an expansion in as text, so only a lone number or name keeps the shape of the expression. */
function pasted(m: Machine, text: string | undefined): Value {
  const value = evaluateText(m, text);
  return /^\s*-?\w*\s*$/.test(text ?? "") ? value : undefined;
}

export function evaluate(m: Machine, node: ArithmeticExpression | undefined): Value {
  if (!node) return 0n;
  return m.budget.nested(() => {
    switch (node.type) {
      case "ArithmeticBinary":
        return binary(m, node);
      case "ArithmeticUnary":
        return unary(m, node);
      case "ArithmeticGroup":
        return evaluate(m, node.expression);
      case "ArithmeticTernary": {
        const test = evaluate(m, node.test);
        const consequent = conditionally(m, test === undefined ? undefined : test !== 0n, node.consequent);
        return conditionally(m, test === undefined ? undefined : test === 0n, node.alternate) ?? consequent;
      }
      case "ArithmeticCommandExpansion":
        return pasted(m, substituteCommand(m, node.script));
      default: {
        const pieces = node.parts?.flatMap((part) => expandPart(m, part, true));
        if (pieces) return pasted(m, joinPieces(m, pieces));
        const name = /^\$\{?([a-z_]\w*)\}?$/i.exec(node.value)?.[1];
        if (name) return pasted(m, variableText(m, name));
        if (/\$\(|`|\+\+|--|=/.test(node.value)) m.opaque("arithmetic that may run code");
        return /^\w+$/.test(node.value) ? evaluateText(m, node.value) : undefined;
      }
    }
  });
}

export function evaluateText(m: Machine, source: string | undefined): Value {
  const text = source?.trim();
  if (text === undefined) return undefined;
  if (/^(0|[1-9]\d{0,17}|0x[\da-f]{1,15}|)$/i.test(text)) return BigInt(text);
  if (/^0[0-7]{1,20}$/.test(text)) return BigInt(`0o${text}`);
  if (/^[a-z_]\w*$/i.test(text)) return m.budget.nested(() => evaluateText(m, variableText(m, text)));
  if (/^\w+$/.test(text)) return undefined;
  m.budget.spend(text.length / 20);
  const { commands, errors } = parse(`((${text}))`);
  const node = commands[0]?.command;
  return node?.type === "ArithmeticCommand" && !errors?.length ? evaluate(m, node.expression) : undefined;
}
