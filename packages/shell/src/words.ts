import { evaluate } from "./arithmetic.js";
import { type Atom, expandBraces } from "./braces.js";
import { asPattern, type Piece, toFields } from "./fields.js";
import type { Machine } from "./machine.js";
import { expandParameter } from "./parameters.js";
import type { Word } from "./program.js";
import { substituteCommand, substituteProcess } from "./subshells.js";
import type { WordNode, WordPart } from "./syntax.js";
import { variableText } from "./variables.js";
import { isZshOnly, keptWhole } from "./zsh.js";

const PLAIN = /^[\w./=:,+@%-]+$/;

function characters(text: string): Atom[] {
  return (text.match(/\\?./gsu) ?? []).flatMap((found): Atom[] => {
    if (found.length === 1 || !found.startsWith("\\")) return [found];
    return found === "\\\n" ? [] : [{ type: "SingleQuoted", value: found.slice(1), text: found, pos: 0, end: 0 }];
  });
}

function toAtoms(node: { text: string; parts?: readonly WordPart[] | undefined }, open = "", close = ""): Atom[] {
  if (!node.parts) return characters(node.text);
  const inner = node.parts.flatMap((part): Atom[] => {
    if (part.type === "Literal") return characters(part.text);
    if (part.type === "Glob") return toAtoms(part, "[", "]");
    if (part.type === "BraceExpansion") return toAtoms(part, "{", "}");
    return part.type === "ExtendedGlob" ? toAtoms(part, `${part.operator}(`, ")") : [part];
  });
  return [...open, ...inner, ...close];
}

export function expandPart(m: Machine, part: WordPart, quoted: boolean): Piece[] {
  const result = (text: Word) => [{ text, quoted, splits: !quoted }];
  switch (part.type) {
    case "SingleQuoted":
      return [{ text: part.value, quoted: true }];
    case "AnsiCQuoted":
      // A byte past ASCII is not a character, and NUL ends the string.
      return [
        { text: /\\(x[89a-f]|[23][0-7]{2})/i.test(part.text) ? undefined : part.value.split("\0")[0], quoted: true },
      ];
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.length
        ? part.parts.flatMap((child) => expandPart(m, child, true))
        : [{ text: "", quoted: true }];
    case "SimpleExpansion":
      return keptWhole(m, expandParameter(m, { parameter: part.text.slice(1) }, quoted));
    case "ParameterExpansion":
      return m.budget.nested(() => keptWhole(m, expandParameter(m, part, quoted)));
    case "CommandExpansion":
      if (part.text.startsWith("${")) m.opaque("a substitution in the same shell");
      return result(substituteCommand(m, part.script));
    case "ArithmeticExpansion":
      return result(evaluate(m, part.expression)?.toString());
    case "ProcessSubstitution":
      return [{ text: substituteProcess(m, part.script, part.operator), quoted: true }];
    case "Literal":
      return [{ text: part.value, quoted }];
    default:
      return expandAtoms(m, toAtoms({ text: part.text, parts: [part] }), false).map((piece) => ({ ...piece, quoted }));
  }
}

function expandAtoms(m: Machine, atoms: Atom[], assignment: boolean): Piece[] {
  const pieces: Piece[] = [];
  let run: Piece | undefined;
  m.budget.spend(atoms.length / 100);
  // In `name=~/x` the tilde expands even where the word is only an argument.
  const equals = atoms.indexOf("=");
  const named = equals > 0 && atoms.slice(0, equals).every((atom) => typeof atom === "string" && /\w/.test(atom));
  for (let at = 0; at < atoms.length; at++) {
    const atom = atoms[at] ?? "";
    const leads = at === 0 || (named && at === equals + 1) || ((assignment || named) && atoms[at - 1] === ":");
    if (atom === "~" && leads) {
      let end = at + 1;
      while (typeof atoms[end] === "string" && atoms[end] !== "/" && atoms[end] !== ":") end++;
      if (typeof atoms[end] !== "object") {
        const user = atoms.slice(at + 1, end).join("");
        const name = user === "" ? "HOME" : user === "+" ? "PWD" : user === "-" ? "OLDPWD" : undefined;
        pieces.push({ text: name && variableText(m, name), quoted: true });
        [at, run] = [end - 1, undefined];
        continue;
      }
    }
    if (typeof atom !== "string") {
      for (const piece of expandPart(m, atom, false)) pieces.push(piece);
      run = undefined;
    } else if (run) run.text += atom;
    else {
      run = { text: atom, quoted: false };
      pieces.push(run);
    }
  }
  return pieces;
}

/** The word after an operator, as in `${name:-word}`. */
export function expandOperand(m: Machine, word: WordNode, quoted: boolean): Piece[] {
  if (!quoted) return expandAtoms(m, toAtoms(word), false);
  if (!word.parts) return [{ text: word.text.replace(/\\([$`"\\}])|\\\n/g, "$1"), quoted }];
  return word.parts.flatMap((part) => expandPart(m, part, true));
}

export function joinPieces(m: Machine, pieces: Piece[], show = (piece: Piece) => piece.text): Word {
  let joined = "";
  for (const piece of pieces) {
    if (piece.text === undefined) return undefined;
    m.budget.spendOn(piece.text);
    joined += (piece.breaks ? " " : "") + show(piece);
  }
  m.budget.spendOn(joined);
  return joined;
}

const inWord = (m: Machine, word: WordNode, pieces: Piece[]): Piece[] =>
  isZshOnly(m, word) ? [{ text: undefined, quoted: true }] : pieces;

/** Every expansion, as for an argument. */
export function expandWord(m: Machine, word: WordNode): Word[] {
  m.budget.spend(0.2);
  // In zsh, `=name` is the path of that program.
  if (/^=[a-zA-Z]/.test(word.text) && m.under("zsh")) return [undefined];
  if (PLAIN.test(word.text)) return [word.text];
  return expandBraces(toAtoms(word), m.budget).flatMap((atoms) =>
    toFields(m, inWord(m, word, expandAtoms(m, atoms, false))),
  );
}

/** Without braces, splitting or globs, as for an assignment. */
export function expandText(m: Machine, word: WordNode, assignment = false): Word {
  return joinPieces(m, inWord(m, word, expandAtoms(m, toAtoms(word), assignment)));
}

/** As a pattern, with what was quoted escaped. */
export function expandPattern(m: Machine, word: WordNode): Word {
  return joinPieces(m, expandAtoms(m, toAtoms(word), false), asPattern);
}
