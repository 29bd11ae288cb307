import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import {
  type Corpus,
  loadCorpus,
  newRecord,
  type Proposal,
  type Refusal,
  type Source,
  type WriteContext,
} from "@askfirst/adr";
import { CommandError, diskState, stateFolder } from "@askfirst/core";
import { errorCode, readText, updateText, withLock, writeAtomic } from "@askfirst/files";
import { type CorpusOptions, openCorpus } from "./corpus.js";

/** A repository without askfirst gets no folder of ours. */
function locked<T>(root: string, work: () => T): T {
  if (existsSync(join(root, ".askfirst"))) return diskState(stateFolder(root)).locked("adr", work);
  const name = createHash("sha256").update(`${homedir()}\0${root}`).digest("hex").slice(0, 16);
  return withLock(join(tmpdir(), `askfirst-adr-${name}`), work);
}

/** Runs one writer at a time, on the records as they are once its turn has come. */
export async function withCorpus<T>(
  options: CorpusOptions,
  work: (corpus: Corpus, context: WriteContext) => T,
): Promise<T> {
  const { root, corpus, config: vocabulary } = await openCorpus(options);
  return locked(root, () => {
    const current = loadCorpus(root, corpus.dir, { vocabulary });
    return work(current, { records: current.records, vocabulary });
  });
}

export function unlessRefused<T extends object>(result: T | Refusal): T {
  if ("refused" in result) throw new CommandError(result.refused, 1);
  return result;
}

export const sourceOf = ({ root }: Corpus, path: string): Source => ({
  path,
  text: readText(resolve(root, path)) ?? "",
});

export function rewrite({ root }: Corpus, before: Source, after: Source): void {
  updateText(resolve(root, before.path), (text) => {
    if (text !== before.text) throw new CommandError(`${before.path} changed meanwhile. Run the command again.`, 1);
    return after.text;
  });
}

function create(path: string, text: string): void {
  try {
    writeAtomic(path, text, { exclusive: true });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    throw new CommandError(`${path} exists and is no record. Move it, or choose another title.`, 1);
  }
}

/** A proposal that depends on the records is given as a function, which runs under the lock. */
export function propose(
  options: CorpusOptions,
  proposal: Omit<Proposal, "now"> | ((corpus: Corpus) => Omit<Proposal, "now">),
): Promise<{ path: string; id: string }> {
  return withCorpus(options, (corpus, context) => {
    const read = (path: string) => sourceOf(corpus, path).text;
    const wanted = typeof proposal === "function" ? proposal(corpus) : proposal;
    const { path, id, text } = unlessRefused(
      newRecord({ ...wanted, now: new Date() }, { ...context, dir: corpus.dir, others: corpus.others, read }),
    );
    create(resolve(corpus.root, path), text);
    return { path, id };
  });
}
