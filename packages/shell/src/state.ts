import type { Invocation } from "./analysis.js";
import type { Word } from "./program.js";
import type { Stream } from "./streams.js";
import type { FunctionDefinition } from "./syntax.js";

/** Whether the last command succeeded. `likely` counts as success for `&&`, and as unknown everywhere else. */
export type Status = boolean | "likely" | undefined;

export interface Variable {
  /** The elements, with holes; none when it is unset, and `undefined` when even their number is unknown. */
  values: Word[] | undefined;
  exported?: boolean;
  readonly?: boolean;
  /** An attribute changes whatever is assigned to it. */
  converts?: boolean;
}

/** What a subshell copies. The values inside the collections are never changed in place. */
export interface Shell {
  cwd: Word;
  folderStack: Word[] | undefined;
  variables: Map<string, Variable>;
  /** For each running function, what its local variables hide. */
  hidden: Map<string, Variable>[];
  /** $0, $1 and so on. */
  positional: Word[];
  /** False where an unknown word in `positional` may stand for several. */
  counted: boolean;
  functions: Map<string, FunctionDefinition>;
  options: Set<string>;
  streams: Map<number, Stream>;
  /** Each as a signal, a space and the source. */
  traps: Set<string>;
  status: Status;
  /** The latest run of git that has certainly succeeded. */
  after?: Invocation;
}

export const UNKNOWN: Variable = { values: undefined };

export function newShell(cwd: Word, streams: Map<number, Stream>): Shell {
  return {
    cwd,
    folderStack: [],
    variables: new Map([
      ["IFS", { values: [" \t\n"] }],
      ["PWD", { values: [cwd] }],
    ]),
    hidden: [],
    positional: [undefined],
    counted: true,
    functions: new Map(),
    options: new Set(),
    streams,
    traps: new Set(),
    status: true,
  };
}

export function copyShell(shell: Shell): Shell {
  return {
    ...shell,
    variables: new Map(shell.variables),
    hidden: shell.hidden.map((frame) => new Map(frame)),
    functions: new Map(shell.functions),
    options: new Set(shell.options),
    streams: new Map(shell.streams),
    traps: new Set(shell.traps),
  };
}

function sameWords(a: Word[] | undefined, b: Word[] | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return a.length === b.length && a.every((word, at) => word === b[at]) && b.every((word, at) => word === a[at]);
}

function mergeMaps<K, V>(a: Map<K, V>, b: Map<K, V> | undefined, merge: (a?: V, b?: V) => V): Map<K, V> {
  const keys = new Set([...a.keys(), ...(b?.keys() ?? [])]);
  return new Map([...keys].map((key) => [key, merge(a.get(key), b?.get(key))]));
}

function mergeVariables(a = UNKNOWN, b = UNKNOWN): Variable {
  if (a === b) return a;
  return {
    values: sameWords(a.values, b.values) ? a.values : undefined,
    exported: a.exported && b.exported,
    converts: a.converts || b.converts || a.readonly !== b.readonly,
    readonly: a.readonly && b.readonly,
  };
}

function sharedSuccess(a: Invocation | undefined, b: Invocation | undefined): Invocation | undefined {
  if (a === b) return a;
  const own = new Set<Invocation>();
  for (let one = a; one; one = one.after) own.add(one);
  for (let one = b; one; one = one.after) if (own.has(one)) return one;
  return undefined;
}

/** What holds after either of two branches. `onClash` hears of a difference that has no "unknown" to become. */
export function mergeShells(a: Shell, b: Shell, onClash: () => void): Shell {
  const options = new Set([...a.options].filter((option) => b.options.has(option)));
  if (options.size !== Math.max(a.options.size, b.options.size)) onClash();
  const samePositional = sameWords(a.positional, b.positional);
  return {
    cwd: a.cwd === b.cwd ? a.cwd : undefined,
    folderStack: sameWords(a.folderStack, b.folderStack) ? a.folderStack : undefined,
    variables: mergeMaps(a.variables, b.variables, mergeVariables),
    hidden: a.hidden.map((frame, at) => mergeMaps(frame, b.hidden[at], mergeVariables)),
    positional: samePositional ? a.positional : [undefined, undefined],
    counted: samePositional && a.counted && b.counted,
    functions: mergeMaps(a.functions, b.functions, (one, other) => {
      if (one !== other) onClash();
      return (one ?? other) as FunctionDefinition;
    }),
    options,
    streams: mergeMaps(a.streams, b.streams, (one, other): Stream => {
      if (one && one === other) return one;
      const all = [one, other].flatMap((stream) => (stream?.kind === "any" ? stream.of : (stream ?? [])));
      return { kind: "any", of: [...new Set(all)] };
    }),
    traps: new Set([...a.traps, ...b.traps]),
    after: sharedSuccess(a.after, b.after),
    status: a.status === b.status ? a.status : a.status && b.status ? "likely" : undefined,
  };
}

/** Whether every word would expand alike in both. */
export function expandsAlike(a: Shell, b: Shell): boolean {
  const names = [...a.variables.keys(), ...b.variables.keys()];
  return (
    a.cwd === b.cwd &&
    sameWords(a.positional, b.positional) &&
    sameWords(a.folderStack, b.folderStack) &&
    names.every((name) => sameWords(a.variables.get(name)?.values, b.variables.get(name)?.values))
  );
}
