import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { gitFolders, isInside, locate } from "@askfirst/files";
import { fileSubject } from "../change-requests.js";
import type { Checkout } from "../checkout.js";
import type { Change, Subject } from "../request.js";

/** Of more files than fit a command line, only the committed ones count. */
const MOST_ASKED = 200;
const TEMPORARY = ["/tmp", "/var/tmp", "/var/folders", "/dev/shm"];
const DEVICE = /^\/dev\/(?:null|zero|std\w+|tty\w*|fd\/\d+)$/;

/** The tracked files that are gone afterwards. One that is moved within the repository lives on. */
export function trackedDeletes(changes: Change[], checkout: Checkout): Subject[] {
  const deletes = changes.filter(({ action, folder, by }) => action === "delete" && !folder && !by);
  const place = new Map(deletes.map(({ path }, at) => [path, at]));
  function isLost({ movedTo }: Change, at: number): boolean {
    if (!movedTo || movedTo.root !== checkout.root) return true;
    const next = place.get(movedTo.path) ?? -1;
    return next > at && isLost(deletes[next] as Change, next);
  }
  const lost = deletes.filter(isLost);
  const isCommitted = ({ file, committedBefore }: Change) =>
    committedBefore ? committedBefore() !== undefined : checkout.committedFiles().has(file);
  const others = lost.filter((change) => !isCommitted(change)).map(({ file }) => file);
  const untracked = new Set(others);
  for (const file of others.length && others.length <= MOST_ASKED ? checkout.tracked(others) : [])
    untracked.delete(file);
  return lost.filter(({ file }) => !untracked.has(file)).map((change) => fileSubject(change));
}

/** The changes outside the repository, its worktrees and the temporary folders. */
export function outsideChanges(changes: Change[], { root }: Checkout, env = process.env): Subject[] {
  const real = (folder: string) => locate(folder, root)[0]?.path ?? folder;
  const home = real(env.HOME || homedir());
  const temporary = [env.TMPDIR || tmpdir(), tmpdir(), ...TEMPORARY].map(real);
  // A home folder that lies in a temporary one is still a home.
  const isTemporary = (path: string) =>
    temporary.some((folder) => isInside(folder, path) && !(isInside(folder, home) && isInside(home, path)));
  const repositoryOf = (worktree: string) => real(gitFolders(worktree)?.common ?? join(worktree, ".git"));
  const own = repositoryOf(root);
  const isOwn = (change: Change) =>
    [root, own].some((folder) => isInside(folder, change.path)) ||
    repositoryOf(change.root ?? change.path) === own ||
    (change.folder && repositoryOf(change.path) === own);
  return changes
    .filter(({ swept, path }) => !swept && !DEVICE.test(path) && !isTemporary(path))
    .filter((change) => !isOwn(change))
    .map((change) =>
      fileSubject({ ...change, file: change.path.replaceAll("\\", "/"), committedBefore: () => undefined }),
    );
}
