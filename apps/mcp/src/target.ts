import { realpathSync, statSync } from "node:fs";
import { isAbsolute, posix } from "node:path";
import { findAdrDir, type Vocabulary } from "@askfirst/adr";
import { type Config, parseConfig } from "@askfirst/config";
import { findWorktree, formatProblem, readText, recordsPrefix } from "@askfirst/files";
import { confined, confinedOwn } from "./confine.js";
import { quoted } from "./refusal.js";

const CONFIG_FILE = "askfirst.json";
const DEFAULT_LEDGER = "docs/adoption-provenance.md";

/** What one server serves, for as long as it runs. */
export interface Target {
  /** A real path. */
  root: string;
  /** From the root, as is `ledger`. */
  dir: string;
  ledger: string;
  /** What leads from the root to a local installation, and else nothing. */
  home: string;
  vocabulary: Vocabulary | undefined;
}

function rootAt(given: string | undefined): string {
  if (!given) {
    const here = realpathSync.native(".");
    return realpathSync.native(findWorktree(here) ?? here);
  }
  // A folder that was named is the boundary, even within a larger worktree.
  if (statSync(given, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(given);
  throw new Error(`There is no folder ${quoted(given)}. Give the repository's root in --cwd or ASKFIRST_MCP_CWD.`);
}

function configAt(root: string, file: string): Config | undefined {
  const text = readText(confinedOwn(root, file));
  if (text === undefined) return undefined;
  const parsed = parseConfig(text);
  if (parsed.ok) return parsed.value;
  throw new Error(parsed.problems.map((problem) => formatProblem(file, problem)).join("\n"));
}

/** Throws, with the fix, where there is nothing that may be served. */
export function findTarget(flags: { cwd?: string; dir?: string }, env: NodeJS.ProcessEnv): Target {
  const root = rootAt(flags.cwd || env.ASKFIRST_MCP_CWD);
  const home = recordsPrefix(root);
  const config = configAt(root, home + CONFIG_FILE);
  const named = flags.dir || env.ASKFIRST_MCP_DIR || config?.adr?.dir;
  // Detection reads this file.
  if (!named) confined(root, ".adr-dir");
  // An absolute path may spell the root through a link.
  const dir = findAdrDir(root, { dir: named && isAbsolute(named) ? confined(root, named) : named, env });
  if (statSync(confined(root, dir), { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${quoted(dir)} is no folder. Give the records' folder in --dir or ASKFIRST_MCP_DIR.`);
  }
  return { root, dir, home, ledger: posix.join(home, config?.ask?.ledger ?? DEFAULT_LEDGER), vocabulary: config?.adr };
}
