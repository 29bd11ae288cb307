import type { Invocation } from "./analysis.js";
import { runBuiltin } from "./builtins.js";
import { runExternal } from "./external.js";
import { runNode } from "./interpret.js";
import { isGit, programOf } from "./invocations.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { withRedirects } from "./redirects.js";
import type { Variable } from "./state.js";
import { peek, print } from "./streams.js";
import type { Command, FunctionDefinition } from "./syntax.js";
import { getVariable, prepareAssignment } from "./variables.js";
import { expandWord } from "./words.js";

export interface Argument {
  value: Word;
  /** As it was written. */
  text: string;
  /** For `name=value` after `export` and its like. */
  assignment?: { name: string; store: () => void };
}

function expandArguments(m: Machine, { name, args }: Command): Argument[] {
  return (name ? [name, ...args] : args).flatMap((word): Argument[] => {
    const { text } = word;
    if (word.type === "Word") return expandWord(m, word).map((value) => ({ value, text }));
    const value = /[$`"'\\~]/.test(text) ? undefined : text;
    return [{ value, text, assignment: { name: word.name, store: prepareAssignment(m, word) } }];
  });
}

function isGivenMore({ streams, variables }: Machine["shell"]): boolean {
  if (streams.get(0)?.kind !== "null") return true;
  for (const [name, { exported }] of variables) if (exported && !name.endsWith("PWD")) return true;
  return false;
}

/** These start a command as it is. Any variable or input that they add makes it `given`. */
const TRANSPARENT =
  /^(?:(?:ba|da|z|k|a)?sh|builtin|busybox|caffeinate|chronic|command|env|eval|exec|fd|find|flock|(?:io)?nice|nohup|setsid|stdbuf|taskset|time|g?timeout|unbuffer|watch|xargs)$/;

function launcherOf(parent: Invocation, [program = "", ...args]: string[]): string[] {
  const { argv, launcher = [] } = parent;
  if (TRANSPARENT.test(programOf(parent))) return launcher;
  const at = argv.findLastIndex(
    (word, index) => index > 0 && index < argv.length - args.length && word.startsWith(program),
  );
  return [...launcher, ...(at < 0 ? argv : argv.slice(0, at))];
}

/** Lists an invocation, which is opaque if anything that `work` meets is. */
export function listed(m: Machine, argv: Argument[], work: () => void): void {
  const invocation: Invocation = {
    argv: argv.map(({ value, text }) => value ?? text),
    exact: argv.every(({ value }) => value !== undefined),
    cwd: m.shell.cwd,
    opaque: true,
    ...(isGivenMore(m.shell) && { given: true }),
  };
  if (m.shell.after) invocation.after = m.shell.after;
  if (invocation.given && invocation.argv.some(isGit)) {
    const exported = [...m.shell.variables].filter(([, variable]) => variable.exported);
    invocation.env = Object.fromEntries(exported.map(([name, { values }]) => [name, values?.[0]]));
  }
  const { unknowns, running } = m;
  if (running) {
    running.wraps = true;
    const launcher = launcherOf(running, invocation.argv);
    if (launcher.length) invocation.launcher = launcher;
  }
  m.budget.spend(argv.length / 20);
  m.analysis.commands.push(invocation);
  m.running = invocation;
  m.budget.nested(work);
  m.running = running;
  invocation.opaque = m.unknowns > unknowns;
}

/** The run of git whose status is that of `node`, which has just run, or else the one before. */
export function lastSuccess(m: Machine, node: { type: string }, listedBefore: number): Invocation | undefined {
  const last = node.type === "Command" ? m.analysis.commands.slice(listedBefore).at(-1) : undefined;
  return last?.argv.some(isGit) ? last : m.shell.after;
}

function callFunction(m: Machine, { body }: FunctionDefinition, args: Word[]): void {
  const { positional, counted } = m.shell;
  m.shell.positional = [positional[0], ...args];
  m.shell.counted = !args.includes(undefined);
  m.shell.hidden.push(new Map());
  m.unwinding(
    () => m.catching("return", () => runNode(m, body)),
    (shell) => {
      for (const [name, variable] of shell.hidden.pop() ?? []) shell.variables.set(name, variable);
      Object.assign(shell, { positional, counted });
    },
  );
}

/** Runs a builtin or a program, passing over functions. */
export function invoke(m: Machine, argv: Argument[]): void {
  listed(m, argv, () => runBuiltin(m, argv) || runExternal(m, argv));
}

export function runCommand(m: Machine, node: Command): void {
  const { unmatched } = m;
  const argv = expandArguments(m, node);
  // A name with a space in it is a command line that zsh did not split.
  if (m.unmatched > unmatched || (/^[^/]*\s/.test(argv[0]?.value ?? "") && m.under("zsh"))) {
    m.unmatched = unmatched;
    m.shell.status = false;
    print(m, undefined, 2);
    return;
  }
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const [name, ...args] = argv.map(({ value }) => value);
  if (!argv.length) {
    for (const assignment of assignments) prepareAssignment(m, assignment)();
    // A substitution lends the command its status.
    const substitutes = node.name || assignments.some(({ text }) => /\$\(|`/.test(text));
    m.shell.status = !substitutes || (m.shell.status ? "likely" : undefined);
    withRedirects(m, node.redirects, () => {
      // zsh runs `cat` for redirects that have no command.
      const input = m.shell.streams.get(0);
      if (!node.name && !assignments.length && input?.kind !== "null" && m.under("zsh")) print(m, peek(m, input));
    });
    return;
  }
  const hidden = new Map<string, Variable>();
  const run = () => {
    for (const assignment of assignments) {
      if (!hidden.has(assignment.name)) hidden.set(assignment.name, getVariable(m, assignment.name));
      prepareAssignment(m, assignment)();
      m.shell.variables.set(assignment.name, { ...getVariable(m, assignment.name), exported: true });
    }
    const definition = name === undefined ? undefined : m.shell.functions.get(name);
    if (definition) callFunction(m, definition, args);
    else invoke(m, argv);
  };
  const scoped = () =>
    m.unwinding(run, ({ variables }) => {
      for (const [key, variable] of hidden) variables.set(key, variable);
    });
  withRedirects(m, node.redirects, scoped, name === "exec" && !args.length);
}
