import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { errorCode, isInside, matchesGlobs, readText } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import { idOrder } from "../ids.js";
import type { AdrRecord, Corpus, Finding, Vocabulary } from "../record.js";
import { type CorpusCache, digestOf, type Entry, entryOf, readEntries, recordIn, writeEntries } from "./cache.js";
import { isRecordFolder, readFileName, saysAdr } from "./file-name.js";
import { parseRecord } from "./parse-record.js";
import { MAX_BYTES, unreadable } from "./unreadable.js";

export interface LoadOptions {
  vocabulary?: Vocabulary | undefined;
  cache?: CorpusCache | undefined;
}

function assertInside(root: string, path: string): void {
  if (isInside(realpathSync(root), realpathSync(resolve(root, path)))) return;
  throw Object.assign(new Error(`${path} is outside ${root}.`), { code: "EOUTSIDE" });
}

/** The files under `dir`, from the root. Links to folders are not followed. */
function filesUnder(root: string, dir: string, problems: Finding[]): string[] {
  const files: string[] = [];
  const folders = [dir];
  for (const folder of folders) {
    try {
      if (folder === dir) assertInside(root, dir);
      for (const entry of readdirSync(resolve(root, folder), { withFileTypes: true })) {
        if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
        const path = folder === "." ? entry.name : `${folder}/${entry.name}`;
        if (entry.isDirectory()) folders.push(path);
        else files.push(path);
      }
    } catch (error) {
      if (errorCode(error) !== "ENOENT") problems.push(unreadable(folder, error));
    }
  }
  return files.sort();
}

/** A file that changed within the disk's last clock tick could change again and keep its times. */
function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats, now: number): number[] {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
  return now - ctimeMs < tick ? [] : [ino, size, mtimeMs, ctimeMs];
}

function readEntry(root: string, path: string, known: Entry | undefined, vocabulary?: Vocabulary): Entry | undefined {
  if (!known && !readFileName(path)) return undefined;
  const file = `${root}/${path}`;
  const now = Date.now();
  let stats = lstatSync(file);
  if (stats.isSymbolicLink()) {
    assertInside(root, path);
    stats = statSync(file);
  }
  const stamp = stampOf(stats, now);
  if (stamp.length > 0 && stamp.every((part, at) => part === known?.stamp[at])) return known;
  const text = readText(file, MAX_BYTES);
  if (text === undefined) return undefined;
  const digest = digestOf(text.replace(/\r\n?/g, "\n")).slice(0, 32);
  return entryOf(stamp, digest, parseRecord(path, text, vocabulary));
}

export function byId(records: AdrRecord[]): AdrRecord[] {
  return records
    .map((record) => ({ record, order: idOrder(record.id) }))
    .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)))
    .map(({ record }) => record);
}

/** An entry for each file under `dir` as it is now, with the cache brought up to date. */
export function scanFolder(root: string, dir: string, { vocabulary, cache }: LoadOptions) {
  const folder = relative(root, resolve(root, dir)).replaceAll(sep, "/") || ".";
  const ignore = vocabulary?.ignore?.length ? compileGlobs(vocabulary.ignore) : undefined;
  const known = readEntries(cache, vocabulary);
  const entries = new Map<string, Entry>();
  const problems: Finding[] = [];
  let changed = false;
  const files = filesUnder(root, folder, problems).filter((path) => !ignore || !matchesGlobs(ignore, path));
  for (const path of files) {
    try {
      const kept = known.get(path);
      const entry = readEntry(root, path, kept, vocabulary);
      if (!entry) continue;
      entries.set(path, entry);
      changed ||= entry !== kept;
    } catch (error) {
      problems.push(unreadable(path, error));
    }
  }
  if (cache && (changed || entries.size !== known.size)) writeEntries(cache, entries, vocabulary);
  return { folder, files, entries, problems };
}

/** Every record under `dir`, which is taken from `root`. A missing folder is an empty corpus. */
export function loadCorpus(root: string, dir: string, options: LoadOptions = {}): Corpus {
  const { folder, files, entries, problems } = scanFolder(root, dir, options);
  // Among other documents, `adr-001-x.md` is a record and `01-overview.md` has to show that it is one.
  const isShared = !isRecordFolder(folder) && files.some(saysAdr);
  const others = files.filter(
    (path) => !entries.get(path)?.content && (!isShared || saysAdr(path) || /(?:adr|decision|\/0+-)[^/]*$/i.test(path)),
  );
  const records: AdrRecord[] = [];
  const digests: string[] = [];
  for (const [path, entry] of entries) {
    const record = recordIn(path, entry);
    if (!record || (isShared && !record.statusRaw && !record.problems.length && !saysAdr(path))) continue;
    records.push(record);
    digests.push(`${path.slice(folder === "." ? 0 : folder.length + 1).normalize("NFC")}\0${entry.digest}`);
  }
  return {
    root,
    dir: folder,
    records: byId(records),
    problems,
    others,
    fingerprint: digestOf(digests.sort().join("\0")),
  };
}
