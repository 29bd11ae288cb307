import { join, posix, relative, resolve, sep } from "node:path";
import { quietly, readText, statOf, walk } from "@askfirst/files";
import { asMarkdown, folderOf } from "../series.js";
import { readsAsRecord } from "./decision.js";
import { isRecordFolder, readFileName, saysAdr } from "./file-name.js";

const USUAL = [
  "docs/adr",
  "doc/adr",
  "docs/decisions",
  "docs/architecture/decisions",
  "doc/architecture/decisions",
  "docs/adrs",
  "doc/adrs",
  "docs/ADR",
  "docs/ADRs",
  "doc/decisions",
  "docs/architecture/adr",
  "docs/architecture/adrs",
  "docs/architecture-decisions",
  "docs/architecture-decision-records",
  "docs/decision-records",
  "architecture/decisions",
  "architecture/adr",
  "adr",
  "adrs",
  "ADR",
  "decisions",
];

interface FindOptions {
  /** From the command line. */
  dir?: string | undefined;
  /** From askfirst.json. */
  configured?: string | undefined;
  env?: Record<string, string | undefined> | undefined;
}

function fromRoot(root: string, dir: string): string {
  return relative(root, resolve(root, dir.replaceAll("\\", "/"))).replaceAll(sep, "/") || ".";
}

/** What these hold is generated, another project's, or a sample. */
const ELSEWHERE =
  /^(?:\.(?!adrs?$|decisions$|github$|docs$).*|node_modules|vendor|third[-_]party|dist|build|target|out|venv|_site|_*(?:tests?|fixtures?|examples?|samples?|templates?)_*|testdata)$/i;
const MAX_ENTRIES = 20_000;
const SAMPLED = 4;

const isNumbered = (file: string) => readFileName(asMarkdown(file))?.id !== undefined;

/** The folder with most records. Where it is one of several side by side, or a part of `decisions/`, the one above. */
function byContents(root: string): string | undefined {
  const folders = new Map<string, string[]>();
  const { files } = walk(root, { limit: MAX_ENTRIES, depth: 7, skip: (name) => ELSEWHERE.test(name) });
  for (const file of files.filter((one) =>
    isRecordFolder(posix.dirname(one)) ? readFileName(asMarkdown(one)) : isNumbered(one),
  )) {
    const folder = folderOf(asMarkdown(file));
    if (!folders.get(folder)?.push(file)) folders.set(folder, [file]);
  }
  const reads = (file: string) => readsAsRecord(quietly(() => readText(join(root, file), 1 << 18)) ?? "");
  const found = [...folders]
    .filter(
      ([folder, held]) =>
        held.some((file) => saysAdr(file) || (isRecordFolder(folder) && isNumbered(file))) ||
        held.slice(0, SAMPLED).some(reads),
    )
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([folder]) => folder);
  const [best] = found;
  if (!best) return undefined;
  const parent = posix.dirname(best);
  const hasSiblings =
    parent.includes("/") &&
    found.some((other) => other !== best && `${other}/`.startsWith(`${parent}/`) && !other.startsWith(`${best}/`));
  return !isRecordFolder(best) && (isRecordFolder(parent) || hasSiblings) ? parent : best;
}

function detect(root: string, fromEnv: string | undefined): string | undefined {
  const named = quietly(() => readText(join(root, ".adr-dir"), 4096))?.trim();
  if (named && !named.includes("\n") && !/^\.\.(?:\/|$)/.test(fromRoot(root, named))) return named;
  const usual = USUAL.filter((dir) => statOf(join(root, dir))?.isDirectory());
  const holdsRecords = (dir: string) =>
    walk(join(root, dir), { limit: 200 }).files.some((file) => readFileName(asMarkdown(file)));
  return usual.find(holdsRecords) ?? (fromEnv ? (usual[0] ?? fromEnv) : (byContents(root) ?? usual[0]));
}

/** The records' folder, from the root and with forward slashes. It need not exist. */
export function findAdrDir(root: string, { dir, configured, env = process.env }: FindOptions = {}): string {
  return fromRoot(root, dir || configured || detect(root, env.ASKFIRST_ADR_DIR || env.ADRKIT_DIR) || "docs/adr");
}
