import type { Corpus, Finding } from "../record.js";
import { today } from "./fields.js";
import { lintAgainstDisk } from "./lint-disk.js";
import { lintRecord } from "./lint-record.js";
import { lintReferences } from "./lint-references.js";

export interface LintOptions {
  /** The day that `reviewBy` is held against, as YYYY-MM-DD. Today by default. */
  asOf?: string;
  /** The severity of finding no records. An error by default. */
  whenEmpty?: Finding["severity"];
}

/** Every finding, by file and line. Looks at the worktree for globs and links. */
export function lintCorpus(corpus: Corpus, { asOf = today(), whenEmpty = "error" }: LintOptions = {}): Finding[] {
  const { records, problems, dir } = corpus;
  if (records.length === 0) {
    const message = `There are no decision records in ${dir}. Start one with "askfirst adr new", or name their folder as adr.dir in askfirst.json.`;
    return [...problems, { rule: "no-records", severity: whenEmpty, file: dir, line: 1, message }];
  }
  return [
    problems,
    records.flatMap((record) => lintRecord(record, asOf)),
    lintReferences(records),
    lintAgainstDisk(corpus),
  ]
    .flat()
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
