// The programs that PowerShell source starts. Nothing is worked out: not a variable, a branch or a file.
import { resolve } from "node:path";
import type { Invocation } from "./analysis.js";
import { launchedAt, programOf } from "./invocations.js";
import { LimitReached, limits } from "./limits.js";
import { systemPath } from "./spelling.js";

/** A comment, a continued line, white space or a comma. */
const GAP = /<#[\s\S]*?(?:#>|$)|#.*|`\r?\n|[^\S\n]+|,/y;
const REDIRECT = /[\d*]?>(?:&\d|>?[ \t]*(?:"[^"]*"|'[^']*'|[^\s;|&(){}]*))/y;
const SEPARATOR = /\|\||&&|[|;&\n]/y;
const LITERAL = /@'\r?\n([\s\S]*?)(?:\r?\n'@|$)|['‘’]((?:[^'‘’]|'')*)['‘’]?/y;
const BARE = /\$\{[^}]*\}?|`[^\r\n]|[^\s,;|&(){}'"‘’“”`$@]+|[$@](?![({])/y;
const MOVES = /^(?:cd|chdir|sl|set-location|pushd|push-location|popd|pop-location)$/;
const KEYWORD = /^(?:\.|return|throw|in)$/i;

/** The source that a command hands to another shell, or to PowerShell itself. */
function sourceIn(argv: string[]): string | undefined {
  const [program, args] = [programOf({ argv }).toLowerCase(), argv.slice(1)];
  const after = (flag: RegExp) => {
    const at = args.findIndex((word) => flag.test(word));
    return at < 0 ? undefined : args.slice(at + 1).join(" ");
  };
  if (/^(?:pwsh|powershell)$/.test(program)) return after(/^-c(?:om\w*)?$/i) ?? args.join(" ");
  if (/^(?:ba|z)?sh$/.test(program)) return after(/^-\w*c$/);
  if (program === "cmd") return after(/^\/+[ck]$/i);
  if (!/^(?:iex|invoke-expression|start|saps|start-process)$/.test(program)) return undefined;
  return args
    .filter((word) => !/^-(?:Command|FilePath|ArgumentList|Args|Wait|NoNewWindow|PassThru)$/i.test(word))
    .join(" ");
}

/** What a command hands to one of the `shells`, as `pwsh -Command` and `cmd /c` do, behind a launcher too. */
export function startedBy(invocation: Invocation, shells: RegExp, depth = 0): Invocation[] {
  const { argv, cwd } = invocation;
  const isShell = (at: number) => shells.test(programOf({ argv: argv.slice(at, at + 1) }).toLowerCase());
  const source = sourceIn(argv.slice(launchedAt(invocation).find(isShell) ?? 0));
  const found = source && depth < 5 ? powerShellCommands(source, cwd, depth + 1) : [];
  return found.map((one) => ({ ...one, given: true }));
}

/** Every command in `source`, in script blocks and subexpressions too. Each is opaque. */
export function powerShellCommands(source: string, folder: string | undefined, depth = 0): Invocation[] {
  if (source.length > limits.size) throw new LimitReached("size");
  const found: Invocation[] = [];
  let [at, cwd, isSetUp] = [0, folder, false];

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function add(words: string[], exact: boolean, isPiped: boolean): void {
    const start = words.findIndex((word) => word !== "" && !KEYWORD.test(word));
    if (start < 0) return;
    const argv = words.slice(start).filter((word) => word !== "--%");
    const invocation: Invocation = { argv, exact, cwd, opaque: true, ...((isPiped || isSetUp) && { given: true }) };
    found.push(invocation);
    for (const one of startedBy(invocation, /^(?:pwsh|powershell|cmd|(?:ba|z)?sh)$/, depth)) found.push(one);
    if (!MOVES.test(programOf(invocation).toLowerCase())) return;
    const target = exact ? argv.slice(1).find((word) => !word.startsWith("-")) : undefined;
    cwd = cwd && target && !target.startsWith("~") ? resolve(cwd, systemPath(target.replaceAll("\\", "/"))) : undefined;
    // The move may be on a branch that is not taken.
    isSetUp = true;
  }

  /** The rest of a string in which variables and subexpressions expand. */
  function expandable(end: RegExp, level: number): string {
    let text = "";
    while (at < source.length) {
      const from = at;
      if (take(/""/y)) text += '"';
      else if (take(end)) break;
      else if (take(/\$\(/y)) {
        readBlock(level + 1);
        text += source.slice(from, at);
      } else text += take(/`?([\s\S])/y)?.[1];
    }
    return text;
  }

  /** One stretch of a word, and whether its value is known. */
  function piece(level: number): [text: string, known: boolean] | undefined {
    const from = at;
    const literal = take(LITERAL);
    if (literal) return [literal[1] ?? literal[2]?.replaceAll("''", "'") ?? "", true];
    const opening = take(/@"\r?\n|["“”]|[$@]?[({]/y)?.[0];
    if (opening && /[({]$/.test(opening)) {
      readBlock(level + 1);
      // Brackets that hold a long script would be copied at every level.
      return [source.slice(from, Math.min(at, from + 200)), false];
    }
    const text = opening ? expandable(opening.length > 1 ? /\r?\n"@/y : /["“”]/y, level) : take(BARE)?.[0];
    if (text === undefined) return undefined;
    return [opening ? text : text.replace(/^`/, ""), !text.includes("$") && text !== "@"];
  }

  /** Reads commands up to a closing bracket, or the end. */
  function readBlock(level: number): void {
    if (level > limits.depth) throw new LimitReached("depth");
    let [words, exact, isPiped] = [[] as string[], true, false];
    while (at < source.length && !(level > 0 && take(/[)}]/y))) {
      if (take(GAP) || take(REDIRECT)) continue;
      const separator = take(SEPARATOR)?.[0];
      if (separator) {
        add(words, exact, isPiped);
        [words, exact, isPiped] = [[], true, separator === "|" || (isPiped && !words.length)];
        continue;
      }
      // What stands before `=` is assigned to, and a command may follow.
      const assigned = words.length ? null : take(/(?:\[[\w.]+\])?(?:\$[\w:.]+|\w+)[ \t]*[-+]?=/y);
      isSetUp ||= /^\$env:/i.test(assigned?.[0] ?? "");
      if (assigned) continue;
      let word: string | undefined;
      for (let next = piece(level); next; next = piece(level)) {
        word = (word ?? "") + next[0];
        exact &&= next[1];
      }
      if (word === undefined) at++;
      else words.push(word);
    }
    add(words, exact, isPiped);
  }

  readBlock(0);
  return found;
}
