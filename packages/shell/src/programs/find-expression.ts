export type Expression =
  { kind: "and" | "or" | "list"; left: Expression; right: Expression } | { kind: "not"; operand: Expression } | Primary;

export interface Primary {
  kind: "primary";
  name: string;
  args: (string | undefined)[];
  /** `-exec … {} +` */
  batched?: boolean;
}

const WITHOUT_VALUE =
  /^-(print0?|delete|prune|empty|true|false|depth|d|ls|quit|xdev|mount|noleaf|follow|daystart|readable|writable|executable|nouser|nogroup|(no)?warn|(no)?ignore_readdir_race)$/;

export const RUNS_COMMAND = /^-(exec|ok)(dir)?$/;

/** Parses what follows the starting points. `undefined` where it is malformed. */
export function parseExpression(words: Primary["args"]): { root: Expression; primaries: Primary[] } | undefined {
  const primaries: Primary[] = [];
  let at = 0;
  let broken = words.length > 1000;
  const accept = (...choices: string[]) => choices.includes(words[at] ?? "") && ++at > 0;

  const unary = (): Expression => {
    if (accept("!", "-not")) return { kind: "not", operand: unary() };
    if (accept("(")) {
      const inner = list();
      broken ||= !accept(")");
      return inner;
    }
    const primary: Primary = { kind: "primary", name: words[at++] ?? "", args: [] };
    primaries.push(primary);
    broken ||= !primary.name.startsWith("-");
    if (RUNS_COMMAND.test(primary.name)) {
      const ends = () => words[at] === ";" || (words[at] === "+" && words[at - 1] === "{}");
      while (at < words.length && !ends()) primary.args.push(words[at++]);
      primary.batched = words[at++] === "+";
    } else if (!WITHOUT_VALUE.test(primary.name)) {
      primary.args.push(words[at++]);
      if (primary.name === "-fprintf") primary.args.push(words[at++]);
    }
    return primary;
  };
  const and = (): Expression => {
    let left = unary();
    while (at < words.length && !["-o", "-or", ")", ","].includes(words[at] ?? "")) {
      accept("-a", "-and");
      left = { kind: "and", left, right: unary() };
    }
    return left;
  };
  const or = (): Expression => {
    const left = and();
    return accept("-o", "-or") ? { kind: "or", left, right: or() } : left;
  };
  const list = (): Expression => {
    const left = or();
    return accept(",") ? { kind: "list", left, right: list() } : left;
  };

  if (broken) return undefined;
  const root = list();
  return broken || at !== words.length ? undefined : { root, primaries };
}

/** Matches as `-name` and `-path` do, where `*` also crosses slashes. Never worse than text times pattern. */
export function wildcardMatcher(pattern: string, ignoreCase: boolean): ((text: string) => boolean) | undefined {
  if (/\[[:.=]/.test(pattern)) return undefined;
  const fold = (text: string) => (ignoreCase ? text.toLowerCase() : text);
  const pieces = (fold(pattern).match(/\[[!^]?\]?[^\]]*\]|\\.|./gsu) ?? []).map((piece) => {
    if (piece === "*") return undefined;
    if (piece === "?") return () => true;
    if (piece.length < 3 || piece[0] !== "[") return (char: string) => char === piece.replace(/^\\/, "");
    const negated = /^\[[!^]/.test(piece);
    const ranges = [...piece.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
    return (char: string) => ranges.some(([, low = "", high = low]) => low <= char && char <= high) !== negated;
  });
  return (text) => {
    const chars = [...fold(text)];
    let [at, piece, star, resume] = [0, 0, -1, 0];
    while (at < chars.length) {
      if (piece < pieces.length && !pieces[piece]) [star, resume] = [piece++, at];
      else if (pieces[piece]?.(chars[at] ?? "")) [at, piece] = [at + 1, piece + 1];
      else if (star < 0) return false;
      else [at, piece] = [++resume, star + 1];
    }
    return pieces.slice(piece).every((rest) => !rest);
  };
}
