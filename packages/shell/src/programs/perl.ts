import type { Program, Run, Word } from "../program.js";
import { editInPlace } from "./in-place.js";
import { allKnown, presentFiles } from "./paths.js";
import { type Budget, compilePattern, findMatches, newBudget, type Replacement, replaceMatches } from "./regex.js";

const SUBSTITUTION = /^\s*s([/|#!,:~%])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1([a-z]*)\s*(?:;|$)/s;

/** Takes leading `s///` statements off the code. */
function parseSubstitutions(code: string) {
  const found: { pattern: string; replacement: string; flags: string; delimiter: string }[] = [];
  let rest = code;
  for (let match = SUBSTITUTION.exec(rest); match; match = SUBSTITUTION.exec(rest)) {
    const [whole, delimiter = "", pattern = "", replacement = "", flags = ""] = match;
    if (flags.includes("e") || /[@$]\{\s*[[\\]|\(\?\??\{/.test(whole)) break;
    found.push({ pattern, replacement, flags, delimiter });
    rest = rest.slice(whole.length);
  }
  return { found, rest: rest.trim() };
}

function parseReplacement(text: string): Replacement | undefined {
  const parts: Replacement = [];
  for (const piece of text.match(/\$\{\d\}|\$\d+[[{]?|\$&|\\.|./gs) ?? []) {
    if (/^(\$\{[1-9]\}|[$\\][1-9])$/.test(piece)) parts.push(Number(piece.replace(/\D/g, "")));
    else if (piece === "$&") parts.push(0);
    else if (piece === "\\n" || piece === "\\t") parts.push(piece === "\\n" ? "\n" : "\t");
    else if (/^([$@]|\\\w)/.test(piece)) return undefined;
    else parts.push(piece.slice(-1));
  }
  return parts;
}

/** Each record after code that is nothing but plain substitutions. */
export function substituteAll(code: string, records: string[], budget: Budget): string[] | undefined {
  const { found, rest } = parseSubstitutions(code);
  if (rest !== "") return undefined;
  const results = [...records];
  for (const { pattern, replacement, flags, delimiter } of found) {
    const interpolates = /\$[^)|]|@\w/.test(pattern.replace(/\\./gs, "_"));
    if (interpolates || !/^[gi]*$/.test(flags) || (delimiter === "|" && pattern.includes("\\|"))) return undefined;
    const compiled = compilePattern(pattern, "perl", flags.includes("i"));
    const parts = parseReplacement(replacement);
    if (!compiled || !parts) return undefined;
    for (const [at, record] of results.entries()) {
      const matches = findMatches(compiled, record, budget)?.slice(0, flags.includes("g") ? undefined : 1);
      // After an empty match Perl tries the same place again, which only lazy or alternative parts can tell.
      if (compiled.branches > 1 && matches?.some((match) => match[0] === "")) return undefined;
      const result = matches && replaceMatches(record, matches, parts);
      if (result === undefined) return undefined;
      results[at] = result;
    }
  }
  return results;
}

const ACTS =
  /`|\(\?\??\{|\b(open|sysopen|unlink|rename|system|exec|qx|mkdir|rmdir|truncate|link|symlink|chdir|eval|require|do|fork|syscall|dbmopen|readpipe|use(?! (strict|warnings|utf8)\b))\b|\$\^I|@ARGV\s*=|\w::\w|\W[a-z]*ee[a-z]*\s*(;|$)/;
const HARMLESS_MODULES = /^(strict|warnings|utf8|JSON(::\w+)?|Data::Dumper|List::Util|MIME::Base64|Digest::\w+)(=|$)/;

function describeCode(run: Run, code: string): void {
  const opens =
    /\bopen\b[\s(]*(?:my\s+)?\$?\w+\s*,\s*(["'])(\+?[<>]{1,2})(?::[\w()-]+\1\s*,\s*(["'])|\1\s*,\s*(["'])|\s*)([\w./-][\w ./-]*)["'](?=\s*(?:[);]|or\b|\|\||$))/g;
  const unlinks = /\bunlink\b[\s(]*["']([\w ./-]+)["'](?=\s*(?:[);]|or\b|$))/g;
  const source = parseSubstitutions(code).rest;
  const rest = source.replace(opens, "").replace(unlinks, "");
  if (ACTS.test(rest)) run.opaque("perl code that may write");
  if (/\bchdir\b/.test(rest)) return;
  for (const match of source.matchAll(opens)) if (match[2] !== "<") run.write(match[5]);
  const removed = [...source.matchAll(unlinks)].map((match) => match[1]);
  for (const path of presentFiles(run, removed)) run.remove(path);
}

export const perl: Program = (run) => {
  const args = [...run.args];
  const code: Word[] = [];
  let flags = "";
  let suffix: Word;
  while (args[0]?.startsWith("-") && args[0] !== "-") {
    const word = args.shift() ?? "";
    if (word === "--") break;
    for (const [piece] of word.slice(1).matchAll(/[ieEMmIFCxdDV].*|0[0-7]*|l[0-7]*|./gs)) {
      const [letter, value] = [piece.charAt(0), piece.slice(1)];
      if (letter === "i") suffix = value;
      else if (letter === "e" || letter === "E") code.push(value || args.shift());
      else if (letter === "I") value || args.shift();
      else if (/m/i.test(letter) && !HARMLESS_MODULES.test(value)) run.opaque("perl loads a module");
      else flags += /[0l]/.test(letter) ? piece : letter;
    }
  }
  if (code.length === 0 && /[vV]/.test(flags)) return;
  if (code.length === 0) code.push(args.length === 0 || args.shift() === "-" ? run.stdin : undefined);
  const source = allKnown(code) ? code.join("\n") : undefined;
  if (source === undefined || source.length > 20_000) return describeUnknown(run, args, suffix);
  describeCode(run, source);
  if (suffix === undefined || !(/[pnaF]/.test(flags) || /<(ARGV)?>/.test(source))) return;
  const budget = newBudget();
  editInPlace(run, args, suffix, (text) => {
    if (text === undefined || !/^w?(0777)?w?pw?(0777)?$/.test(flags)) return undefined;
    const records = flags.includes("0777") ? [text] : text.split(/(?<=\n)/);
    return text === "" ? undefined : substituteAll(source, records, budget)?.join("");
  });
};

function describeUnknown(run: Run, files: Word[], suffix: Word): void {
  run.opaque("perl code that is not known");
  if (suffix !== undefined) editInPlace(run, files, suffix, () => undefined);
}
