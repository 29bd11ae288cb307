import { statSync } from "node:fs";
import { join } from "node:path";
import type { Status } from "@askfirst/adr";
import type { Scope } from "@askfirst/adr/governs";
import type { AdrConfig } from "@askfirst/config";
import { BUILD, type Context } from "@askfirst/core";
import { slot, walk } from "@askfirst/files";

export interface KnownRecord {
  id: string;
  title: string;
  status: Status | null;
  path: string;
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

/** Up to this many files are looked at on every write. More are trusted for a while if their folder has not changed. */
const FEW_FILES = 30;
const TRUSTED_MS = 60_000;
const MAX_FILES = 200_000;

const fileOf = (root: string, part: string) => `cache/adr-${part}-${slot(root)}.json`;
const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

function stampOf(folder: string): Pick<Outline, "stamp" | "files"> {
  const { files } = walk(folder, { limit: MAX_FILES });
  return { stamp: slot(files.map((name) => `${name}:${timeOf(`${folder}/${name}`)}`).join()), files: files.length };
}

async function reread(root: string, adr: AdrConfig, settings: string, { state, env }: Context) {
  const { findAdrDir, loadCorpus, scopeOf } = await import("@askfirst/adr");
  const dir = findAdrDir(root, { configured: adr.dir, env });
  const seen = { folderTime: timeOf(join(root, dir)), ...stampOf(join(root, dir)) };
  const parsed = fileOf(root, "parsed");
  const cache = { read: () => state.read(parsed), write: (value: unknown) => void state.write(parsed, value) };
  const records = loadCorpus(root, dir, { vocabulary: adr, cache })
    .records.filter(({ status }) => status === "accepted" || status === "rejected")
    .map(
      (record): KnownRecord => ({
        id: record.id,
        title: record.title,
        status: record.status,
        path: record.path,
        scope: scopeOf(record),
      }),
    );
  const reaches = records.flatMap(({ scope }) =>
    scope.paths.reaches.map(({ base, fragment }) => `${base}\t${base ? "" : fragment}`),
  );
  const hasPackages = records.some(({ scope }) => scope.packages.length > 0);
  const outline: Outline = {
    settings,
    dir,
    ...seen,
    checkedAt: Date.now(),
    reaches: `\n${[...new Set(reaches)].join("\n")}\n`,
    hasPackages,
  };
  state.write(fileOf(root, "records"), { stamp: seen.stamp, settings, records });
  state.write(fileOf(root, "outline"), outline);
  return { outline, records };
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
  return (await reread(root, adr, settings, context)).outline;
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

/** The accepted and the rejected records. */
export async function knownRecords(
  root: string,
  adr: AdrConfig,
  outline: Outline,
  context: Context,
): Promise<KnownRecord[]> {
  const kept = context.state.read<{ stamp: string; settings: string; records: KnownRecord[] }>(fileOf(root, "records"));
  const isCurrent = kept?.stamp === outline.stamp && kept.settings === outline.settings && Array.isArray(kept.records);
  return isCurrent ? kept.records : (await reread(root, adr, outline.settings, context)).records;
}
