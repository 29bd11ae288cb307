/** One `@@` part of an update. Each line keeps its mark: a space, `+` or `-`. */
export interface Hunk {
  /** A line that comes before the place. */
  anchor?: string;
  lines: string[];
  atEnd?: true;
}

/** A file of like lines could take minutes to search. Past this many comparisons its text counts as unknown. */
const MAX_STEPS = 5_000_000;
// A function, since making the expression loads Unicode tables.
const space = () => /\p{White_Space}/u;

/** The host's idea of white space, which differs from that of `String.trim` in U+0085 and U+FEFF. */
export function trimEnd(text: string): string {
  let end = text.length;
  while (space().test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export const trim = (text: string) => trimEnd(text).replace(/^\p{White_Space}+/u, "");

const inAscii = (line: string) =>
  trim(line)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, " ");

/** The host takes the first place that fits under the strictest of these. */
const SPELLINGS = [(line: string) => line, trimEnd, trim, inAscii];

function finderIn(lines: string[]) {
  const spelled: string[][] = [];
  let steps = 0;
  return (wanted: string[], from: number, atEnd = false): number | undefined => {
    if (wanted.length === 0) return from;
    const last = lines.length - wanted.length;
    for (const [level, spell] of SPELLINGS.entries()) {
      spelled[level] ??= lines.map(spell);
      const [held, sought] = [spelled[level], wanted.map(spell)];
      for (let at = atEnd ? Math.max(last, from) : from; at <= last; at++) {
        if (sought.every((line, step) => ++steps < MAX_STEPS && held[at + step] === line)) return at;
        if (steps >= MAX_STEPS) throw new RangeError("too many steps");
      }
    }
    return undefined;
  };
}

const without = (mark: string, lines: string[]) => lines.flatMap((line) => (line[0] === mark ? [] : line.slice(1)));

export const addedBy = (hunks: Hunk[]) =>
  hunks.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === "+" ? line.slice(1) : [])));

function applied(before: string, hunks: Hunk[]): string | undefined {
  const ending = /\r?\n/.exec(before)?.[0] ?? "\n";
  const source = (before.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => (line.endsWith("\n") ? line : line + ending));
  const find = finderIn(source.map((line) => line.replace(/\r?\n$/, "")));
  let [text, appended, copied, from] = ["", "", 0, 0];
  for (const { anchor, lines, atEnd } of hunks) {
    const anchorAt = anchor === undefined ? from - 1 : find([anchor], from);
    if (anchorAt === undefined) return undefined;
    from = anchorAt + 1;
    const old = without("+", lines);
    if (old.length === 0) {
      // With nothing to match, the lines go to the file's end, whatever the anchor.
      for (const line of lines) appended += line.slice(1) + ending;
      continue;
    }
    let [at, marked] = [find(old, from, atEnd), lines];
    if (at === undefined && old.at(-1) === "") {
      // A last empty line may stand for the file's final line break.
      const lastOld = lines.findLastIndex((line) => line[0] !== "+");
      const lastNew = lines.findLastIndex((line) => line[0] !== "-");
      const dropsNew = lines[lastNew]?.length === 1;
      marked = lines.flatMap((line, index) => {
        const isOld = line[0] !== "+" && index !== lastOld;
        const isNew = line[0] !== "-" && !(dropsNew && index === lastNew);
        return isOld || isNew ? (isOld && isNew ? " " : isOld ? "-" : "+") + line.slice(1) : [];
      });
      at = find(old.slice(0, -1), from, atEnd);
    }
    if (at === undefined) return undefined;
    text += source.slice(copied, at).join("");
    for (const line of marked) {
      if (line[0] !== "-") text += line[0] === "+" ? line.slice(1) + ending : source[at];
      if (line[0] !== "+") at++;
      if (line[0] === " " && at === source.length) [text, appended] = [text + appended, ""];
    }
    [copied, from] = [at, at];
  }
  return text + source.slice(copied).join("") + appended;
}

/** A file's text after the hunks, or `undefined` where they do not fit. */
export function applyHunks(before: string | undefined, hunks: Hunk[]): string | undefined {
  try {
    return before === undefined ? undefined : applied(before, hunks);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
