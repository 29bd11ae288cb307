import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type AdrRecord, type Corpus, corpusCache, findAdrDir, loadCorpus, recordsNamed } from "@askfirst/adr";
import type { AdrConfig } from "@askfirst/config";
import { CommandError, loadPolicy } from "@askfirst/core";
import { listed, oneLine } from "@askfirst/scrub";
import { repositoryRoot } from "../../repository.js";

export interface CorpusOptions {
  dir?: string;
  json?: boolean;
}

/** Up to here, reading is quick enough to leave no trace in a repository without askfirst. */
const UNCACHED_RECORDS = 500;

async function adrConfig(root: string): Promise<AdrConfig | undefined> {
  const policy = await loadPolicy(root);
  if (policy && !policy.config) {
    throw new CommandError(policy.faults.flatMap(({ messages }) => messages).join("\n"), 2);
  }
  return policy?.config?.adr;
}

/** A path as typed in the working folder, from the root. */
export function fromRoot(root: string, path: string): string {
  return relative(root, resolve(realpathSync.native("."), path.replaceAll("\\", "/"))).replaceAll("\\", "/");
}

/** Where the records around the working folder are, and how to read them. Needs neither a config nor git. */
export async function locateCorpus({ dir }: CorpusOptions = {}) {
  const root = repositoryRoot();
  const config = await adrConfig(root);
  const given = dir === undefined ? undefined : fromRoot(root, dir) || ".";
  const folder = findAdrDir(root, { dir: given, configured: config?.dir, env: process.env });
  const store = corpusCache(root);
  let fresh: unknown;
  const cache = {
    read: store.read,
    write(value: unknown) {
      fresh = value;
    },
  };
  function saveCache(records: number): void {
    const mayCache = records > UNCACHED_RECORDS || existsSync(join(root, ".askfirst"));
    if (fresh !== undefined && mayCache) store.write(fresh);
  }
  return { root, folder, config, cache, saveCache };
}

export async function openCorpus(options: CorpusOptions = {}) {
  const { root, folder, config, cache, saveCache } = await locateCorpus(options);
  const corpus = loadCorpus(root, folder, { vocabulary: config, cache });
  saveCache(corpus.records.length);
  return { root, corpus, config };
}

/** The one record that `id` names, in any spelling of its number, by its start, or by its path. */
export function requireRecord(corpus: Corpus, id: string): AdrRecord {
  const [found, ...others] = recordsNamed(corpus, id, fromRoot(corpus.root, id));
  if (!found) {
    throw new CommandError(
      `There is no record ${oneLine(id, 80)} in ${corpus.dir}. "askfirst adr list" shows them.`,
      1,
    );
  }
  if (others.length > 0) {
    const paths = listed(
      [found, ...others].map((record) => record.path),
      10,
    );
    throw new CommandError(`Several records go by ${oneLine(id, 80)}: ${paths}. Give the path of one.`, 1);
  }
  return found;
}
