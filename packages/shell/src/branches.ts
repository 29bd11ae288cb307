import { blur } from "./changes.js";
import { lastSuccess } from "./command.js";
import { matchesWord } from "./conditions.js";
import { runList, runNode } from "./interpret.js";
import type { Machine, Snapshot } from "./machine.js";
import type { Word } from "./program.js";
import type { AndOr, Case, CompoundList, If } from "./syntax.js";
import { expandText } from "./words.js";

/** Runs a command whose failure is an answer, and no reason for `set -e` to stop. */
export function asCondition(m: Machine, work: () => void): void {
  m.testing++;
  work();
  m.testing--;
}

function saveAs(m: Machine, status: boolean | "likely", after = m.shell.after): Snapshot | undefined {
  const way = m.save();
  if (way) Object.assign(way.shell, { status, after });
  return way;
}

/** A write that may be skipped must not have the last word on a file that was written before. */
function blurRewritten(m: Machine, start: number): void {
  const { effects } = m.analysis;
  if (effects.length === start) return;
  m.budget.spend(start / 100);
  const earlier = new Set(effects.slice(0, start).map(({ path }) => path));
  for (const [path, last] of new Map(effects.slice(start).map((effect) => [effect.path, effect]))) {
    const claims = last.kind !== "write" || last.content !== undefined || last.by !== undefined;
    if (claims && earlier.has(path) && m.files.exists(path) && m.files.read(path) === undefined) blur(m, path);
  }
}

export function runAndOr(m: Machine, { commands, operators }: AndOr): void {
  const start = m.analysis.effects.length;
  const ways = { "&&": [m.save()], "||": [] as (Snapshot | undefined)[] };
  let unlikely: Snapshot | undefined;
  for (const [at, command] of commands.entries()) {
    const operator = operators[at - 1] ?? "&&";
    const bypassed = ways[operator === "&&" ? "||" : "&&"].some(Boolean);
    m.resume(...ways[operator].splice(0));
    if (!m.reachable) continue;
    const listed = m.analysis.commands.length;
    m.within(!bypassed ? "certain" : operator === "&&" ? "assumed" : "possible", () => {
      if (at < operators.length) asCondition(m, () => runNode(m, command));
      else runNode(m, command);
    });
    const { status } = m.shell;
    const ignoresFailure = status === "likely" && !operators.includes("||", at);
    if (ignoresFailure) unlikely ??= saveAs(m, false);
    if (status !== false) ways["&&"].push(saveAs(m, unlikely ? "likely" : true, lastSuccess(m, command, listed)));
    if (status !== true && !ignoresFailure) ways["||"].push(saveAs(m, false));
  }
  const all = [...ways["&&"], ...ways["||"]].filter(Boolean);
  m.resume(...(all.length ? all : [unlikely]));
  if (all.length > 1) blurRewritten(m, start);
}

/** Runs one of two alternatives, or both where the choice is unknown. */
function either(m: Machine, choice: unknown, yes: () => void, no: () => void): void {
  if (typeof choice === "boolean") {
    (choice ? yes : no)();
    return;
  }
  const before = m.save();
  m.within("possible", yes);
  const after = m.save();
  m.resume(before);
  m.within("possible", () => m.budget.nested(no));
  m.resume(after, m.save());
}

export function runIf(m: Machine, arms: Pick<If, "clause" | "then">[], otherwise: CompoundList | undefined): void {
  const [arm, ...rest] = arms;
  if (!arm) {
    runList(m, otherwise ?? { commands: [] });
    return;
  }
  asCondition(m, () => runList(m, arm.clause));
  if (!m.reachable) return;
  either(
    m,
    m.shell.status,
    () => runList(m, arm.then),
    () => runIf(m, rest, otherwise),
  );
}

function runItems(m: Machine, subject: Word, [item, ...rest]: Case["items"], fellThrough = false): void {
  if (!m.reachable) return;
  if (!item) {
    runList(m, { commands: [] });
    return;
  }
  const results = fellThrough ? [true] : item.pattern.map((pattern) => matchesWord(m, subject, pattern));
  either(
    m,
    results.includes(true) || (results.includes(undefined) ? undefined : false),
    () => {
      runList(m, item.body);
      const goesOn = item.terminator === ";&" || item.terminator === ";;&";
      if (goesOn && rest.length) runItems(m, subject, rest, item.terminator === ";&");
    },
    () => runItems(m, subject, rest),
  );
}

export function runCase(m: Machine, { word, items }: Case): void {
  m.budget.spend(items.length ** 2 / 100);
  runItems(m, expandText(m, word), items);
}
