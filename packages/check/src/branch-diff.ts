import { lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { blobTexts, git, namesIn, once, quietly, readText } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";

/** One file, from the merge base to the worktree. */
export interface DiffEntry {
  file: string;
  action: "create" | "edit" | "delete" | "move";
  movedFrom?: string;
  before(): string | undefined;
  after(): string | undefined;
  /** git's id for what it holds afterwards. */
  blob(): string | undefined;
}

const SUBMODULE = "160000";
const FEW_BLOBS = 8;
const BATCH_BYTES = 64 * 1024 * 1024;

const ACTIONS: Record<string, DiffEntry["action"]> = { A: "create", D: "delete", R: "move" };
const FULL_HISTORY = 'Fetch the whole history with "git fetch --unshallow"; in GitHub Actions, set "fetch-depth: 0".';

export function mergeBaseWith(root: string, base: string, head = "HEAD"): string {
  const name = JSON.stringify(oneLine(base, 200));
  if (git(root, ["rev-parse", "--verify", "--quiet", "HEAD"]) === undefined) {
    throw new Error(`There is no commit to compare with ${name}. Run this in a git repository that has one.`);
  }
  const isName = !/^[-^]|\0/.test(base);
  const commit = isName && git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`]);
  if (!commit) {
    const fix = 'Give a branch, tag or commit, such as "origin/main", and fetch it first ("fetch-depth: 0" in CI).';
    throw new Error(`The base ${name} is no commit that git knows here. ${fix}`);
  }
  const shared = git(root, ["merge-base", commit.trim(), head])?.trim();
  if (!shared) throw new Error(`The base ${name} and HEAD have no commit in common here. ${FULL_HISTORY}`);
  return shared;
}

/** As git would store it, so a link is its target's name. `undefined` where it cannot be read. */
function worktreeText(root: string, file: string): string | undefined {
  const path = join(root, file);
  return quietly(() => (lstatSync(path).isSymbolicLink() ? readlinkSync(path) : readText(path)));
}

/** git sees a move that is not staged as a deletion and an unrelated new file. */
function withUnstagedMoves(tracked: DiffEntry[], untracked: DiffEntry[]): DiffEntry[] {
  const left = new Set(untracked);
  const entries = tracked.map((entry): DiffEntry => {
    if (entry.action !== "delete") return entry;
    if (left.size === 0) return entry;
    const others = [...left];
    const twin =
      others.find(({ file }) => file === entry.file) ??
      others.find(({ after }) => after() && after() === entry.before());
    if (!twin) return entry;
    left.delete(twin);
    const moved = twin.file !== entry.file;
    return {
      ...twin,
      before: entry.before,
      ...(moved ? { action: "move", movedFrom: entry.file } : { action: "edit" }),
    };
  });
  return [...entries, ...left];
}

/** Reads `ids` in one run of git, once more than a few of them turn out to be needed. */
function blobReader(root: string, ids: () => string[]): (id: string) => string {
  const all = once(() => {
    const sizes = git(root, ["cat-file", "--batch-check=%(objectname) %(objectsize)"], `${ids().join("\n")}\n`) ?? "";
    let room = BATCH_BYTES;
    const small = [...sizes.matchAll(/^(\w+) (\d{1,5})$/gm)].flatMap(([, id = "", size]) => {
      room -= Number(size);
      return room > 0 ? id : [];
    });
    return new Map(blobTexts(root, small).map((text, at) => [small[at], text]));
  });
  let reads = 0;
  return (id) => (reads++ > FEW_BLOBS ? all().get(id) : undefined) ?? blobTexts(root, [id])[0] ?? "";
}

/** From `commit` to the worktree, or to the commit `to`. */
export function diffSince(root: string, commit: string, to?: string): DiffEntry[] {
  const fieldsOf = (args: string[]) => {
    const output = git(root, args);
    if (output === undefined) throw new Error(`git could not list the changes since ${commit}. ${FULL_HISTORY}`);
    return namesIn(output);
  };
  const blobs: string[] = [];
  const textOf = blobReader(root, () => blobs);
  function entryOf(
    file: string,
    action: DiffEntry["action"],
    movedFrom?: string,
    [old, next]: string[] = [],
    modes: string[] = [],
  ): DiffEntry {
    // git gives no id for what differs on disk. Where it has one, the branch's attributes cannot disguise the text.
    const [was, is] = [old, next].map((id) => (id && /[^0]/.test(id) ? id : undefined));
    blobs.push(...[was ?? [], is ?? []].flat());
    const read = (id: string, mode = "") => (mode.endsWith(SUBMODULE) ? `Subproject commit ${id}\n` : textOf(id));
    return {
      ...{ file, action, movedFrom },
      before: once(() => was && read(was, modes[0])),
      after: once(() => (is ? read(is, modes[1]) : action === "delete" ? undefined : worktreeText(root, file))),
      blob: () => is ?? git(root, ["hash-object", "--", file])?.trim(),
    };
  }
  const flags = "--raw --no-abbrev -z -M --relative --no-ext-diff --no-color --ignore-submodules=dirty";
  const fields = fieldsOf(["diff", ...flags.split(" "), commit, ...(to ? [to] : []), "--"]);
  const tracked: DiffEntry[] = [];
  for (let at = 0; at < fields.length; at++) {
    const [oldMode = "", mode = "", old = "", next = "", status = ""] = fields[at]?.split(" ") ?? [];
    const action = ACTIONS[status[0] ?? ""] ?? "edit";
    const movedFrom = action === "move" ? fields[++at] : undefined;
    tracked.push(entryOf(fields[++at] ?? "", action, movedFrom, [old, next], [oldMode, mode]));
  }
  const untracked = (to ? [] : fieldsOf(["ls-files", "-z", "--others", "--exclude-standard"]))
    .filter((file) => !file.endsWith("/"))
    .map((file) => entryOf(file, "create"));
  return withUnstagedMoves(tracked, untracked).sort((a, b) => (a.file < b.file ? -1 : 1));
}
