import type { Budget } from "./limits.js";
import type { WordPart } from "./syntax.js";

/** One unquoted character, or a part of a word that braces cannot see into. */
export type Atom = string | WordPart;

function sequence(body: Atom[], budget: Budget): Atom[][] | undefined {
  const text = body.every((atom) => typeof atom === "string") ? body.join("") : "";
  const [, from, to, by] =
    /^(-?\d{1,15})\.\.(-?\d{1,15})(?:\.\.(-?\d+))?$/.exec(text) ??
    /^([a-z])\.\.([a-z])(?:\.\.(-?\d+))?$/i.exec(text) ??
    [];
  if (from === undefined || to === undefined) return undefined;
  const letters = /[a-z]/i.test(from);
  const [first, last] = letters ? [from.charCodeAt(0), to.charCodeAt(0)] : [Number(from), Number(to)];
  const stride = (Math.abs(Number(by)) || 1) * (last < first ? -1 : 1);
  const width = /^-?0\d/.test(from) || /^-?0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  const length = Math.floor((last - first) / stride) + 1;
  budget.spend(length);
  return Array.from({ length }, (_, at) => {
    const value = first + at * stride;
    if (letters) return [String.fromCharCode(value)];
    const sign = value < 0 ? "-" : "";
    return [...(sign + String(Math.abs(value)).padStart(width - sign.length, "0"))];
  });
}

/** The choices in the braces that open at `start`, and where those close. */
function choicesAt(atoms: Atom[], start: number, budget: Budget): [Atom[][], number] | undefined {
  const cuts = [start];
  for (let at = start + 1, depth = 0; at < atoms.length; at++) {
    budget.spend(0.002);
    if (atoms[at] === "{") depth++;
    else if (atoms[at] === "," && depth === 0) cuts.push(at);
    else if (atoms[at] === "}" && depth-- === 0) {
      const listed = cuts.map((cut, index) => atoms.slice(cut + 1, cuts[index + 1] ?? at));
      const choices = listed.length > 1 ? listed : sequence(listed[0] ?? [], budget);
      return choices && [choices, at];
    }
  }
  return undefined;
}

export function expandBraces(atoms: Atom[], budget: Budget): Atom[][] {
  budget.spend(atoms.length / 100);
  for (let start = atoms.indexOf("{"); start >= 0; start = atoms.indexOf("{", start + 1)) {
    const found = choicesAt(atoms, start, budget);
    if (!found) continue;
    const [before, after] = [atoms.slice(0, start), atoms.slice(found[1] + 1)];
    return found[0].flatMap((choice) => budget.nested(() => expandBraces([...before, ...choice, ...after], budget)));
  }
  return [atoms];
}
