export type Dialect = "basic" | "extended" | "perl";

/** A pattern that means the same in JavaScript, with what is needed to bound its running time. */
export interface Pattern {
  regex: RegExp;
  /** Text that every match holds. */
  needle: string;
  /** Repeats, each of which can give back what it took. */
  repeats: number;
  /** Ways through its optional parts and alternatives. */
  branches: number;
  /** Its meaning beyond ASCII depends on the locale. */
  asciiOnly: boolean;
}

const CLASSES: Record<string, string> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  space: " \\t-\\r",
  upper: "A-Z",
  xdigit: "0-9a-fA-F",
};

const TOKEN = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\?\{\d+(?:,\d*)?\\?\}|\\.|./gs;
const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function bracket(token: string, dialect: Dialect): string | undefined {
  const negation = token[1] === "^" ? "^" : "";
  const body = token.slice(1 + negation.length, -1);
  let known = body !== "" && !/\[[.=]/.test(body) && !/^:.*:$/.test(body);
  const members = body.replace(/\[:(\w+):\]|\\.?|[[\]]/gs, (piece, name?: string) => {
    if (name) known &&= Object.hasOwn(CLASSES, name);
    else if (piece[0] === "\\") known &&= (dialect === "perl" ? /^\\[tndws\W]$/ : /^\\[tn]$/).test(piece);
    else return `\\${piece}`;
    return name ? (CLASSES[name] ?? "") : piece;
  });
  return known ? `[${negation}${members}]` : undefined;
}

/** POSIX takes the longest alternative and JavaScript the first: they agree on words that start differently. */
function alternativesAgree(source: string): boolean {
  return source.split(/[()]/).every((part) => {
    const words = part.toLowerCase().split("|");
    if (words.length === 1) return true;
    const clash = words.some((word, at) => words.some((other, by) => at !== by && other.startsWith(word)));
    return !clash && words.every((word) => /^[\w "':=-]+$/.test(word));
  });
}

/** `undefined` for anything whose meaning or cost is in doubt, such as a repeated group or a back reference. */
export function compilePattern(text: string, dialect: Dialect, ignoreCase = false): Pattern | undefined {
  if (text === "" || text.length > 500) return undefined;
  const perl = dialect === "perl";
  // In a basic pattern these characters are operators only after a backslash.
  const tokens = (text.match(TOKEN) ?? []).map((token) => {
    if (dialect !== "basic") return token;
    if (/^\\[(){}|+?]/.test(token)) return token.replaceAll("\\", "");
    return /^[(){}|+?]/.test(token) ? `\\${token}` : token;
  });
  const pattern = { repeats: 0, branches: 1, asciiOnly: ignoreCase };
  const runs = [""];
  let source = "";
  for (const [at, token] of tokens.entries()) {
    const [before = "(", after = ")"] = [tokens[at - 1], tokens[at + 1]];
    const repeated = /^[*+?{]/.test(after);
    let piece: string | undefined;
    let plain: string | undefined;
    if (/^[*+?{]/.test(token)) {
      const lazy = perl && token === "?" && /^[*+]/.test(before);
      if (token === "{" || (!lazy && /^[()|^*+?{]/.test(before) && !(perl && before === ")" && token === "?"))) return;
      if (token === "?") pattern.branches *= 2;
      else if (!/^\{\d+\}$/.test(token)) pattern.repeats++;
      piece = token;
    } else if (/^[()|]$/.test(token)) {
      if (token === "|") pattern.branches *= 2;
      piece = token;
    } else if (token === "^" && (dialect !== "basic" || /^[(|]$/.test(before))) piece = token;
    else if (token === "$" && (dialect !== "basic" || /^[)|]$/.test(after))) piece = perl ? "(?=\\n?$)" : token;
    else if (token === "." || token[0] === "[") {
      pattern.asciiOnly ||= !/^[*+]$/.test(after) || /\[:|[^ -~]|\\[wsd]/.test(token);
      if (token === ".") piece = perl ? "[^\\n]" : "[^]";
      else if (token !== "[") piece = bracket(token, dialect);
    } else if (/^\\[wWsSbB]$/.test(token) || (perl && /^\\[dD]$/.test(token))) {
      pattern.asciiOnly = true;
      piece = token;
    } else if (!perl && /^\\[<>]$/.test(token)) {
      pattern.asciiOnly = true;
      piece = token === "\\<" ? "\\b(?=\\w)" : "\\b(?<=\\w)";
    } else if (/^\\[tnr]$/.test(token)) piece = token;
    else if (/^(\\[^\w`']|[^\\])$/s.test(token)) {
      plain = token.slice(-1);
      pattern.asciiOnly ||= repeated && plain > "~";
      piece = literal(plain);
    }
    if (piece === undefined) return undefined;
    source += piece;
    if (plain !== undefined && !repeated) runs[runs.length - 1] += plain;
    else runs.push("");
  }
  if (!perl && tokens.includes("|") && (!alternativesAgree(source) || /\(.*\(|\).*\||\|.*\(/.test(source))) return;
  const needle = pattern.branches > 1 && /\||\)\?/.test(source) ? "" : runs.sort((a, b) => b.length - a.length)[0];
  try {
    return { ...pattern, regex: new RegExp(source, ignoreCase ? "gi" : "g"), needle: ignoreCase ? "" : (needle ?? "") };
  } catch {
    return undefined;
  }
}

/** Matching steps left for one program. */
export interface Budget {
  steps: number;
}

export const newBudget = (): Budget => ({ steps: 50_000_000 });

/** Every match, or `undefined` where the answer depends on the locale or the worst case is past the budget. */
export function findMatches(pattern: Pattern, text: string, budget: Budget): RegExpExecArray[] | undefined {
  if (!text.includes(pattern.needle)) return [];
  if (pattern.asciiOnly && /[\u0080-\uffff]/.test(text)) return undefined;
  // The ways to cut the text into a start and one piece for each repeat.
  let steps = pattern.branches;
  for (let cut = 1; cut <= pattern.repeats + 1; cut++) steps *= (text.length + cut) / cut;
  budget.steps -= steps;
  return budget.steps < 0 ? undefined : [...text.matchAll(pattern.regex)];
}

/** Literal text, and the numbers of groups. */
export type Replacement = (string | number)[];

export function replaceMatches(text: string, matches: RegExpExecArray[], replacement: Replacement): string | undefined {
  let result = "";
  let end = 0;
  for (const match of matches) {
    result += text.slice(end, match.index);
    result += replacement.map((part) => (typeof part === "string" ? part : (match[part] ?? ""))).join("");
    end = match.index + match[0].length;
    if (result.length > 2_000_000) return undefined;
  }
  return result + text.slice(end);
}
