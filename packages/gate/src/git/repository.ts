// What is known of one worktree. Refs are read from git's files, since starting git would cost more.
import { join } from "node:path";
import { gitFolders, namesIn, once, readText, statOf } from "@askfirst/files";
import type { Checkout } from "../checkout.js";

/** In place of a branch: a detached HEAD, and a branch that cannot be known. */
export const DETACHED = "HEAD";
export const ANY = "*";

export type Setting = [key: string, value: string];

/** A line of `git status`, with its two letters. */
export interface Entry {
  file: string;
  staged: string;
  unstaged: string;
}

export type Repository = ReturnType<typeof repositoryAt>;

export const isOn = (value: string | undefined) => value !== undefined && !/^(?:false|no|off|0|)$/i.test(value);

/** Only the middle of a key keeps its case. */
export const keyOf = (key: string) => key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());

/** `key`, `separator` and the value. A key alone is true. */
export function settingOf(text: string, separator: string): Setting {
  const at = text.indexOf(separator);
  return at < 0 ? [keyOf(text), "true"] : [keyOf(text.slice(0, at)), text.slice(at + 1)];
}

export function repositoryAt(root: string, checkout: Checkout) {
  const folders = gitFolders(root);
  const git = (...args: string[]) => (folders ? checkout.git(root, args) : undefined);
  const isTable = once(() => folders && statOf(join(folders.common, "reftable")));
  const packed = once(() => (folders && readText(join(folders.common, "packed-refs"), 1 << 28)) || "");

  function target(ref: string): string | undefined {
    if (isTable()) return git("symbolic-ref", "--quiet", ref)?.trim();
    const text = folders && readText(join(ref === "HEAD" ? folders.own : folders.common, ref));
    return /^ref: (.+)/.exec(text ?? "")?.[1];
  }

  function hasRef(ref: string): boolean {
    if (!folders || ref.includes("..")) return false;
    if (isTable()) return git("show-ref", "--verify", ref) !== undefined;
    return statOf(join(folders.common, ref))?.isFile() === true || packed().includes(` ${ref}\n`);
  }

  const config = once(() => namesIn(git("config", "-z", "--list")).map((entry) => settingOf(entry, "\n")));
  const statuses = new Map<string, Entry[]>();

  return {
    root,
    exists: folders !== undefined,
    git,
    hasRef,
    config,
    branch: once(() => checkout.branch?.(root) ?? target("HEAD")?.replace("refs/heads/", "") ?? DETACHED),
    branches: once(() => git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads")?.match(/.+/g) ?? []),
    defaultBranch: once(
      () =>
        target("refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "") ??
        ["main", "master"].find((name) => hasRef(`refs/heads/${name}`) || hasRef(`refs/remotes/origin/${name}`)) ??
        config().findLast(([key]) => key === "init.defaultbranch")?.[1],
    ),
    /** `pathspecs` are from the root. */
    status(pathspecs: string[] = [], upTo: "tracked" | "untracked" | "ignored" = "untracked"): Entry[] {
      const args = [
        `--untracked-files=${upTo === "tracked" ? "no" : "all"}`,
        "--no-renames",
        "--ignore-submodules",
        ...(upTo === "ignored" ? ["--ignored"] : []),
      ];
      const key = JSON.stringify([pathspecs, upTo]);
      const entries =
        statuses.get(key) ??
        namesIn(git("status", "--porcelain", "-z", ...args, "--", ...pathspecs)).map((line) => ({
          file: line.slice(3),
          staged: line.charAt(0),
          unstaged: line.charAt(1),
        }));
      statuses.set(key, entries);
      return entries;
    },
  };
}
