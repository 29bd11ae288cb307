import { evaluate } from "./arithmetic.js";
import { asCondition } from "./branches.js";
import { negate } from "./conditions.js";
import { runList } from "./interpret.js";
import type { Machine } from "./machine.js";
import { expandsAlike, type Status } from "./state.js";
import type { ArithmeticFor, CompoundList, For, Select, While } from "./syntax.js";
import { setVariable } from "./variables.js";
import { expandWord } from "./words.js";

/** Rounds of a `while` that are followed one by one, before the rest is taken together. */
const MOST_ROUNDS = 1000;

function runBody(m: Machine, body: CompoundList): void {
  m.catching("continue", () => runList(m, body));
}

function dropRepeats(items: object[], start: number): void {
  const distinct = new Map(items.splice(start).map((item) => [JSON.stringify(item), item]));
  for (const item of distinct.values()) items.push(item);
}

/** Any number of rounds: repeats until all that a round changes has become unknown. */
function runUncounted(m: Machine, round: () => void): void {
  const { effects, commands } = m.analysis;
  const [firstEffect, firstCommand] = [effects.length, commands.length];
  for (let pass = 0, before = m.save(); before; pass++, before = m.save()) {
    m.perhaps("possible", round);
    // A round can read what the one before it wrote.
    const wrote = pass === 0 && effects.length > firstEffect;
    if (!wrote && expandsAlike(before.shell, m.shell)) break;
  }
  dropRepeats(effects, firstEffect);
  dropRepeats(commands, firstCommand);
  m.shell.status = undefined;
}

export function runFor(m: Machine, { type, name, wordlist, body }: For | Select): void {
  const words = wordlist?.flatMap((word) => expandWord(m, word)) ?? m.shell.positional.slice(1);
  m.shell.status = true;
  m.catching("break", () => {
    for (const word of type === "For" ? words : [...words, undefined]) {
      const round = () => {
        setVariable(m, name.value, word);
        runBody(m, body);
      };
      if (!m.reachable) return;
      if (word === undefined) runUncounted(m, round);
      else m.perhaps(type === "For" ? "certain" : "possible", round);
    }
  });
}

function repeat(m: Machine, test: () => Status, body: () => void): void {
  m.catching("break", (breaks) => {
    let goesOn = test();
    for (let rounds = 0; goesOn === true && m.reachable && rounds < MOST_ROUNDS; rounds++) {
      const [before, lines] = [m.save(), m.linesRead];
      body();
      goesOn = m.reachable ? test() : false;
      const hasRead = m.linesRead > lines;
      if (before && !hasRead && (breaks.length || expandsAlike(before.shell, m.shell))) break;
    }
    if (goesOn === false) m.shell.status = undefined;
    else {
      runUncounted(m, () => {
        body();
        if (m.reachable) test();
      });
    }
  });
}

export function runWhile(m: Machine, { kind, clause, body }: While): void {
  const test = () => {
    asCondition(m, () => runList(m, clause));
    return kind === "while" ? m.shell.status : negate(m.shell.status);
  };
  repeat(m, test, () => runBody(m, body));
}

export function runArithmeticFor(m: Machine, { initialize, test, update, body }: ArithmeticFor): void {
  evaluate(m, initialize);
  const holds = () => {
    const value = test ? evaluate(m, test) : 1n;
    return value === undefined ? undefined : value !== 0n;
  };
  repeat(m, holds, () => {
    runBody(m, body);
    if (m.reachable) evaluate(m, update);
  });
}
