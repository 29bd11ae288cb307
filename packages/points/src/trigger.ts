import { once, withinTime } from "@askfirst/files";
import type { CompiledPoint } from "./compile.js";
import { gatesPath } from "./gates.js";
import { isHollow } from "./hollow.js";
import { withoutLayout } from "./layout.js";
import { withRegexTimeLimit } from "./regex-time-limit.js";
import { expressionOf } from "./user-regex.js";

/** A change to one file. Each text is read only if the point needs it, and is `undefined` where there is no file. */
export interface FileChange {
  /** From the root, as are `movedTo` and `movedFrom`. */
  file: string;
  ignoreCase?: boolean;
  action: "write" | "delete";
  /** For the new name of a moved file, the text under its old one. */
  before(): string | undefined;
  /** Also `undefined` for a write whose result is unknown. */
  after(): string | undefined;
  committed(): string | undefined;
  /** Whether HEAD has the file, where that is cheaper to tell than its text. */
  isCommitted?(): boolean;
  /** Text that is certainly added, where `after()` is unknown. */
  appends?: string;
  movedTo?: string;
  movedFrom?: string;
}

/** A line, statement or dependency that `gate_content` matched. */
export interface Match {
  text: string;
  added: boolean;
  /** Its place among equal ones in the file, from 1. */
  nth: number;
}

type Content = NonNullable<CompiledPoint["gate_content"]>;

/** The readers bring YAML and TOML parsers, so they are loaded only when a point uses one. */
export const loadReaders = () => import("./readers.js");

/** No change adds a skip without one of these words, so most edits of a test need no reader. */
const SKIP_CUE =
  /skip|fixme|xfail|pending|ignore|abled|todo|runIf|assume|expectedFail|incomplete|__test__|\.fail[si]|fails:|\b[xp](?:it|test|describe|context|specify|example|scenario|feature|when|entry)/i;

const MAX_CHANGED_CHARS = 4_000_000;
const READER_MS = 10_000;

const linesOf = (text = "") => text.split(/\r\n|\r|\n/);

function isGatedKind({ gate_on }: CompiledPoint, change: FileChange): boolean {
  if (new Set(gate_on).size === 3) return true;
  if (change.action === "write" && !gate_on.includes("edit")) {
    // Emptying a file is deleting it.
    const after = gate_on.includes("delete") ? change.after() : undefined;
    const held = () => change.committed() ?? (change.movedFrom && change.before()) ?? "";
    if (after !== undefined && isHollow(after) && !isHollow(held())) return true;
    if (!gate_on.includes("create")) return false;
  }
  if (change.isCommitted?.() ?? change.committed() !== undefined)
    return gate_on.includes(change.action === "delete" ? "delete" : "edit");
  // A file that HEAD lacks is still being created, and giving up on it deletes nothing that anyone relied on.
  return change.action === "write" && gate_on.includes("create");
}

/** The items of `items` that `others` lacks, counting repeats. */
function surplus(items: string[], others: string[], keyOf: (item: string) => string): string[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0 && key !== "";
  });
}

