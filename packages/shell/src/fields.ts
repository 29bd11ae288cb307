import { glob } from "./glob.js";
import type { Machine } from "./machine.js";
import { escapePattern, hasWildcard } from "./pattern.js";
import type { Word } from "./program.js";
import { getVariable } from "./variables.js";
import { failUnmatched } from "./zsh.js";

/** A stretch of an expanded word. */
export interface Piece {
  text: Word;
  quoted: boolean;
  /** It came from an unquoted expansion, so it is split into fields. */
  splits?: boolean;
  /** It starts a new field, as each element of "$@" after the first does. */
  breaks?: boolean;
}

export function separators(m: Machine): Word {
  const { values } = getVariable(m, "IFS");
  return values?.length === 0 ? " \t\n" : values?.[0];
}

/** Matches one delimiter between fields. Only one that is more than white space is captured. */
export function delimiterPattern(characters: string): RegExp {
  const set = (members: string) => `[${members.replace(/[\\\]^-]/g, "\\$&")}]`;
  const blank = set(characters.replace(/[^ \t\n]/g, ""));
  const hard = set(characters.replace(/[ \t\n]/g, ""));
  return new RegExp(`(?=${blank}|${hard})${blank}*(${hard})?${blank}*`, "g");
}

export function asPattern({ text = "", quoted }: Piece): string {
  return quoted ? escapePattern(text) : text;
}

function splitFields(pieces: Piece[], delimiter: RegExp | undefined): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  const close = (evenEmpty: boolean) => {
    if (evenEmpty || field.some(({ text, quoted }) => text || quoted)) fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    if (piece.breaks) close(false);
    const text = piece.text ?? "";
    let start = 0;
    for (const found of piece.splits && delimiter ? text.matchAll(delimiter) : []) {
      field.push({ text: text.slice(start, found.index), quoted: false });
      close(found[1] !== undefined);
      start = found.index + found[0].length;
    }
    field.push({ text: text.slice(start), quoted: piece.quoted });
  }
  close(false);
  return fields;
}

/** Word splitting, then globbing. */
export function toFields(m: Machine, pieces: Piece[]): Word[] {
  const characters = pieces.some(({ splits }) => splits) ? separators(m) : "";
  if (characters === undefined || pieces.some(({ text }) => text === undefined)) return [undefined];
  return splitFields(pieces, characters ? delimiterPattern(characters) : undefined).flatMap((field): Word[] => {
    const text = field.map((piece) => piece.text).join("");
    m.budget.spend();
    m.budget.spendOn(text);
    if (m.shell.options.has("noglob") || field.every(({ quoted }) => quoted)) return [text];
    const pattern = field.map(asPattern).join("");
    if (!hasWildcard(pattern)) return [text];
    const paths = glob(m, pattern);
    if (!paths) return [undefined];
    if (paths.length || m.shell.options.has("nullglob")) return paths;
    failUnmatched(m);
    return [text];
  });
}
