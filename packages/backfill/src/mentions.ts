// Tells whether a line speaks of a decision record that the corpus does not hold.
import { join, posix } from "node:path";
import type { Corpus } from "@askfirst/adr";
import { walk } from "@askfirst/files";

/** What any mention holds. Most texts fail this, and are not read by the line. */
const HINT = /adr|decision/i;
const DOCUMENT = /[\p{L}\p{N}_./-]{1,300}\.(?:mdx?|markdown|rst|adoc)\b/giu;
const RECORD_PATH = /(?:^|\/)(?:(?:adrs?|decisions|decision[-_](?:records|log))\/|adr[-_][^/]*$)/i;
const NO_RECORD = /(?:^|[/_-])(?:readme|index|template)[^/]*$/i;
const NUMBERED = /\bADR[ _#-]{0,2}(\d{1,4})\b|\b(?:adrs?|decisions)\/(?:adr-)?(\d{1,4})-[\w.-]*/gi;
const ONE = /\bADR\b|\b[Dd]ecision [Rr]ecord\b/;
const ALL = /\bADRs\b|\b[Dd]ecision (?:[Rr]ecords|[Ll]og)\b|\b(?:adrs?|decisions)\/(?![\w-])/;
const MOST_ENTRIES = 50_000;
const COMMENT = /(?:^|\s)(?:\/[/*]|[#*;]|--|<!--)(.*)/;

/** Gives the lines of a text that mention a missing record. In code, words count only in a comment. */
export function missingMentions({
  root,
  records,
  dir,
}: Corpus): (text: string, isProse: boolean) => { line: string; at: number }[] {
  const numbers = new Set(records.map(({ id }) => Number(/\d+$/.exec(id)?.[0])));
  const names = new Set(walk(join(root, dir), { limit: MOST_ENTRIES }).files.map((path) => posix.basename(path)));
  const titles = records.flatMap(({ title }) => (title?.includes(" ") ? title.toLowerCase() : []));
  const isRecordPath = (path: string) => RECORD_PATH.test(path) || `/${path}`.includes(`/${dir}/`);

  function isMissing(line: string, isProse: boolean): boolean {
    const paths = (line.match(DOCUMENT) ?? []).filter(isRecordPath);
    const rest = paths.reduce((text, path) => text.replace(path, ""), line);
    const ids = [...rest.matchAll(NUMBERED)].map(([, named, linked]) => Number(named ?? linked));
    // A record that was renamed is still known by its number.
    const isKnown = (path: string) =>
      names.has(posix.basename(path)) ||
      NO_RECORD.test(path) ||
      numbers.has(Number(/^(?:adr[-_]?)?(\d{1,4})\b/i.exec(posix.basename(path))?.[1] ?? -1));
    if (paths.length + ids.length > 0) return !paths.every(isKnown) || !ids.every((id) => numbers.has(id));
    const words = isProse ? line : (COMMENT.exec(line)?.[1] ?? "");
    if (records.length === 0 && ALL.test(words)) return true;
    const folded = words.toLowerCase();
    return ONE.test(words) && !titles.some((title) => folded.includes(title));
  }
  const mayMention = (text: string) => HINT.test(text) || text.includes(`${dir}/`);
  return (text, isProse) =>
    mayMention(text)
      ? text.split("\n").flatMap((line, at) => (mayMention(line) && isMissing(line, isProse) ? { line, at } : []))
      : [];
}
