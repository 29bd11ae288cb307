import { statSync } from "node:fs";
import { join } from "node:path";
import type { ClarifyConfig } from "@askfirst/config";
import { type Change, type Context, globsOf, parsedOnce } from "@askfirst/core";
import { type Globs, matchesGlobs, readText, slot, walk } from "@askfirst/files";
import type { parseClarified } from "@askfirst/ledger";

export type Clarified = ReturnType<typeof parseClarified>;
export type Entry = Clarified["entries"][number];

export interface WorkLedger extends Clarified {
  /** From the root. */
  file: string;
}

const ARCHIVED = /-archive(\.md)$/i;
const WALK_LIMIT = 50_000;

const ledgerGlobs = (config: ClarifyConfig, context: Context) => globsOf("ledgers", [config.ledgers].flat(), context);

function modifiedAt(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.mtimeMs : undefined;
  } catch {
    return undefined;
  }
}

function newestLive(root: string, globs: Globs): string | undefined {
  const skip = (name: string) => name === "node_modules";
  const candidates = globs.reaches.flatMap(({ base, depth }) => {
    const { files } = walk(join(root, base), { limit: WALK_LIMIT, depth: depth ?? undefined, skip });
    return [base, ...files.map((file) => (base ? `${base}/${file}` : file))];
  });
  return candidates
    .filter((file) => matchesGlobs(globs, file) && !ARCHIVED.test(file))
    .flatMap((file) => {
      const time = modifiedAt(join(root, file));
      return time === undefined ? [] : [{ file, time }];
    })
    .sort((a, b) => b.time - a.time || (a.file < b.file ? 1 : -1))[0]?.file;
}

const isLinkedWorktree = (root: string) => /[\\/]worktrees[\\/]/.test(readText(join(root, ".git")) ?? "");

/** The newest live ledger. A linked worktree that has none, as when git ignores them, goes by the project's. */
export async function liveLedger(
  root: string,
  config: ClarifyConfig,
  context: Context,
): Promise<WorkLedger | undefined> {
  const file = newestLive(root, await ledgerGlobs(config, context));
  if (file === undefined) {
    return root !== context.project && isLinkedWorktree(root)
      ? liveLedger(context.project, config, context)
      : undefined;
  }
  const text = context.workspace.read(join(root, file)) ?? "";
  const parse = async () => (await import("@askfirst/ledger")).parseClarified(text, config.labels);
  const source = `${JSON.stringify(config.labels)}\n${text}`;
  return { file, ...(await parsedOnce(context.state, `clarified-${slot(root)}`, source, parse)) };
}

/** The changes that are not to a ledger, live or archived, nor to the folder that holds them. */
export async function besideLedgers(changes: Change[], config: ClarifyConfig, context: Context): Promise<Change[]> {
  const globs = await ledgerGlobs(config, context);
  return changes.filter(({ file, folder, ignoreCase }) => {
    if (folder && globs.reaches.some(({ base }) => `${base}/`.startsWith(`${file}/`))) return false;
    return ![file, file.replace(ARCHIVED, "$1")].some((name) => matchesGlobs(globs, name, ignoreCase));
  });
}
