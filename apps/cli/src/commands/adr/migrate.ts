import { migrateRecord } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { print, printJson, progress } from "../../output.js";
import { type CorpusOptions, openCorpus } from "./corpus.js";
import { rewrite, sourceOf } from "./writing.js";

export async function run(options: CorpusOptions & { dryRun?: boolean }): Promise<number> {
  const { corpus, config } = await openCorpus(options);
  if (!corpus.records.length && !corpus.problems.length) {
    throw new CommandError(`There are no records in ${corpus.dir}. Name their folder with --dir.`, 1);
  }
  const migrated: string[] = [];
  const unchanged: string[] = [];
  const refused = corpus.problems.map(({ file, message }) => ({ path: file, reason: `${file}: ${message}` }));
  for (const { path } of corpus.records) {
    try {
      const before = sourceOf(corpus, path);
      const after = migrateRecord(before, config);
      if ("refused" in after) refused.push({ path, reason: after.refused });
      else if (after.text === before.text) unchanged.push(path);
      else {
        if (!options.dryRun) rewrite(corpus, before, after);
        migrated.push(path);
      }
    } catch (error) {
      refused.push({ path, reason: `${path}: ${(error as Error).message}` });
    }
  }
  if (options.json) printJson({ dryRun: Boolean(options.dryRun), migrated, unchanged, refused });
  else {
    for (const path of migrated) print(`  ${path}`);
    for (const { reason } of refused) progress(reason);
    const verb = options.dryRun ? "Would migrate" : "Migrated";
    print(`${verb} ${migrated.length}; ${unchanged.length} needed no change; ${refused.length} left alone.`);
  }
  return refused.length ? 1 : 0;
}
