// The files that may differ from HEAD, in the parts of a tree that are too wide to walk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { git, gitFolders, namesIn, quietly, type Reach, slot, statOf, submodulesOf } from "@askfirst/files";
import type { Context } from "../context.js";
import { EARLY_STATUS, thisTurn } from "./awaited.js";
import { overlooked } from "./overlooked.js";
import { statusOf } from "./own-index.js";

interface Listing {
  specs: string[];
  suspects: string[];
  /** Those that `git status` overlooks, which stay the same while the index has this stamp. */
  hidden: string[];
  index: string;
}

/** git tries each wildcard on each path, which past a few costs more than looking at every file. */
const MOST_WILDCARDS = 4;

/** The pathspecs spare git a look at the rest. None stands for the whole tree. */
function pathspecsOf(reaches: Reach[]): string[] {
  const quote = (text: string) => text.replace(/[*?[\\]/g, "\\$&");
  if (reaches.filter(({ base }) => base === "").length > MOST_WILDCARDS) return [];
  return [...new Set(reaches.map(({ base, fragment }) => (base ? `:(literal)${base}` : `*${quote(fragment)}*`)))];
}

const fileOf = (root: string, context: Context) => `${thisTurn(context)}/${slot(root)}.json`;

function lastListing(root: string, specs: string[], context: Context): Listing | undefined {
  const last = context.state.read<Listing>(fileOf(root, context));
  return Array.isArray(last?.suspects) && Array.isArray(last.hidden) && `${last.specs}` === `${specs}`
    ? last
    : undefined;
}

/** The list as an earlier command of this turn left it. */
export const earlierSuspects = (root: string, reaches: Reach[], context: Context) =>
  lastListing(root, pathspecsOf(reaches), context)?.suspects;

/** What the wiring's own run of git printed, if that was about this repository and came to its end. */
function earlyStatus(root: string, { env }: Context): string | undefined {
  const { variable, end } = EARLY_STATUS;
  if (!env[variable] || root !== process.cwd() || env.GIT_DIR || env.GIT_WORK_TREE || env.GIT_INDEX_FILE)
    return undefined;
  const text = quietly(() => readFileSync(Number(env[variable]), "utf8"));
  return text === `${end}\n` || text?.endsWith(`\0${end}\n`) ? text.slice(0, -end.length - 1) : undefined;
}

function inSubmodules(root: string, reaches: Reach[]): string[] {
  const isReached = (folder: string) =>
    reaches.some(({ base }) => !base || `${folder}/`.startsWith(`${base}/`) || base.startsWith(`${folder}/`));
  const filesIn = (folder: string) =>
    namesIn(git(join(root, folder), ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).map(
      (file) => `${folder}/${file}`,
    );
  return submodulesOf(root).filter(isReached).flatMap(filesIn);
}

export function currentSuspects(root: string, reaches: Reach[], context: Context): string[] {
  const specs = pathspecsOf(reaches);
  const last = lastListing(root, specs, context);
  const stats = statOf(`${gitFolders(root)?.own}/index`);
  const index = `${stats?.ino}:${stats?.size}:${stats?.ctimeMs}`;
  const hidden = last?.index === index ? last.hidden : overlooked(root, specs).hidden;
  const status = earlyStatus(root, context) ?? statusOf(root, specs, !last, context);
  const files = namesIn(status)
    .map((entry) => entry.slice(3))
    .filter((name) => !name.endsWith("/"));
  const listing = { specs, suspects: [...files, ...hidden, ...inSubmodules(root, reaches)], hidden, index };
  if (JSON.stringify(listing) !== JSON.stringify(last)) context.state.write(fileOf(root, context), listing);
  if (!last && root === context.project) {
    // Node on Windows inherits no further descriptor from sh.
    if (specs.length === 0 && process.platform !== "win32") context.state.write(EARLY_STATUS.sign, {});
    else context.state.remove(EARLY_STATUS.sign);
  }
  return listing.suspects;
}
