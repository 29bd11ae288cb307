import { dirname, join, relative, sep } from "node:path";
import { committedText, findWorktree, git, isInside, namesIn, once, readText, statOf } from "@askfirst/files";
import { type Change, diskWorkspace, type Workspace } from "@askfirst/hooks";
import type { Disk } from "@askfirst/shell";

/** Past this many characters, the texts that were written first are forgotten. */
const KEPT_CHARS = 24 * 1024 * 1024;
/** Stands for a file that exists, with a text that the transcript does not show. */
const UNKNOWN = "\u0000unknown";
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

/** Listed once for all the conversations of a run, since it grows with their number. */
let history: { tip: string; commits: { id: string; at: number }[] } | undefined;

/** HEAD's first-parent history, newest first. */
function commitsOf(root: string) {
  const tip = `${root} ${git(root, ["rev-parse", "HEAD"])}`;
  if (history?.tip === tip) return history.commits;
  const listing = git(root, ["rev-list", "--first-parent", "--timestamp", "--max-count=20000", "HEAD"]) ?? "";
  const found = [...listing.matchAll(/^(\d+) (\w+)$/gm)];
  history = { tip, commits: found.map(([, seconds, id = ""]) => ({ id, at: Number(seconds) * 1000 })) };
  return history.commits;
}

/**
 * The repository as a recorded call found it. Today's files already hold what the conversation wrote, and today's
 * HEAD its answers, so a file is what the conversation last wrote, else the disk's if that is older, else git's.
 */
export function pastWorkspace(
  root: string,
  now: () => number,
  call: () => { cwd?: string; branch?: string } | undefined,
) {
  const today = diskWorkspace();
  const written = new Map<string, string | undefined>();
  let keptChars = 0;
  const commits = once(() => commitsOf(root));
  const head = () => commits().find(({ at }) => at <= now())?.id ?? EMPTY_TREE;
  const fileOf = (path: string) => relative(root, path).replaceAll(sep, "/");

  let tree:
    | { id: string; files: Set<string>; folders: Set<string>; texts: Map<string, string | undefined> }
    | undefined;
  function treeNow() {
    if (tree?.id === head()) return tree;
    const files = (git(root, ["ls-tree", "-r", "-z", "--name-only", head()]) ?? "").split("\0").filter(Boolean);
    const folders = files.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)));
    tree = { id: head(), files: new Set(files), folders: new Set(folders), texts: new Map() };
    return tree;
  }

  function committed(file: string): string | undefined {
    const { id, files, texts } = treeNow();
    if (files.has(file) && !texts.has(file)) texts.set(file, committedText(root, file, id));
    return texts.get(file);
  }

  const bornBefore = (stats: ReturnType<typeof statOf>) => stats && (stats.birthtimeMs || stats.mtimeMs) < now();

  function read(path: string): string | undefined {
    if (written.has(path)) return written.get(path);
    if (!isInside(root, path)) return undefined;
    const stats = statOf(path);
    if (stats && stats.mtimeMs < now()) return readText(path);
    return committed(fileOf(path)) ?? (bornBefore(stats) ? readText(path) : undefined);
  }

  function kind(path: string): "file" | "folder" | undefined {
    if (written.has(path)) return written.get(path) === undefined ? undefined : "file";
    const stats = statOf(path);
    if (stats?.isDirectory()) return "folder";
    if (bornBefore(stats)) return "file";
    if (!isInside(root, path)) return undefined;
    if (treeNow().files.has(fileOf(path))) return "file";
    const holdsWritten = [...written].some(([other, text]) => text !== undefined && isInside(path, other));
    return holdsWritten || treeNow().folders.has(fileOf(path)) ? "folder" : undefined;
  }

  function filesUnder(folder: string): string[] | undefined {
    if (kind(folder) !== "folder") return undefined;
    if (!isInside(root, folder)) return [];
    const known = [...[...treeNow().files].map((file) => join(root, file)), ...written.keys()];
    const present = (today.filesUnder(folder) ?? []).map((name) => join(folder, name));
    return [...new Set([...known, ...present])]
      .filter((path) => isInside(folder, path) && kind(path) === "file")
      .map((path) => relative(folder, path).replaceAll(sep, "/"));
  }

  const disk: Disk = {
    kind,
    isLink: () => false,
    list: (folder) =>
      dirname(folder) === folder
        ? []
        : filesUnder(folder) && [...new Set(filesUnder(folder)?.map((name) => name.split("/")[0] ?? ""))],
    read: (path) => (read(path) === UNKNOWN ? undefined : read(path)),
  };

  /** What the transcript says, else the branch that the first later switch left. */
  function branch(at: string): string | undefined {
    const { cwd = root, branch: noted } = call() ?? {};
    if (noted && (findWorktree(cwd) ?? root) === at) return noted;
    const log = today.git(at, ["log", "--walk-reflogs", "--date=unix", "--format=%gd %gs", "HEAD"]) ?? "";
    const switches = [...log.matchAll(/^HEAD@\{(\d+)\} checkout: moving from (\S+)/gm)];
    return switches.findLast(([, seconds]) => Number(seconds) * 1000 >= now())?.[2];
  }

  /** What the conversation has changed since the last commit, as `git status` would list it. */
  function status(args: string[]): string {
    const paths = args.slice(args.indexOf("--") + 1).map((path) => join(root, path));
    const isListed = (path: string) => paths.length === 0 || paths.some((one) => isInside(one, path));
    const files = [...written].flatMap(([path, text]) =>
      text !== undefined && isListed(path) && text !== committed(fileOf(path)) ? [fileOf(path)] : [],
    );
    const asksIgnored = files.length > 0 && !args.includes("--ignored");
    const ignored = asksIgnored ? namesIn(today.git(root, ["check-ignore", "-z", "--stdin"], files.join("\0"))) : [];
    return files
      .filter((file) => !ignored.includes(file))
      .map((file) => `${treeNow().files.has(file) ? " M" : "??"} ${file}\0`)
      .join("");
  }

  const workspace: Workspace = {
    disk,
    branch,
    read,
    filesUnder,
    committed: (at, file) => (at === root ? committed(file) : today.committed(at, file)),
    git(at, args, input) {
      if (at !== root) return today.git(at, args, input);
      if (args[0] === "status" && args.includes("--")) return status(args);
      // What is unmerged or untracked today says nothing about then.
      if (args.includes("--unmerged") || args.includes("clean") || args[0] === "status") return "";
      if (args[0] === "ls-files" && !args.includes("--others")) return [...treeNow().files].join("\0");
      const then = (text: string) => text.replace(/^HEAD(?=:|$)/gm, head());
      const output = today.git(at, args.map(then), input && then(input));
      return args[0] === "grep" ? output?.replaceAll(`${head()}:`, "HEAD:") : output;
    },
  };

  /** Takes in the changes of a call that ran. */
  function apply(changes: Change[]): void {
    for (const change of changes.filter(({ folder, path }) => !folder && isInside(root, path))) {
      const text =
        change.action === "delete"
          ? undefined
          : (change.after() ?? (change.by ? change.before() : undefined) ?? UNKNOWN);
      keptChars += (text?.length ?? 0) - (written.get(change.path)?.length ?? 0);
      written.delete(change.path);
      written.set(change.path, text);
    }
    for (const [path, text] of keptChars > KEPT_CHARS ? written : []) {
      if (keptChars <= KEPT_CHARS / 2) break;
      if (text === undefined) continue;
      keptChars -= text.length - UNKNOWN.length;
      written.set(path, UNKNOWN);
    }
  }

  return { workspace, apply };
}
