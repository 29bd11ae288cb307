import { dirname, join, resolve, sep } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import { isInside, statOf } from "@askfirst/files";
import type { HostAction } from "@askfirst/hooks";
import { type ToolCall, worktreesOf } from "@askfirst/transcript";
import escapeRegExp from "escape-string-regexp";

/** A path as the shell has to read it after `prefix`: quoted, unless a quote is open there already. */
function inCommand(path: string, prefix: string): string {
  const isQuoted = /["']/.test(prefix.replace(/"[^"]*"|'[^']*'/g, ""));
  return isQuoted || /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

const spelling = (pattern: string) => new RegExp(`(?<![\\w./-])${pattern}(?![\\w.-])`, "g");
const anywhere = (folder: string) => spelling(escapeRegExp(folder));
const WORKTREE_ADDED = /\bgit worktree add(?: -[bB] \S+| -[\w-]+)* ["']?([\w./@+-]+)["']?(?=[\s;&|]|$)/g;

/** A Windows path, read on another system, is an absolute one in a folder that is gone. */
const portable = (path: string) =>
  sep === "/" && /^[a-z]:[\\/]/i.test(path) ? `/${path.replaceAll("\\", "/")}` : path;

/** An action with `root` in the place of each folder that `recorded` finds and `isMoved` accepts. */
function movedAction(action: HostAction, recorded: RegExp, root: string, isMoved = (_: string) => true): HostAction {
  const moved = (path: string) => portable(path).replace(recorded, (found) => (isMoved(found) ? root : found));
  if (action.kind === "shell") {
    const { command, folder } = action;
    return {
      ...action,
      folder: folder && moved(folder),
      command: command.replace(recorded, (found, at) =>
        isMoved(found) ? inCommand(root, command.slice(0, at)) : found,
      ),
    };
  }
  if (action.kind !== "write") return action;
  const effects = action.effects.map((effect) => ({
    ...effect,
    path: moved(effect.path),
    ...("from" in effect && effect.from && { from: moved(effect.from) }),
  }));
  return { ...action, effects };
}

/** The folders above `path` that are gone, any of which may have been a worktree. */
export function goneAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path || statOf(folder) ? [] : [folder, ...goneAbove(folder)];
}

/**
 * Reads what was recorded in another place, or in a worktree that is gone or has no rules, as if it had happened in
 * `root`. `named` are the folders that the person says were worktrees.
 */
export function relocator(
  root: string,
  startedIn: string | undefined,
  firstFolder: () => string | undefined,
  named: string[] = [],
) {
  let elsewhere: RegExp | null | undefined;
  const nested = spelling(String.raw`${escapeRegExp(root)}[\\/]\.(?:[\w-]+[\\/])?worktrees[\\/][\w.+@-]+`);
  const given = named.map((folder) => resolve(portable(folder))).filter((folder) => !isInside(folder, root));
  const hasRules = (folder: string) => statOf(join(folder, CONFIG_FILE)) !== undefined;
  const isGone = (folder: string) =>
    given.includes(folder) || !statOf(join(folder, ".git")) || (hasRules(root) && !hasRules(folder));
  const known = [...worktreesOf(root), ...given];
  const worktrees = new Set(known.filter((folder) => !isInside(folder, root) && isGone(folder)));
  const gone = () => [nested, ...[...worktrees].map(anywhere)];

  function learn(cwd: string | undefined): void {
    if (elsewhere !== undefined || !cwd) return;
    const top = known.findLast((folder) => isInside(folder, cwd)) ?? cwd;
    elsewhere = isInside(root, cwd) || isInside(cwd, root) ? null : anywhere(top);
  }
  function moved(path: string): string {
    const here = elsewhere ? path.replace(elsewhere, () => root) : path;
    return gone().reduce((at, folder) => at.replace(folder, (found) => (isGone(found) ? root : found)), here);
  }
  learn(startedIn && portable(startedIn));

  return {
    call(call: ToolCall): ToolCall {
      const recorded = call.cwd ?? startedIn ?? firstFolder();
      if (!recorded) return call;
      learn(portable(recorded));
      return { ...call, cwd: moved(portable(recorded)) };
    },
    action(action: HostAction, cwd: string): HostAction {
      const here = elsewhere ? movedAction(action, elsewhere, root) : action;
      const added = here.kind === "shell" && !/\bcd /.test(here.command) ? here.command.matchAll(WORKTREE_ADDED) : [];
      for (const [, folder = ""] of added) if (!statOf(resolve(cwd, folder))) worktrees.add(resolve(cwd, folder));
      return gone().reduce((moving, folder) => movedAction(moving, folder, root, isGone), here);
    },
  };
}

/** An action as it would be if `folder` had been a worktree of the repository at `root`. */
export const supposing = (folder: string, root: string, action: HostAction, cwd: string) => ({
  ...movedAction(action, anywhere(folder), root),
  cwd: cwd.replace(anywhere(folder), () => root),
});
