import { type Argument, listed } from "./command.js";
import { runExternal } from "./external.js";
import { runSource } from "./interpret.js";
import type { Machine } from "./machine.js";
import type { Nested, Word } from "./program.js";
import { newShell, UNKNOWN } from "./state.js";
import { pipe } from "./streams.js";
import { capture } from "./subshells.js";
import { setVariable } from "./variables.js";

/** Runs `work` as a child process of a wrapper, and returns its output. */
function inChild(m: Machine, nested: Nested, work: () => void): Word {
  let output: Word;
  m.perhaps(nested.maybe ? "possible" : "certain", () => {
    output = capture(m, () => {
      const parent = m.shell;
      const child = newShell("cwd" in nested ? m.locate(nested.cwd) : parent.cwd, parent.streams);
      for (const [name, variable] of parent.variables) {
        // One that was never exported here may still have come from the environment.
        const inherited = variable.exported ? { values: variable.values?.slice(0, 1), exported: true } : UNKNOWN;
        if (!child.variables.has(name)) child.variables.set(name, inherited);
      }
      for (const [name, definition] of parent.functions) {
        if (parent.options.has(`export ${name}`)) child.functions.set(name, definition);
      }
      child.options = new Set([...parent.options].filter((option) => option.startsWith("export ")));
      if (nested.bash) child.options.add("bash");
      m.shell = child;
      if ("stdin" in nested) child.streams.set(0, pipe(m, nested.stdin));
      for (const [name, value] of Object.entries(nested.env ?? {})) {
        setVariable(m, name, value);
        child.variables.set(name, { values: [value], exported: true });
      }
      work();
    });
  });
  return nested.maybe ? undefined : output;
}

export function runNestedProgram(m: Machine, words: Word[], outer: Argument[], nested: Nested = {}): Word {
  if (!words.length) return "";
  // A wrapper hands on the end of its arguments, which says how the unknown words were written.
  const written = outer.filter(({ value }) => value === undefined);
  const argv = words.toReversed().map((value) => ({ value, text: value ?? written.pop()?.text ?? "$unknown" }));
  argv.reverse();
  return inChild(m, nested, () => listed(m, argv, () => runExternal(m, argv)));
}

export function runNestedScript(m: Machine, source: Word, args: Word[] = [], nested: Nested = {}): Word {
  const output = inChild(m, nested, () => {
    if (args.length) m.shell.positional = args;
    m.shell.counted = !args.includes(undefined);
    runSource(m, source);
  });
  return source === undefined ? undefined : output;
}
