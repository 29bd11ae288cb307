import { statSync } from "node:fs";
import { join } from "node:path";
import type { Status } from "@askfirst/adr";
import type { Scope } from "@askfirst/adr/governs";
import type { AdrConfig } from "@askfirst/config";
import { BUILD, type Context } from "@askfirst/core";
import { type Location, quietly, readText, slot, walk } from "@askfirst/files";

export interface KnownRecord {
  id: string;
  title: string;
  status: Status | null;
  path: string;
  supersededBy: string | null;
  scope: Scope;
}

/** All that an ungoverned write has to read, however many records there are. */
export interface Outline {
  settings: string;
  dir: string;
  folderTime: number;
  stamp: string;
  files: number;
  checkedAt: number;
  /** One line for each place that a record reaches: a glob's literal start, a tab, and text that every match holds. */
  reaches: string;
  hasPackages: boolean;
}

type Seen = Pick<Outline, "settings" | "dir" | "stamp">;

/** Up to this many files are looked at on every write. More are trusted for a while if their folder has not changed. */
const FEW_FILES = 30;
const TRUSTED_MS = 60_000;
const MAX_FILES = 200_000;
const MAX_BYTES = 1 << 21;

const fileOf = (root: string, part: string) => `cache/adr-${part}-${slot(root)}.json`;
const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

export function isUnder(dir: string, { file, ignoreCase }: Location): boolean {
  return (
    dir === "." || (ignoreCase ? file.toLowerCase().startsWith(`${dir.toLowerCase()}/`) : file.startsWith(`${dir}/`))
  );
}

function stampOf(folder: string) {
  const { files } = walk(folder, { limit: MAX_FILES });
  return { stamp: slot(files.map((name) => `${name}:${timeOf(`${folder}/${name}`)}`).join()), files };
}

async function readRecords(root: string, adr: AdrConfig, seen: Seen, { state }: Context): Promise<KnownRecord[]> {
  const { loadCorpus, scopeOf } = await import("@askfirst/adr/reader");
  const parsed = fileOf(root, "parsed");
  const cache = { read: () => state.read(parsed), write: (value: unknown) => void state.write(parsed, value) };
  const records = loadCorpus(root, seen.dir, { vocabulary: adr, cache })
    .records.filter(({ status }) => status === "accepted" || status === "rejected" || status === "superseded")
    .map(({ id, title, status, path, supersededBy, affects }): KnownRecord => {
      // A superseded record governs nothing, and is heard of through a marker alone.
      return {
        id,
        title,
        status,
        path,
        supersededBy,
        scope: scopeOf({ affects: status === "superseded" ? [] : affects }),
      };
    });
  state.write(fileOf(root, "records"), { stamp: seen.stamp, settings: seen.settings, records });
  return records;
}

async function reread(root: string, adr: AdrConfig, settings: string, context: Context): Promise<Outline> {
  const { findAdrDir } = await import("@askfirst/adr/folder");
  const dir = findAdrDir(root, { configured: adr.dir, env: context.env });
  const folderTime = timeOf(join(root, dir));
  const { stamp, files } = stampOf(join(root, dir));
  const seen = { settings, dir, stamp };
  // Where no record has `affects`, no parser is needed to know that none reaches a file.
  const mayReach = files.some((name) => quietly(() => readText(join(root, dir, name), MAX_BYTES))?.includes("affects"));
  const records = mayReach ? await readRecords(root, adr, seen, context) : [];
  const reaches = records.flatMap(({ scope }) =>
    scope.paths.reaches.map(({ base, fragment }) => `${base}\t${base ? "" : fragment}`),
  );
  const outline: Outline = {
    ...seen,
    folderTime,
    files: files.length,
    checkedAt: Date.now(),
    reaches: `\n${[...new Set(reaches)].join("\n")}\n`,
    hasPackages: records.some(({ scope }) => scope.packages.length > 0),
  };
  context.state.write(fileOf(root, "outline"), outline);
  return outline;
}

export async function outlineOf(root: string, adr: AdrConfig, context: Context): Promise<Outline> {
  const settings = `${BUILD} ${JSON.stringify(adr)}`;
  const kept = context.state.read<Outline>(fileOf(root, "outline"));
  // Without a folder in the config, an empty one may only mean that the real one has yet to be detected.
  if (
    kept?.settings === settings &&
    typeof kept.reaches === "string" &&
    (adr.dir || kept.files > 0 || Date.now() - kept.checkedAt < TRUSTED_MS)
  ) {
    const folder = join(root, kept.dir);
    const isTrusted =
      kept.files > FEW_FILES && Date.now() - kept.checkedAt < TRUSTED_MS && kept.folderTime === timeOf(folder);
    if (isTrusted) return kept;
    if (stampOf(folder).stamp === kept.stamp) {
      if (kept.files > FEW_FILES)
        context.state.write(fileOf(root, "outline"), { ...kept, folderTime: timeOf(folder), checkedAt: Date.now() });
      return kept;
    }
  }
  return reread(root, adr, settings, context);
}

/** Has the next write look at every record again. */
export function distrust(root: string, { state }: Context): void {
  const kept = state.read<Outline>(fileOf(root, "outline"));
  if (kept?.checkedAt) state.write(fileOf(root, "outline"), { ...kept, checkedAt: 0 });
}

export function mayBeReached({ reaches }: Outline, file: string): boolean {
  const bases = [...file.matchAll(/\/|$/g)].map(({ index }) => file.slice(0, index));
  if (bases.some((base) => reaches.includes(`\n${base}\t`))) return true;
  return [...reaches.matchAll(/\n\t(.*)/g)].some(([, fragment = ""]) => file.includes(fragment));
}

/** The accepted, rejected and superseded records. */
export async function knownRecords(
  root: string,
  adr: AdrConfig,
  outline: Outline,
  context: Context,
): Promise<KnownRecord[]> {
  const kept = context.state.read<{ stamp: string; settings: string; records: KnownRecord[] }>(fileOf(root, "records"));
  const isCurrent = kept?.stamp === outline.stamp && kept.settings === outline.settings && Array.isArray(kept.records);
  return isCurrent ? kept.records : readRecords(root, adr, outline, context);
}