/** Tells equal items apart by their place among all that the file holds, the last first. */
function numbered(found: string[], all: string[]): Pick<Match, "text" | "nth">[] {
  const counts = new Map(found.map((item) => [item.trim(), 0]));
  for (const text of all.map((item) => item.trim()))
    if (counts.has(text)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return found.map((item) => {
    const text = item.trim();
    const nth = counts.get(text) ?? 1;
    counts.set(text, nth - 1);
    return { text, nth };
  });
}

/** Gives a line as its point compares it: without layout, and without what the point ignores. */
export function contentKey({ gate_content }: Pick<CompiledPoint, "gate_content">): (item: string) => string {
  const ignored = gate_content?.ignore && expressionOf(gate_content.ignore, "g");
  return (item) => withoutLayout(ignored ? item.replace(ignored, "") : item);
}

/** Leaves out the lines that both start and end with, so that a small edit of a large file stays small. */
function changedLines(old: string | undefined, next: string, context = 0) {
  const [before, after] = [linesOf(old), linesOf(next)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  head = Math.max(0, head - context);
  return { before: before.slice(head, before.length - tail), after: after.slice(head, after.length - tail) };
}

const pastLimit = ({ id }: CompiledPoint, file: string, limit: string) =>
  `comparing ${file} for the gate_content of [${id}] is over the limit of ${limit}; split the file, or have the person add ${JSON.stringify(`!${file}`)} to that point's gate_globs`;

/** What the file holds before and after, as lines or as a reader's items; `undefined` where that cannot be told yet. */
async function itemsOf(point: CompiledPoint, { of, removes }: Content, change: FileChange, before: string | undefined) {
  let after = change.action === "delete" ? "" : change.after();
  // A line or a skip is one wherever it is appended.
  if (after === undefined && (!of || of === "skips")) [before, after] = ["", change.appends];
  if (after === undefined) return undefined;
  if (!of) return changedLines(before, after);
  if (of === "skips" && !removes && !SKIP_CUE.test(changedLines(before, after, 1).after.join("\n"))) return undefined;
  const read = of === "skips" ? (await import("./readers/skips.js")).readSkips : (await loadReaders()).readers[of];
  const deadline = Date.now() + READER_MS;
  const complaint = pastLimit(point, change.file, `${READER_MS / 1000} seconds`);
  const itemsIn = (text: string | undefined) =>
    text?.trim() ? withinTime(Math.max(1, deadline - Date.now()), complaint, () => read(change.file, text)) : [];
  const next = itemsIn(after);
  // A half-edited file says nothing. The edit that makes it whole again is compared with HEAD.
  return next && { before: itemsIn(before) ?? itemsIn(change.committed()) ?? [], after: next };
}

async function matchingItems(point: CompiledPoint, content: Content, change: FileChange, before: string | undefined) {
  const items = await itemsOf(point, content, change, before);
  if (!items || !((content.adds && items.after.some(Boolean)) || (content.removes && items.before.some(Boolean))))
    return [];
  const chars = [...items.before, ...items.after].reduce((sum, item) => sum + item.length + 1, 0);
  if (!content.of && chars > MAX_CHANGED_CHARS)
    throw new Error(pastLimit(point, change.file, "4,000,000 changed characters"));
  const compare = () => {
    const keyOf = contentKey(point);
    const matching = (source: string | undefined, added: boolean): Match[] => {
      if (source === undefined) return [];
      const expression = expressionOf(source);
      const [from, less] = added ? [items.after, items.before] : [items.before, items.after];
      const found = surplus(from, less, keyOf).filter((item) => expression.test(item));
      const whole = content.of || !found.length ? undefined : added ? change.after() : before;
      return numbered(found, whole === undefined ? from : linesOf(whole)).map((match) => ({ ...match, added }));
    };
    return [...matching(content.adds, true), ...matching(content.removes, false)];
  };
  return withRegexTimeLimit(`a regular expression in the gate_content of [${point.id}]`, compare, chars);
}

/** What the point holds in this change: the whole `file`, or what its `gate_content` matched. Empty when nothing. */
export async function matchesOf(point: CompiledPoint, given: FileChange): Promise<"file" | Match[]> {
  const gates = (file: string | undefined) => file !== undefined && gatesPath(point, file, given.ignoreCase);
  if (!gates(given.file)) return [];
  const change = { ...given, committed: once(given.committed) };
  const content = point.gate_content;
  // What a move carries from one gated path to another is neither added nor removed.
  if (gates(change.movedTo) && (point.allow_moves || content)) return [];
  const carried = gates(change.movedFrom);
  if (carried && point.allow_moves && change.before() === change.after()) {
    // Moving onto a committed file destroys that file.
    const destroys = point.gate_on.includes("delete") && (change.isCommitted?.() ?? change.committed() !== undefined);
    return destroys ? "file" : [];
  }
  if (!content) return isGatedKind(point, change) ? "file" : [];
  const before = change.movedFrom === undefined || carried ? change.before() : undefined;
  const found = await matchingItems(point, content, change, before);
  return found.length && isGatedKind(point, change) ? found : [];
}

/** The file, or the dependencies that it gains, where the point would ask about this change. Empty when it would not. */
export async function subjectsOf(point: CompiledPoint, change: FileChange): Promise<string[]> {
  const found = await matchesOf(point, change);
  if (found !== "file" && point.gate_content?.of === "dependencies") return [...new Set(found.map(({ text }) => text))];
  return found.length ? [change.file] : [];
}
