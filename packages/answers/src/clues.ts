// A coarse test that spares reading thousands of answers about other subjects. It may let too many through, never too few.
import type { Point } from "@askfirst/points";
import { soleFolder } from "@askfirst/points/rules";
import { scrub } from "@askfirst/scrub";
import type { Answer } from "./answer.js";

/** Each is a pass over all the answers. */
const MOST_CLUES = 200;
const WHOLE_POINT = "|*|";

/** What every spelling of a name has in common. In capitals, so that it is not found among JSON's keys. */
const folded = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "")
    .toUpperCase();
const exactly = (name: string) => `|${folded(name)}|`;
const setOfSize = (count: number) => `|#${count}|`;

/** A text that holds a clue to each subject that the answer covers, on a `subject` point. */
export function cluesIn({ covers, subjects, set, question }: Answer): string {
  const names = covers === "list" ? subjects : [...subjects, question, soleFolder(question) ?? []].flat();
  return names.map(exactly).join("") + (set ? setOfSize(set.count) : "") + (covers === "point" ? WHOLE_POINT : "");
}

interface Named {
  kind: "file" | "dependency" | "line" | "command";
  name: string;
  file?: string;
}

/** Its name, in a piece that no tag or span in a question can split, and the folders above it. */
function cluesToFile(file: string): string[] {
  const longest = file.split(/\s/).reduce((one, other) => (other.length > one.length ? other : one));
  return [folded(longest), ...[...file.matchAll(/\//g)].map(({ index }) => exactly(file.slice(0, index)))];
}

function cluesToName({ kind, name }: Named): string[] {
  if (kind === "file") return [exactly(name)];
  // A dependency may be named without its version or its package, and a line in another layout.
  const opening = kind === "dependency" ? /[^\s/@=<>~!]+/ : /\S+/;
  return [folded(opening.exec(name)?.[0] ?? ""), exactly(scrub(name))];
}

/** One of these is in `cluesIn` each answer that covers one of the subjects. `undefined` where any answer may. */
export function cluesTo({ scope }: Pick<Point, "scope">, subjects: Named[]): string[] | undefined {
  if (scope !== "subject" || subjects.length > MOST_CLUES || subjects.some(({ kind }) => kind === "command"))
    return undefined;
  const clues = subjects.flatMap((one) => [...cluesToName(one), ...(one.file ? cluesToFile(one.file) : [])]);
  return clues.includes("") ? undefined : [...new Set([WHOLE_POINT, setOfSize(subjects.length), ...clues])];
}

/** One of these is in `cluesIn` each answer that this one may replace. */
export function cluesToEarlier({ scope }: Pick<Point, "scope">, { subjects, set }: Answer): string[] | undefined {
  if (scope !== "subject" || subjects.length > MOST_CLUES) return undefined;
  return [...subjects.map(exactly), ...(set ? [setOfSize(set.count)] : [])];
}
