import { recordIn } from "../read/cache.js";
import { byId, type LoadOptions, scanFolder } from "../read/load-corpus.js";
import type { AdrRecord } from "../record.js";
import { cuesFor, type Subject } from "./cues.js";
import { type Explanation, explainPaths } from "./explain.js";

export interface FolderExplanation {
  explanation: Explanation;
  /** How many records the folder holds. */
  records: number;
  /** How many errors reading them met. Each may hide a record that applies. */
  errors: number;
}

/** `explainPaths` over `loadCorpus`, which decodes from the cache only the records that could bear on the subjects. */
export function explainFolder(
  root: string,
  dir: string,
  subjects: Subject[],
  options: LoadOptions = {},
): FolderExplanation {
  const { entries, problems } = scanFolder(root, dir, options);
  const sought = cuesFor(subjects);
  const isSought = (cue: string) => sought.has(cue);
  const candidates: AdrRecord[] = [];
  let records = 0;
  let errors = problems.length;
  entries.forEach((entry, path) => {
    if (entry.content) records++;
    errors += entry.errors;
    const record = entry.cues.some(isSought) && recordIn(path, entry);
    if (record) candidates.push(record);
  });
  return { explanation: explainPaths({ records: byId(candidates) }, subjects), records, errors };
}
