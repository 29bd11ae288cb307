// The commands that are told without loading the parser. Its tests hold every row here to what the parser says.
import { resolve, sep } from "node:path";
import type { Analysis, Disk, Invocation } from "./analysis.js";
import { realDisk } from "./disk.js";
import { programOf } from "./invocations.js";
import { neverWrites } from "./programs/never-write.js";

const MAX_CHARS = 2_000;
const PRINTERS = ["cat", "echo", "head", "ls", "pwd", "tail"];
const GIT_READERS = ["status", "diff", "log", "show", "blame", "ls-files"];
/** Builders and test runners, of which the parser would say only that they may write anything. */
const TASKS = `golangci-lint gradle jest just make mocha mvn mypy playwright pyright pytest rake rspec tox tsc turbo vite vitest
  bun:test bun:run cargo:build cargo:check cargo:clippy cargo:test dotnet:build dotnet:test go:build go:run go:test go:vet
  npm:run npm:test pnpm:build pnpm:lint pnpm:run pnpm:test yarn:build yarn:lint yarn:run yarn:test`;
const INTERPRETERS = ["node", "python", "python3", "tsx"];
/** A task may hand its words to one of these, and the parser then reads on. */
const SHELLS = ["sh", "bash", "dash", "zsh", "pwsh", "powershell", "cmd"];
// A separator, a discarded error stream, or a word in which the shell would expand nothing.
const TOKEN =
  /(\|\||&&|[|;])|2>(?:&1|\/dev\/null)(?=[ |;]|$)|((?:[\w./:,+@%=-]|'[^']*'|"(?:[^"$`\\]|\\[^"$`\\\n])*")+)(?=[ |;&]|$)/y;

interface Step {
  argv: string[];
  /** The separator before it. */
  after?: string;
}

function stepsOf(command: string): Step[] | undefined {
  const steps: Step[] = [{ argv: [] }];
  for (let at = 0; at < command.length; at = TOKEN.lastIndex) {
    while (command[at] === " ") at++;
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(command);
    if (!token) return undefined;
    const [, separator, word] = token;
    if (separator) steps.push({ argv: [], after: separator });
    else if (word) steps.at(-1)?.argv.push(/["']/.test(word) ? word.replace(/(["'])(.*?)\1/gs, "$2") : word);
  }
  return steps;
}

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

function isTask([name = "", verb = "", ...rest]: string[]): boolean {
  if ([verb, ...rest].some((word) => SHELLS.includes(programOf({ argv: [word] }).toLowerCase()))) return false;
  if (INTERPRETERS.includes(name)) return verb !== "" && verb[0] !== "-";
  const tasks = TASKS.split(/\s+/);
  return !name.includes(":") && (tasks.includes(name) || tasks.includes(`${name}:${verb}`));
}

function invocationsOf({ argv, after }: Step, cwd: string): Invocation[] | undefined {
  const one: Invocation = { argv, exact: true, cwd, opaque: true, ...(after === "|" && { given: true }) };
  if (onlyReads(argv)) return [{ ...one, opaque: false }];
  if (isTask(argv)) return [one];
  if (argv[0] !== "npx" || !isTask(argv.slice(1))) return undefined;
  return [
    { ...one, wraps: true },
    { ...one, argv: argv.slice(1), launcher: ["npx"] },
  ];
}

/** The parser knows how these end, and leaves out what they would skip. */
const mayNeverRun = ({ after }: Step, before?: Step) =>
  (after === "&&" ? ["false", "test"] : after === "||" ? [":", "true", "test"] : []).includes(before?.argv[0] ?? "");

/** Where an opening `cd FOLDER &&` certainly leads. */
function entered([first, second]: Step[], cwd: string, disk?: Disk): string | undefined {
  const [name, target = "", ...more] = first?.argv ?? [];
  // Git Bash has its own names for folders.
  if (name !== "cd" || more.length || second?.after !== "&&" || !/^[\w./]/.test(target) || sep !== "/")
    return undefined;
  const folder = resolve(cwd, target);
  return (disk ?? realDisk()).kind(folder) === "folder" ? folder : undefined;
}

/**
 * The programs in a chain of readers and well-known tasks whose words are literal, such as
 * `cd web && npm test 2>&1 | tail`. It has no effects. `undefined` for any other command, which `analyze` has to read.
 */
export function plainCommands(command: string, cwd: string, disk?: Disk): Invocation[] | undefined {
  const steps = command.length > MAX_CHARS ? undefined : stepsOf(command);
  if (!steps || steps.some((step, at) => mayNeverRun(step, steps[at - 1]))) return undefined;
  const folder = entered(steps, cwd, disk);
  const found = steps.map((step, at) =>
    folder && at === 0 ? [{ argv: step.argv, exact: true, cwd, opaque: false }] : invocationsOf(step, folder ?? cwd),
  );
  return found.every((one) => one !== undefined) ? found.flat() : undefined;
}

/** The analysis of a plain chain of programs that only read, such as `grep -rn app src | head -5`. */
export function analyzePlain(command: string, cwd: string): Analysis | undefined {
  const commands = plainCommands(command, cwd);
  if (!commands || commands.some(({ opaque }) => opaque)) return undefined;
  return { effects: [], commands, opaque: false, reasons: [], usesHistory: false };
}
