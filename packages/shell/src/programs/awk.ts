import type { Program, Run, Word } from "../program.js";
import { editInPlace } from "./in-place.js";
import { parseOptions } from "./options.js";
import { allKnown, names } from "./paths.js";

function tokenize(source: string): string[] {
  const token = /"(?:\\.|[^"\\\n])*"|#[^\n]*|\\\n|[\w.]+|>>|>=|\|\||&&|\+\+|--|[^ \t]/gs;
  const regex = /\/(?:\\.|\[\^?\]?[^\]\n]{0,200}\]|[^/\\\n[])*\//y;
  const tokens: string[] = [];
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const before = tokens.at(-1) ?? "";
    // After a value a slash divides; anywhere else it opens a regular expression.
    const divides = /([\w.")\]]|\+\+|--)$/.test(before) && !/^(print|printf|return|case)$/.test(before);
    regex.lastIndex = match.index;
    if (match[0] === "/" && !divides && regex.test(source)) {
      token.lastIndex = regex.lastIndex;
      tokens.push("regex");
    } else if (!/^[#\\]/.test(match[0]) && !(match[0] === "\n" && /^(,|&&|\|\|)$/.test(before))) tokens.push(match[0]);
  }
  return tokens;
}

/** `>` redirects only in a print statement, outside brackets. Anywhere else it compares. */
function describeProgram(run: Run, source: string, variables: Map<string, string>): void {
  const tokens = tokenize(source);
  let depth: number | undefined;
  for (const [at, token] of tokens.entries()) {
    if (token === "system" || token === "|" || token === "@") run.opaque("awk runs other code");
    if (token === "print" || token === "printf") depth = 0;
    else if (depth === undefined) continue;
    else if (/^[;}\n]$/.test(token)) depth = undefined;
    else if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    else if (depth === 0 && (token === ">" || token === ">>")) {
      const [target = "", after = ";"] = tokens.slice(at + 1, at + 3);
      const onlyRedirected = () => tokens.every((other, by) => other !== target || /^>>?$/.test(tokens[by - 1] ?? ""));
      const path =
        /^"([^\\]*)"$/.exec(target)?.[1] ?? (variables.has(target) && onlyRedirected() && variables.get(target));
      run.write(path && /^[;}\n]$/.test(after) ? path : undefined);
    }
  }
}

export const awk: Program = (run) => {
  const options = parseOptions(run.args, {
    valued: names("-F -v -f -e -i -l -E -W --field-separator --assign --file --source --include --load --exec"),
    stopAtOperand: true,
  });
  const operands = [...options.operands];
  const sources: Word[] = [
    ...options.values("-e", "--source"),
    ...options.values("-f", "--file", "-E", "--exec").map((path) => run.read(path)),
  ];
  if (sources.length === 0) sources.push(...operands.splice(0, 1));
  const variables = new Map<string, string>();
  for (const assignment of [...options.values("-v", "--assign"), ...operands]) {
    const [, name, value] = /^([\w:]+)=([^\\]*)$/.exec(assignment ?? "") ?? [];
    if (name && value) variables.set(name, value);
  }
  if (allKnown(sources)) describeProgram(run, sources.join("\n"), variables);
  else run.opaque("an awk program that is not known");

  const included = options.values("-i", "--include", "-l", "--load");
  const inPlace = (name: Word) => name === "inplace" || name === "inplace.awk";
  if (!included.every(inPlace) || options.has("-o", "-p", "-d")) run.opaque("awk with an extension or a report file");
  if (!included.some(inPlace)) return;
  const files = operands.filter((word) => !/^[\w:]+=/.test(word ?? ""));
  editInPlace(run, files, variables.get("inplace::suffix") ?? variables.get("INPLACE_SUFFIX") ?? "", () => undefined);
};
