import { evaluateText } from "./arithmetic.js";
import { type Piece, separators } from "./fields.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { prepareRewrite } from "./rewrites.js";
import type { ParameterExpansionPart, ParameterOperation } from "./syntax.js";
import { getVariable, setVariable, subscript } from "./variables.js";
import { expandOperand, expandText, joinPieces } from "./words.js";

type Reference = Pick<ParameterExpansionPart, "parameter"> & Partial<ParameterExpansionPart>;
type Operation<Type> = Extract<ParameterOperation, { type: Type }>;
/** None when unset; `undefined` when unknown. */
type Values = Word[] | undefined;

function lookUp(m: Machine, { parameter, index }: Reference): Values {
  const { positional, counted, status } = m.shell;
  if (parameter === "@" || parameter === "*") return counted ? positional.slice(1) : undefined;
  if (parameter === "#") return counted ? [String(positional.length - 1)] : undefined;
  if (parameter === "?") return status === true ? ["0"] : undefined;
  if (/^\d+$/.test(parameter)) {
    const at = Number(parameter);
    return !counted && positional.slice(1, at + 1).includes(undefined) ? undefined : positional.slice(at, at + 1);
  }
  const { values } = getVariable(m, parameter);
  if (index?.text === "@" || index?.text === "*") return values?.filter(() => true);
  // zsh counts from 1, and also takes ranges, and characters out of a string.
  if (index && m.under("zsh")) return undefined;
  const at = index ? subscript(m, index, values?.length) : 0;
  return at === undefined ? undefined : values?.slice(at, at + 1).filter(() => true);
}

/** The pieces that stand in for the value, or `undefined` where the value itself is used. */
function fallBack(m: Machine, reference: Reference, operation: Operation<"Default">, values: Values, quoted: boolean) {
  const { operator, operand } = operation;
  const expand = (): Piece[] => {
    const pieces = expandOperand(m, operand, quoted).map((piece) => ({ ...piece, splits: !piece.quoted }));
    if (operator.endsWith("="))
      setVariable(m, reference.parameter, reference.index ? undefined : joinPieces(m, pieces));
    return quoted && !pieces.length ? [{ text: "", quoted }] : pieces;
  };
  if (!values || values.includes(undefined)) {
    m.perhaps("possible", expand);
    return [{ text: undefined, quoted }];
  }
  const absent = !values.length || (operator.startsWith(":") && values.join(" ") === "");
  if (absent === operator.endsWith("+")) return undefined;
  const pieces = expand();
  return operator.endsWith("?") ? [{ text: undefined, quoted }] : pieces;
}

function slice(m: Machine, { offset, length }: Operation<"Slice">, values: Values, many: boolean): Values {
  const from = evaluateText(m, expandText(m, offset));
  const count = length ? evaluateText(m, expandText(m, length)) : Number.POSITIVE_INFINITY;
  if (!values || from === undefined || count === undefined || (!many && values.includes(undefined))) return undefined;
  const items = many ? values : [...(values[0] ?? "")];
  const start = Number(from) + (from < 0 ? items.length : 0);
  const taken = start < 0 ? [] : items.slice(start, count < 0 ? Number(count) : start + Number(count));
  return many ? taken : [taken.join("")];
}

export function expandParameter(m: Machine, reference: Reference, quoted: boolean): Piece[] {
  const { parameter, index, prefix, operation } = reference;
  const elements = index ? undefined : m.shell.variables.get(parameter)?.values;
  // In zsh, an array's bare name is all of it.
  const isWhole = elements !== undefined && elements.length > 1 && m.under("zsh");
  const spread = isWhole ? (quoted ? "*" : "@") : /^[@*]$/.exec(index?.text ?? parameter)?.[0];
  let values = isWhole ? elements.filter(() => true) : lookUp(m, reference);
  m.budget.spend((values ?? []).reduce((sum, value) => sum + 0.1 + (value?.length ?? 0) / 1000, 0));
  if (prefix === "#") {
    const known = values && (spread || !values.includes(undefined));
    const text = known ? String(spread ? values?.length : [...(values?.[0] ?? "")].length) : undefined;
    return [{ text, quoted, splits: !quoted }];
  }
  if (prefix === "!") {
    const name = values?.[0] ?? "";
    if (spread) values = index && getVariable(m, parameter).values?.flatMap((_, at) => String(at));
    else values = /^\w+$/.test(name) ? lookUp(m, { parameter: name }) : undefined;
  }
  if (operation?.type === "Default") {
    const pieces = fallBack(m, reference, operation, values, quoted);
    if (pieces) return pieces;
  } else if (operation?.type === "Slice") {
    const all = spread && !index && !isWhole && values ? m.shell.positional : values;
    values = slice(m, operation, all, spread !== undefined);
  } else if (operation) {
    const rewrite = prepareRewrite(m, operation);
    values = rewrite && values?.map((value) => (value === undefined ? undefined : rewrite(value)));
  }
  if (!values || values.includes(undefined)) return [{ text: undefined, quoted }];
  if (!spread) return [{ text: values[0] ?? "", quoted, splits: !quoted }];
  if (spread === "*" && quoted) {
    const glue = separators(m)?.slice(0, 1);
    return [{ text: glue === undefined ? undefined : values.join(glue), quoted }];
  }
  return values.map((text, at) => ({ text, quoted, splits: !quoted, breaks: at > 0 }));
}
