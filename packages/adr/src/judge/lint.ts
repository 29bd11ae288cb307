import { existsSync } from "node:fs";
import { join } from "node:path";
import { isMarkdown } from "../read/file-name.js";
import type { AdrRecord, Corpus, Finding } from "../record.js";
import { unreadIn } from "../series.js";
import { rangeOf } from "../versions.js";
import { findingAt, today } from "./fields.js";
import { lintAgainstDisk } from "./lint-disk.js";
import { lintRecord } from "./lint-record.js";
import { lintReferences } from "./lint-references.js";
import { splitPattern } from "./manifests.js";

export interface LintOptions {
  /** The day that `reviewBy` is held against, as YYYY-MM-DD. Today by default. */
  asOf?: string;
  /** The severity of finding no records. An error by default. */
  whenEmpty?: Finding["severity"];
}

function unreadFormats(corpus: Corpus): Finding[] {
  const [first, ...rest] = unreadIn(corpus).filter(({ path }) => !isMarkdown(path));
  const message = `This${rest.length ? ` and ${rest.length} more are` : " is"} not read, since only Markdown is. The number stays taken. Convert a record to have it govern.`;
  return first ? [{ rule: "unread-format", severity: "warning", file: first.path, line: 1, message }] : [];
}

/** A range that cannot be read is passed over, so the pattern governs every version. */
function badRanges(record: AdrRecord): Finding[] {
  return record.affects.flatMap(({ type, pattern }) => {
    const range = type === "package" ? splitPattern(pattern)[1] : undefined;
    if (range === undefined || rangeOf(range)) return [];
    const message = `The pattern "${pattern}" has no valid version range, so it governs every version. Write one such as "react@>=19".`;
    return findingAt(record, "affects", "warning", "bad-range", message);
  });
}

/** Every finding, by file and line, and the accepted records that govern no file. Looks at the worktree. */
export function lintReport(
  corpus: Corpus,
  { asOf = today(), whenEmpty = "error" }: LintOptions = {},
): { findings: Finding[]; unlinked: AdrRecord[] } {
  const { records, dir } = corpus;
  const problems = [...corpus.problems, ...unreadFormats(corpus)];
  if (records.length === 0) {
    const message = `There are no decision records in ${dir}. Start one with "askfirst adr new", or name their folder as adr.dir in askfirst.json.`;
    return {
      findings: [...problems, { rule: "no-records", severity: whenEmpty, file: dir, line: 1, message }],
      unlinked: [],
    };
  }
  const onDisk = lintAgainstDisk(corpus);
  const findings = [
    problems,
    records.flatMap((record) => lintRecord(record, asOf)),
    records.flatMap(badRanges),
    lintReferences(corpus),
    onDisk.findings,
  ]
    .flat()
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  return { findings, unlinked: onDisk.unlinked };
}

export const lintCorpus = (corpus: Corpus, options?: LintOptions): Finding[] => lintReport(corpus, options).findings;

/** The findings that a change to these files can have caused. Other records' old faults fail no one's change. */
export function lintChange(corpus: Corpus, files: string[]): Finding[] {
  const inCorpus = new Set(files.filter((file) => corpus.dir === "." || file.startsWith(`${corpus.dir}/`)));
  if (inCorpus.size === 0) return [];
  const removesOne = [...inCorpus].some((file) => !existsSync(join(corpus.root, file)));
  return lintCorpus(corpus, { whenEmpty: "warning" }).filter(
    ({ file, rule }) =>
      inCorpus.has(file) || rule === "supersession-cycle" || (removesOne && rule === "dangling-reference"),
  );
}
