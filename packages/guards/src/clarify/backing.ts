import { oneLine } from "@askfirst/scrub";
import type { Answer } from "@askfirst/transcript";
import { withoutBranchName } from "./branch-name.js";
import type { Entry } from "./ledgers.js";
import { isAboutBranch, isBefore, type Reply, repliesTo, type Statements, type Typed } from "./persons-words.js";
import { barePhraseOf, isJoiner, isRunOf, isYesOrNo, keyOf, type Phrase, phraseOf, placesOf } from "./phrases.js";

/** A line whose answer is not the person's. */
export interface Unbacked {
  entry: Entry;
  /** What they last answered to that question. */
  instead?: Reply;
  /** They did type this yes or no, but other lines have used it up. */
  spent?: boolean;
}

/** What is left of `written` without `parts`, taken in any order, or `undefined` when one is missing. */
function without(written: Phrase, parts: Phrase[]): Phrase | undefined {
  const rest = [...written];
  for (const part of parts.toSorted((a, b) => b.length - a.length)) {
    const [at] = placesOf(part, rest);
    if (at === undefined) return undefined;
    rest.splice(at, part.length);
  }
  return rest;
}

/** Whether a line gives all of the picks, and beside them only words that came with that answer. */
function reportsPicks(text: string, { picked, typed = "", note = "" }: Answer): boolean {
  const labels = picked.map(({ label }) => barePhraseOf(oneLine(label)));
  const rest = picked.length ? without(barePhraseOf(text), labels) : barePhraseOf(text);
  if (!rest) return false;
  const content = (phrase: Phrase) => phrase.filter((word) => !isJoiner(word));
  const added = content(rest);
  if (!added.length) return picked.length > 0;
  const beside = [`${typed} ${note}`, ...picked.map(({ description }) => description)];
  const isOwn = (words: string) => isRunOf(added, content(barePhraseOf(oneLine(words))));
  return beside.some(isOwn);
}

/** Whether the person moved away from this answer: an option that they passed over, or an earlier reply. */
function wasPassedOver(text: string, [latest, ...earlier]: Reply[]): boolean {
  const written = keyOf(barePhraseOf(text));
  const offered = latest?.question.options.some(({ label }) => keyOf(barePhraseOf(label)) === written);
  return offered || earlier.some(({ answer }) => reportsPicks(text, answer));
}

function timesIn(typed: Typed, text: string): number {
  // A ledger holds a secret only in its scrubbed form.
  const phrase = /redacted/i.test(text) ? phraseOf(oneLine(typed.text)) : typed.phrase;
  return placesOf(phraseOf(text), phrase).length;
}

function unbackedAsWritten(entries: Entry[], statements: Statements, branchLabels: string[]): Unbacked[] {
  const aboutBranch = statements.replies.filter((reply) => isAboutBranch(reply, branchLabels));
  const lines = entries.map((entry) => ({
    entry,
    replies: entry.kind === "branch" ? aboutBranch : repliesTo(entry.question, statements.replies),
  }));
  const used = new Set(lines.flatMap(({ entry, replies }) => (entry.kind === "branch" ? [] : replies)));
  const latest = [...new Map(statements.replies.toReversed().map((reply) => [reply.asked, reply])).values()];
  // A question in another language may name no branch, so without one that does, any spare pick may be it.
  const forBranch = latest.filter((reply) => (aboutBranch.length ? aboutBranch.includes(reply) : !used.has(reply)));

  const timesUsed = new Map<string, number>();
  const use = (key: string) => timesUsed.set(key, (timesUsed.get(key) ?? 0) + 1);

  // Lines that their own question backs go first, so that a yes typed there is not spent on another line.
  const left = lines.filter(({ entry, replies }) => {
    const [newest] = aboutBranch;
    const isOutdated = newest && !reportsPicks(entry.answer, newest.answer) && wasPassedOver(entry.answer, [newest]);
    const candidates = entry.kind !== "branch" ? replies.slice(0, 1) : isOutdated ? [] : forBranch;
    const own = candidates.find(({ answer }) => reportsPicks(entry.answer, answer));
    if (own && !own.answer.picked.length) use(keyOf(phraseOf(entry.answer)));
    return !own;
  });

  return left.flatMap(({ entry, replies }): Unbacked[] => {
    const [instead] = replies;
    const since = instead && wasPassedOver(entry.answer, replies) ? instead : undefined;
    const times = statements.typed
      .filter((typed) => !since || isBefore(since, typed))
      .reduce((sum, typed) => sum + timesIn(typed, entry.answer), 0);
    const key = keyOf(phraseOf(entry.answer));
    const spent = times > 0 && isYesOrNo(key) && times <= (timesUsed.get(key) ?? 0);
    if (times === 0 || spent) return [{ entry, instead, spent }];
    use(key);
    return [];
  });
}

/** `entries`, with another answer on one of them. */
const reworded = (entries: Entry[], { line }: Entry, answer: string) =>
  entries.map((entry) => (entry.line === line ? { ...entry, answer } : entry));

const spares = (found: Unbacked[], { line }: Entry) => found.every(({ entry }) => entry.line !== line);

/** The answer and branch lines that nothing in `statements` backs. The branch line may add the branch's name. */
export function unbacked(entries: Entry[], statements: Statements, branchLabels: string[]): Unbacked[] {
  return unbackedAsWritten(entries, statements, branchLabels).filter(({ entry, instead }) => {
    const isBacked = (answer: string) =>
      instead
        ? reportsPicks(answer, instead.answer)
        : spares(unbackedAsWritten(reworded(entries, entry, answer), statements, branchLabels), entry);
    return !(entry.kind === "branch" && withoutBranchName(entry.answer, instead?.answer).some(isBacked));
  });
}

const MOST_CLAUSES = 4;

/** The answer that would pass in place of an unbacked one: what the person replied, or the line less its added clauses. */
export function passingAnswer(
  { entry, instead }: Unbacked,
  entries: Entry[],
  statements: Statements,
  branchLabels: string[],
) {
  const { picked = [], typed } = instead?.answer ?? {};
  const labels = picked.map(({ label }) => label.replace(/\s*\(recommended\)/i, ""));
  const replied = oneLine([...labels, typed].filter(Boolean).join(", "), 1000);
  const breaks = [...entry.answer.matchAll(/[,;:.](?=\s)|\s(?:[(—–-]|(?:with|and|but|because|so|since)\s)/g)];
  const clauses = breaks.slice(0, MOST_CLAUSES).map(({ index }) => entry.answer.slice(0, index).replace(/[,;:]$/, ""));
  return [replied, ...clauses.reverse()].find(
    (answer) => answer && spares(unbacked(reworded(entries, entry, answer), statements, branchLabels), entry),
  );
}
