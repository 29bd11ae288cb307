import { evaluateText } from "./arithmetic.js";
import { concat } from "./changes.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { UNKNOWN, type Variable } from "./state.js";
import type { Assignment, WordNode } from "./syntax.js";
import { expandText, expandWord } from "./words.js";

const MOST_ELEMENTS = 10_000;
/** bash changes these by itself. */
const VOLATILE = /^(_|S?RANDOM|SECONDS|LINENO|BASHPID|BASH_REMATCH|PIPESTATUS|FUNCNAME|OPTARG|OPTIND|EPOCH\w+)$/;
/** These change where paths lead, or what runs. */
const STEERING = /^(BASH_ENV|CDPATH|GLOBIGNORE|LD_PRELOAD|GIT_WORK_TREE)$/;

export function getVariable(m: Machine, name: string): Variable {
  if (VOLATILE.test(name)) return UNKNOWN;
  const inherited = Object.hasOwn(m.env, name) && name !== "OLDPWD" ? m.env[name] : undefined;
  return m.shell.variables.get(name) ?? (inherited === undefined ? UNKNOWN : { values: [inherited], exported: true });
}

/** The value of `$name`. */
export function variableText(m: Machine, name: string): Word {
  const { values } = getVariable(m, name);
  return values && (0 in values ? values[0] : "");
}

export function setValues(m: Machine, name: string, values: Word[] | undefined): void {
  const old = getVariable(m, name);
  if (old.readonly) {
    m.opaque("a read-only variable is assigned");
    return;
  }
  if (STEERING.test(name) && values?.[0] !== "" && values?.length !== 0) m.opaque(`${name} is set`);
  m.budget.spend((values?.length ?? 0) / 100);
  const exported = old.exported || m.shell.options.has("allexport");
  m.shell.variables.set(name, { ...old, exported, values: old.converts ? undefined : values });
}

export function setVariable(m: Machine, name: string, value: Word): void {
  // A variable that the command has not set comes from the environment, which holds no arrays.
  const values = m.shell.variables.get(name)?.values?.slice() ?? [];
  values[0] = value;
  setValues(m, name, values);
}

/** The position that a subscript names. */
export function subscript(m: Machine, index: WordNode, length: number | undefined): number | undefined {
  const value = evaluateText(m, expandText(m, index));
  if (value === undefined || length === undefined) return undefined;
  const at = Number(value) + (value < 0n ? length : 0);
  return at >= 0 && at < MOST_ELEMENTS ? at : undefined;
}

/** Expands the right-hand side now, and returns the step that stores it. */
export function prepareAssignment(m: Machine, { name, value, index, append }: Assignment): () => void {
  if (value.type === "ArrayValue") {
    const words = value.elements.flatMap((element) => expandWord(m, element));
    const plain = !words.includes(undefined) && !value.elements.some(({ text }) => text.startsWith("["));
    return () => setValues(m, name, plain ? (append ? getVariable(m, name).values : [])?.concat(words) : undefined);
  }
  const text = expandText(m, value, true);
  return () => {
    if (!index) {
      const whole = append ? concat(variableText(m, name), text) : text;
      if (whole) m.budget.spendOn(whole);
      return setVariable(m, name, whole);
    }
    const values = getVariable(m, name).values?.slice();
    const at = m.under("zsh") ? undefined : subscript(m, index, values?.length);
    if (values && at !== undefined) values[at] = append && at in values ? concat(values[at], text) : text;
    setValues(m, name, at === undefined ? undefined : values);
  };
}
