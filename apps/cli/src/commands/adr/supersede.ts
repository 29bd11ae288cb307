import { supersedeRecord } from "@askfirst/adr";
import { print, printJson, progress } from "../../output.js";
import { type CorpusOptions, requireRecord } from "./corpus.js";
import { rewrite, sourceOf, unlessRefused, withCorpus } from "./writing.js";

export async function run(options: CorpusOptions & { old: string; new: string }): Promise<number> {
  const { old, successor } = await withCorpus(options, (corpus, context) => {
    const old = requireRecord(corpus, options.old);
    const successor = requireRecord(corpus, options.new);
    const before = { old: sourceOf(corpus, old.path), successor: sourceOf(corpus, successor.path) };
    const after = unlessRefused(supersedeRecord(before.old, before.successor, context));
    // In this order, a run that is killed half-way can be repeated.
    rewrite(corpus, before.successor, after.successor);
    try {
      rewrite(corpus, before.old, after.old);
    } catch (error) {
      rewrite(corpus, after.successor, before.successor);
      throw error;
    }
    return { old, successor };
  });
  if (options.json) printJson({ old: { id: old.id, path: old.path }, new: { id: successor.id, path: successor.path } });
  else print(`${successor.id} supersedes ${old.id}. Both records say so.`);
  if (successor.status !== "accepted") progress(`${successor.id} is not accepted, so neither record governs for now.`);
  return 0;
}
