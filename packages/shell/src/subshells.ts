import { asCondition } from "./branches.js";
import { blur } from "./changes.js";
import { negate } from "./conditions.js";
import { runNode, runScript, runSource } from "./interpret.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { findProgram } from "./programs/index.js";
import { overlap } from "./readings.js";
import { withRedirects } from "./redirects.js";
import { type Pipe, peek, pipe, print } from "./streams.js";
import type { ParsedScript, Pipeline, PipelineNode } from "./syntax.js";

function runTraps(m: Machine): void {
  const traps = [...m.shell.traps].map((trap) => trap.split(/ (.*)/s));
  for (const source of new Set(traps.map(([, text]) => text))) {
    const [count, { status }] = [m.analysis.effects.length, m.shell];
    m.perhaps("possible", () => m.catching("exit", () => runSource(m, source)));
    const midway = traps.some(([signal = "", text]) => text === source && /^(DEBUG|ERR|RETURN)$/.test(signal));
    if (midway && m.analysis.effects.length > count) m.opaque("a trap writes at an unknown time");
    m.shell.status = status === m.shell.status ? status : undefined;
  }
}

/** Only the files and the status outlast it. */
export function inSubshell(m: Machine, work: () => void): void {
  const outer = m.save()?.shell;
  if (!outer) return;
  const { unmatched } = m;
  m.shell.traps.clear();
  m.catching("exit", work);
  m.unmatched = unmatched;
  runTraps(m);
  m.shell = { ...outer, status: m.shell.status };
  m.reachable = true;
}

/** Runs `work` in a subshell, and returns what it prints. */
export function capture(m: Machine, work: () => void): Word {
  const output = pipe(m, "");
  inSubshell(m, () => {
    m.shell.streams.set(1, output);
    work();
  });
  return output.text;
}

export function substituteCommand(m: Machine, script: ParsedScript | undefined): Word {
  const only = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  const output = capture(m, () => {
    m.shell.options.delete("errexit");
    // `$(< file)` is the file's text.
    if (only?.type === "Command" && !only.name && only.prefix.length === 1 && only.redirects[0]?.operator === "<") {
      withRedirects(m, only.redirects, () => print(m, peek(m, m.shell.streams.get(0))));
      m.shell.status = undefined;
    } else runScript(m, script);
  });
  let end = output?.length ?? 0;
  while (output?.[end - 1] === "\n") end--;
  return output?.slice(0, end).replaceAll("\0", "");
}

/** Returns the path that stands for the process. */
export function substituteProcess(m: Machine, script: ParsedScript | undefined, operator: "<" | ">"): string {
  const path = `/dev/fd/${63 + m.serial++}`;
  if (operator === "<") {
    const [reads, since] = [m.reads.length, m.analysis.effects.length];
    const output = capture(m, () => runScript(m, script));
    m.pipes.set(path, { ...pipe(m, output), running: { reads: m.reads.slice(reads), since } });
  } else {
    m.pipes.set(path, { kind: "null" });
    inBackground(m, () => {
      m.shell.streams.delete(0);
      runScript(m, script);
    });
  }
  return path;
}

export function inBackground(m: Machine, work: () => void): void {
  const start = m.analysis.effects.length;
  m.perhaps("possible", () => inSubshell(m, work));
  for (const { path } of m.analysis.effects.slice(start)) m.contested.add(path);
  m.shell.status = true;
}

interface Stage {
  reads: string[];
  writes: string[];
}

/** The stages run at once, so where one changes what another uses, no content is certain. */
function blurRaces(m: Machine, stages: Stage[]): void {
  const racing = stages.some((stage) =>
    stage.writes.some((path) =>
      stages.some((other) => {
        m.budget.spend((1 + other.reads.length + other.writes.length) / 200);
        return other !== stage && [...other.reads, ...other.writes].some((used) => overlap(path, used));
      }),
    ),
  );
  if (racing) for (const path of new Set(stages.flatMap(({ writes }) => writes))) blur(m, path);
}

/** zsh runs a pipeline's last stage in the shell itself, which matters unless that is a program. */
function staysInShell(m: Machine, node: PipelineNode): boolean {
  const name = node.type === "Command" ? (node.name?.text ?? "") : "";
  return (m.shell.functions.has(name) || !findProgram(name)) && m.under("zsh");
}

function inThisShell(m: Machine, work: () => void): void {
  const input = m.shell.streams.get(0);
  m.unwinding(work, ({ streams }) => (input ? streams.set(0, input) : streams.delete(0)));
}

function runStages(m: Machine, { commands, operators }: Pipeline): void {
  let input: Pipe | undefined;
  const stages = commands.map((command, at): Stage => {
    const [reads, effects] = [m.reads.length, m.analysis.effects.length];
    const output = at < operators.length ? pipe(m, "") : undefined;
    (!output && staysInShell(m, command) ? inThisShell : inSubshell)(m, () => {
      const piped = [...(input ? [0] : []), ...(output ? [1] : [])];
      m.stage = "redirects" in command ? { redirects: command.redirects, piped } : undefined;
      if (input) m.shell.streams.set(0, input);
      if (output) m.shell.streams.set(1, output);
      if (output && operators[at] === "|&") m.shell.streams.set(2, output);
      runNode(m, command);
    });
    input = output;
    return { reads: m.reads.slice(reads), writes: m.analysis.effects.slice(effects).map(({ path }) => path) };
  });
  blurRaces(m, stages);
  if (m.shell.options.has("pipefail") && m.shell.status) m.shell.status = undefined;
}

export function runPipeline(m: Machine, node: Pipeline): void {
  const [first] = node.commands;
  const run = () => (node.commands.length > 1 ? runStages(m, node) : first && runNode(m, first));
  const negations = node.prefixes.filter(({ type }) => type === "Negation").length;
  if (negations) asCondition(m, run);
  else run();
  if (negations % 2) m.shell.status = negate(m.shell.status);
  if (negations < node.prefixes.length) print(m, undefined, 2);
}
