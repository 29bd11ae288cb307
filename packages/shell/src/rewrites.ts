import type { Budget } from "./limits.js";
import type { Machine } from "./machine.js";
import { compilePattern, matchEnds, type Pattern } from "./pattern.js";
import type { ParameterOperation } from "./syntax.js";
import { expandPattern, expandText } from "./words.js";

function trim(value: string, operator: string, pattern: Pattern, budget: Budget): string {
  const fromEnd = operator.startsWith("%");
  const text = fromEnd ? [...value].reverse() : [...value];
  const ends = matchEnds(fromEnd ? pattern.toReversed() : pattern, text, 0, budget);
  const rest = text.slice(ends.at(operator.length === 2 ? -1 : 0) ?? 0);
  return (fromEnd ? rest.reverse() : rest).join("");
}

function replace(value: string, operator: string, pattern: Pattern, replacement: string, budget: Budget): string {
  const text = [...value];
  const anchored = operator === "/#" || operator === "/%";
  if (!pattern.length && !anchored) return value;
  let result = "";
  for (let at = 0; at < text.length || (at === text.length && (anchored || at === 0)); at++) {
    const end = operator === "/#" && at > 0 ? undefined : matchEnds(pattern, text, at, budget).at(-1);
    if (end === undefined || (operator === "/%" && end < text.length)) result += text[at] ?? "";
    else {
      result += replacement;
      budget.spendOn(replacement);
      if (operator !== "//" || end === at) return result + text.slice(end).join("");
      at = end - 1;
    }
  }
  return result;
}

/** The change that a trim, a replacement or a case operator makes to each value, where it is known. */
export function prepareRewrite(m: Machine, operation: ParameterOperation): ((value: string) => string) | undefined {
  const { operator } = operation;
  switch (operation.type) {
    case "Remove": {
      const pattern = compilePattern(expandPattern(m, operation.operand), m.budget);
      return pattern && ((value) => trim(value, operator, pattern, m.budget));
    }
    case "Replace": {
      const pattern = compilePattern(expandPattern(m, operation.pattern), m.budget);
      const replacement = expandText(m, operation.replacement);
      // Whether `&` stands for the match depends on the version of bash.
      if (!pattern || replacement === undefined || replacement.includes("&")) return undefined;
      return (value) => replace(value, operator, pattern, replacement, m.budget);
    }
    case "CaseModification": {
      if (operation.operand && expandText(m, operation.operand) !== "") return undefined;
      const convert = (text: string) => (operator.startsWith("^") ? text.toUpperCase() : text.toLowerCase());
      return (value) => (operator.length === 2 ? convert(value) : convert(value.slice(0, 1)) + value.slice(1));
    }
    default:
      if (operation.type === "Unknown" || (operation.type === "Transform" && operation.operand.text === "P")) {
        m.opaque("an expansion that may run code");
      }
      return undefined;
  }
}
