import { evaluate } from "./arithmetic.js";
import { runAndOr, runCase, runIf } from "./branches.js";
import { lastSuccess, runCommand } from "./command.js";
import { testExpression } from "./conditions.js";
import { LimitReached, limits } from "./limits.js";
import { runArithmeticFor, runFor, runWhile } from "./loops.js";
import type { Machine } from "./machine.js";
import { powerShellCommands } from "./powershell.js";
import type { Word } from "./program.js";
import { withRedirects } from "./redirects.js";
import { inBackground, inSubshell, runPipeline } from "./subshells.js";
import { type AndOr, type CompoundList, type ParsedScript, type PipelineNode, parse } from "./syntax.js";

/** The parser is slow on substitutions nested very deep, so those are caught before it sees them. */
function nestsTooDeep(source: string): boolean {
  let depth = 0;
  for (const [mark] of source.matchAll(/[$<>]\(|\)/g)) {
    depth = Math.max(0, depth + (mark === ")" ? -1 : 1));
    if (depth > limits.depth) return true;
  }
  return false;
}

export function runSource(m: Machine, source: Word): void {
  if (source === undefined) {
    m.shell.status = undefined;
    m.opaque("shell code that is not known");
    return;
  }
  if (source.length > limits.size) throw new LimitReached("size");
  if (nestsTooDeep(source)) throw new LimitReached("depth");
  m.budget.spend(source.length / 100);
  const script = parse(source);
  m.budget.nested(() => runScript(m, script, false));
  // zsh may go on where the parser stopped. The rough reading of separators and quotes still finds the programs.
  const stop = script.errors?.[0]?.pos;
  if (stop !== undefined && m.under("zsh")) {
    for (const one of powerShellCommands(source.slice(stop), m.shell.cwd))
      m.analysis.commands.push({ ...one, given: true });
  }
}

export function runScript(m: Machine, script: ParsedScript | undefined, rescanned = true): void {
  // The parser scans a substitution again at each level of nesting.
  if (script && rescanned) m.budget.spend((script.end - script.pos) / 8);
  const broken = !script || Boolean(script.errors?.length);
  // bash still runs the lines above a syntax error.
  if (script) m.within(broken ? "possible" : "certain", () => runList(m, script));
  if (broken) m.opaque("a syntax error");
}

export function runList(m: Machine, list: Pick<CompoundList, "commands">): void {
  if (!list.commands.length) m.shell.status = true;
  for (const { command, background } of list.commands) {
    if (!m.reachable) return;
    const listed = m.analysis.commands.length;
    if (background) inBackground(m, () => runNode(m, command));
    else runNode(m, command);
    const fatal = m.shell.options.has("errexit") && m.testing === 0 && command.type === "Command";
    if (fatal && m.shell.status === false) m.jump("exit");
    else if (fatal && !background) m.shell.after = lastSuccess(m, command, listed);
  }
}

export function runNode(m: Machine, node: PipelineNode | AndOr | CompoundList): void {
  if (m.reachable) m.budget.nested(() => dispatch(m, node));
}

function dispatch(m: Machine, node: PipelineNode | AndOr | CompoundList): unknown {
  const finish = (status: boolean | undefined) => {
    m.shell.status = status;
  };
  switch (node.type) {
    case "Command":
      return runCommand(m, node);
    case "Pipeline":
      return runPipeline(m, node);
    case "AndOr":
      return runAndOr(m, node);
    case "CompoundList":
      return runList(m, node);
    case "BraceGroup":
      return runList(m, node.body);
    case "Subshell":
      return inSubshell(m, () => runList(m, node.body));
    case "Redirected":
      return withRedirects(m, node.redirects, () => runNode(m, node.command));
    case "If":
      return runIf(m, [node, ...node.elif], node.else);
    case "Case":
      return runCase(m, node);
    case "For":
    case "Select":
      return runFor(m, node);
    case "While":
      return runWhile(m, node);
    case "ArithmeticFor":
      return runArithmeticFor(m, node);
    case "Function":
      if (node.name.value === "command_not_found_handle") m.opaque("a function runs for missing programs");
      m.shell.functions.set(node.name.value, node);
      return finish(true);
    case "Coproc":
      return inBackground(m, () => {
        m.shell.streams.delete(0);
        m.shell.streams.delete(1);
        runNode(m, node.body);
      });
    case "TestCommand":
      return finish(testExpression(m, node.expression));
    case "ArithmeticCommand": {
      const value = evaluate(m, node.expression);
      return finish(value === undefined ? undefined : value !== 0n);
    }
  }
}
