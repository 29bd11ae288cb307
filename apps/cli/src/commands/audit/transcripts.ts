import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CommandError, type Policy } from "@askfirst/core";
import { errorCode, statOf } from "@askfirst/files";
import { transcriptsOf } from "../../transcripts.js";

export interface Target {
  path: string;
  /** Why there is nothing to read at `path`. */
  problem?: string;
}

function targetsAt(path: string): Target[] {
  try {
    if (!statSync(path).isDirectory()) return [{ path }];
    const names = readdirSync(path).filter((name) => /\.jsonl$|^session-.*\.json$/.test(name));
    if (names.length) return names.sort().map((name) => ({ path: join(path, name) }));
    return [{ path, problem: "This folder holds no .jsonl file. Name a transcript, or the folder that holds it." }];
  } catch (error) {
    const code = errorCode(error);
    const cause = code === "ENOENT" ? "There is no such file" : `It cannot be read (${code})`;
    return [{ path, problem: `${cause}. Give the path of a conversation's .jsonl file.` }];
  }
}

/** What was named, and with `all` the repository's own too; with neither, its newest. Each comes once. */
export function chooseTargets(policy: Policy, named: string[], all: boolean): Target[] {
  const own = all || named.length === 0 ? transcriptsOf(policy) : [];
  const targets = [...named, ...(all ? own : own.slice(0, 1))].flatMap((path) => targetsAt(resolve(path)));
  return [...new Map(targets.map((target) => [target.path, target])).values()];
}

/** `--html talk.jsonl` is an easy slip, and would destroy the evidence. */
export function checkPagePath(page: string, targets: Target[]): void {
  const existing = statOf(page);
  const advice = "Give --html a file of its own, such as audit.html.";
  if (page === "" || (existing && !existing.isFile())) throw new CommandError(`"${page}" is not a file. ${advice}`, 2);
  const isAudited = ({ path }: Target) => {
    const audited = statOf(path);
    return existing && audited?.ino === existing.ino && audited.dev === existing.dev;
  };
  if (/\.jsonl$/i.test(existing ? realpathSync(page) : page) || targets.some(isAudited))
    throw new CommandError(`${page} names a transcript, so nothing was written. ${advice}`, 2);
}
