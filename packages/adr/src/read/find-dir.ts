import { join, relative, resolve, sep } from "node:path";
import { quietly, readText, statOf } from "@askfirst/files";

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

function detect(root: string): string | undefined {
  const named = quietly(() => readText(join(root, ".adr-dir"), 4096))?.trim();
  if (named && !named.includes("\n") && !/^\.\.(?:\/|$)/.test(fromRoot(root, named))) return named;
  return USUAL.find((dir) => statOf(join(root, dir))?.isDirectory());
}

/** The records' folder, from the root and with forward slashes. It need not exist. */
export function findAdrDir(root: string, { dir, configured, env = process.env }: FindOptions = {}): string {
  return fromRoot(root, dir || configured || detect(root) || env.ASKFIRST_ADR_DIR || env.ADRKIT_DIR || "docs/adr");
}
