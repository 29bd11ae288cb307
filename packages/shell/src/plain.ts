import type { Analysis, Invocation } from "./analysis.js";
import { neverWrites } from "./programs/never-write.js";

const MAX_CHARS = 2_000;
const PRINTERS = ["cat", "echo", "head", "ls", "pwd", "tail"];
const GIT_READERS = ["status", "diff", "log", "show", "blame", "ls-files"];
// A separator, a discarded error stream, or a word in which the shell would expand nothing.
const TOKEN = /(\|\||&&|[|;])|2>(?:&1|\/dev\/null)(?= |$)|([\w./:,+@%=-]+|'[^']*'|"[^"$`\\]*")(?=[ |;&]|$)/y;

function onlyReads([name = "", verb = "", ...rest]: string[]): boolean {
  // git takes any unambiguous start of --output.
  if (name === "git") return GIT_READERS.includes(verb) && !rest.some((word) => /^--o(?!neline$)/.test(word));
  const words = [verb, ...rest];
  if (name === "rg") return !words.some((word) => word.startsWith("--pre") || word.startsWith("--host"));
  if (name === "find") return !words.some((word) => /^-(?:exec|ok|delete|f[pl])/.test(word));
  if (name === "sed")
    return verb === "-n" && /^\d+(?:,\d+)?p$/.test(rest[0] ?? "") && !rest.some((word) => word[0] === "-");
  return PRINTERS.includes(name) || neverWrites(name);
}

/**
 * The analysis of a plain chain of programs that only read, such as `grep -rn app src | head -5`, without loading
 * the parser. `undefined` for any other command, which `analyze` has to read.
 */
export function analyzePlain(command: string, cwd: string): Analysis | undefined {
  if (command.length > MAX_CHARS) return undefined;
  const lines: string[][] = [[]];
  const piped = new Set<number>();
  for (let at = 0; at < command.length; at = TOKEN.lastIndex) {
    while (command[at] === " ") at++;
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(command);
    if (!token) return undefined;
    const [, separator, word] = token;
    if (separator === "|") piped.add(lines.length);
    if (separator) lines.push([]);
    else if (word) lines.at(-1)?.push(word.replace(/^["']|["']$/g, ""));
  }
  if (!lines.every(onlyReads)) return undefined;
  const commands = lines.map(
    (argv, at): Invocation => ({ argv, exact: true, cwd, opaque: false, ...(piped.has(at) && { given: true }) }),
  );
  return { effects: [], commands, opaque: false, reasons: [], usesHistory: false };
}
