import { posix } from "node:path";
import {
  type Corpus,
  findAdrDir,
  idKey,
  lintCorpus,
  loadCorpus,
  parseRecord,
  seriesIn,
  type Vocabulary,
} from "@askfirst/adr";
import type { AdrConfig } from "@askfirst/config";
import { committedText, git } from "@askfirst/files";
import { diffSince, mergeBaseWith } from "./branch-diff.js";
import type { CheckFinding } from "./finding.js";

/** The lint of the decision records. A repository that has none yet passes. */
export function checkRecords(root: string, config: AdrConfig): CheckFinding[] {
  const dir = findAdrDir(root, { configured: config.dir, env: process.env });
  return lintCorpus(loadCorpus(root, dir, { vocabulary: config }), { whenEmpty: "warning" });
}

/**
 * The files that changed since the branch left `base`, and the numbers that both have given to a record since.
 * Throws where git cannot compare the two.
 */
export function compareRecords(corpus: Corpus, base: string, vocabulary?: Vocabulary) {
  const { root, dir, records } = corpus;
  const shared = mergeBaseWith(root, base);
  const changes = diffSince(root, shared);
  const files = [...new Set(changes.flatMap(({ file, movedFrom }) => (movedFrom ? [file, movedFrom] : [file])))];
  const changed = new Set(files);
  const seriesOf = seriesIn(records);
  const numberOf = ({ id, path }: { id: string; path: string }) => `${seriesOf(path)} ${idKey(id)}`;
  const ours = new Map(records.filter(({ path }) => changed.has(path)).map((record) => [numberOf(record), record]));
  const findings: CheckFinding[] = [];
  if (ours.size === 0) return { files, findings };

  const flags = "--name-only -z --relative --no-renames --diff-filter=A".split(" ");
  const added = git(root, ["--literal-pathspecs", "diff", ...flags, shared, base, "--", dir]);
  if (added === undefined) throw new Error(`git could not list the records of ${base}. Fetch it, and try again.`);
  const inherited = (file: string) => committedText(root, `./${file}`, shared);
  const read = (file: string, text?: string) => (text === undefined ? undefined : parseRecord(file, text, vocabulary));
  const formerNames = new Map(changes.map(({ file, movedFrom }) => [file, movedFrom ?? file]));

  for (const file of added.split("\0").filter((name) => /^\.(?:mdx?|markdown)$/i.test(posix.extname(name)))) {
    const theirs = read(file, committedText(root, `./${file}`, base));
    const record = theirs && ours.get(numberOf(theirs));
    // After a squash merge or a cherry-pick, both sides have added the same record.
    if (!record || (record.path === file && record.title === theirs.title)) continue;
    // The number is older than the branch, so the base has only renamed its file.
    const formerName = formerNames.get(record.path) ?? record.path;
    const former = read(formerName, inherited(formerName));
    if (former && idKey(former.id) === idKey(record.id)) continue;
    const message = `${base} has given the id ${theirs.id} to ${file}. Give this record a number that is free on both.`;
    findings.push({
      rule: "id-taken",
      severity: "error",
      file: record.path,
      line: record.places.id?.line ?? 1,
      message,
    });
  }
  return { files, findings };
}
