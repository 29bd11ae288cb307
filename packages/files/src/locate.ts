import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { quietly } from "./quietly.js";
import { superprojectOf } from "./submodules.js";

/** A file, named both absolutely and from the root of the worktree that holds it. */
export interface Location {
  path: string;
  /** `undefined` outside any worktree. */
  root: string | undefined;
  /** From `root`, with forward slashes. Outside a worktree, the absolute path. */
  file: string;
  /** The disk treats `A` and `a` as one name. */
  ignoreCase: boolean;
}

const MAX_LINKS = 40;
const WINDOWS = sep === "\\";

/** One spelling for the forms that reach a file on Windows: `\\?\C:\a`, `/c/a`, `\\localhost\c$\a`, `a. `, `a:stream`. */
export function windowsPath(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^\/\/[?.]\/UNC\//i, "//")
    .replace(/^\/\/[?.]\//, "")
    .replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, "$1:/")
    .replace(/^\/\/(?:localhost|127\.0\.0\.1)\/([a-z])\$(?:\/|$)/i, "$1:/")
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    .replace(/(?<!^[A-Z]):[^/]*/g, "")
    .replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, "");
}

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

const linkTarget = (path: string) =>
  quietly(() => (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined));

/** Like realpath, for a path whose end need not exist yet. A dangling link leads to where it would write. */
export function physical(path: string, budget = { links: MAX_LINKS }): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = dirname(path);
  if (parent === path) return path;
  const here = join(physical(parent, budget), basename(path));
  const target = linkTarget(here);
  if (target === undefined || budget.links-- <= 0) return here;
  return physical(isAbsolute(target) ? target : `${dirname(here)}/${target}`, budget);
}

/** An empty `.git` folder makes no repository. In a linked worktree `.git` is a file. */
function isRepository(folder: string): boolean {
  // `join` is slow in a process that has just started, and a path that is only looked up needs no tidying.
  const marker = `${folder}/.git`;
  return existsSync(marker) && (existsSync(`${marker}/HEAD`) || statSync(marker).isFile());
}

function nearest(isRoot: (folder: string) => boolean, start: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (isRoot(folder)) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The root of the git worktree at or above `folder`; without git, the nearest folder with an askfirst.json. */
export function findWorktree(folder: string): string | undefined {
  return nearest(isRepository, folder) ?? nearest((at) => existsSync(`${at}/askfirst.json`), folder);
}

/** `findWorktree`, going on from a submodule to the repository whose rules hold in it. */
export function findRuledRoot(folder: string): string | undefined {
  const root = findWorktree(folder);
  return root && (superprojectOf(root) ?? root);
}

function locationOf(path: string): Location {
  const found = findRuledRoot(dirname(path));
  if (found === undefined) return { path, root: undefined, file: path.replaceAll(sep, "/"), ignoreCase: WINDOWS };
  const root = realpathSync.native(found);
  const file = relative(found, path);
  const ignoreCase = existsSync(`${root}/.GIT`) || existsSync(`${root}/ASKFIRST.JSON`);
  return { path: join(root, file), root, file: file.replaceAll(sep, "/"), ignoreCase };
}

function absoluteOf(path: string, cwd: string): string {
  const spelled = WINDOWS ? windowsPath(path) : path.replaceAll("\\", "/");
  // Windows folds `..` before it looks at the disk, and `C:a` and `/a` take the rest from the current folder.
  if (WINDOWS) return resolve(windowsPath(cwd), spelled);
  // Not `resolve`: it would fold `link/..` away before the link is followed.
  return isAbsolute(spelled) ? spelled : `${cwd}/${spelled}`;
}

/** An 8.3 name, such as `ASKFIR~1.JSO`, is the file itself and no link to it. */
const isShortName = (path: string) => WINDOWS && /~\d/.test(basename(path)) && linkTarget(path) === undefined;

/**
 * Every name of the file that `path` reaches: where it really is, then (if different) the name as written,
 * since a rule may be about either side of a symlink. `follow: false` stops at a last link, as deleting does.
 */
export function locate(path: string, cwd: string, { follow = true } = {}): Location[] {
  const absolute = absoluteOf(path, cwd);
  const real =
    follow || isShortName(absolute) ? physical(absolute) : join(physical(dirname(absolute)), basename(absolute));
  const written = resolve(absolute);
  const first = locationOf(real);
  // Off Windows, `db/a\..\..\b` is also the name of a file in db/.
  const literal = !WINDOWS && path.includes("\\..") ? [resolve(cwd, path)] : [];
  const others = [...(written === real ? [] : [written]), ...literal].map(locationOf);
  return [first, ...others.filter((other) => other.root !== undefined && other.path !== first.path)];
}
