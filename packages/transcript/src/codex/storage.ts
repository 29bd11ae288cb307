import { basename, dirname, join } from "node:path";
import { listFolder } from "@askfirst/files";
import { type Fields, fieldsOf, textOf } from "../fields.js";
import { type Env, homeOf, newestFirst, startedIn, worktreesOf } from "../folders.js";
import { firstEntries } from "../lines.js";

export const codexHome = (env: Env = process.env) => env.CODEX_HOME || join(homeOf(env), ".codex");

export const isWorker = (meta: Fields) => meta.thread_source === "subagent" || "subagent" in fieldsOf(meta.source);

export const metaOf = (path: string) => fieldsOf(firstEntries(path, 1)[0]?.payload);

/** A rollout lies in `sessions/<year>/<month>/<day>`. */
function sessionsAbove(path: string | undefined): string | undefined {
  const folder = path && join(dirname(path), "../../..");
  return folder && basename(folder) === "sessions" ? folder : undefined;
}

/** Newest first, so that a search seldom gets past the first day. */
function* rollouts(folder: string | undefined): Generator<string> {
  if (!folder) return;
  for (const name of listFolder(folder).sort().reverse()) {
    if (/^\d+$/.test(name)) yield* rollouts(join(folder, name));
    else if (name.endsWith(".jsonl")) yield join(folder, name);
  }
}

function newestRollout(folder: string | undefined, fits: (name: string) => boolean): string | undefined {
  for (const path of rollouts(folder)) if (fits(basename(path))) return path;
  return undefined;
}

/** The latest rollout of the thread `id`, looked for among those around `near`. A rewind starts a new one. */
export function findCodexTranscript(id: string, near?: string, env: Env = process.env): string | undefined {
  const folder = sessionsAbove(near) ?? join(codexHome(env), "sessions");
  return newestRollout(folder, (name) => name.endsWith(`-${id}.jsonl`) || name.includes(`-${id}_`));
}

/** The rollout whose beginning a rewind or a fork carried into this one. */
export function rolloutBefore(path: string): { path: string; end: number } | undefined {
  const meta = metaOf(path);
  const { thread_id: id, end_byte_offset: end } = fieldsOf(meta.history_base);
  if (!textOf(id) || typeof end !== "number" || isWorker(meta)) return undefined;
  // Names begin with the time, and going only backwards rules out a circle.
  const earlier = newestRollout(sessionsAbove(path), (name) => name < basename(path) && name.endsWith(`${id}.jsonl`));
  return earlier ? { path: earlier, end } : undefined;
}

/** The rollouts of conversations that were started in a worktree of the repository at `root`, newest first. */
export function listCodexTranscripts(root: string, env: Env = process.env): string[] {
  const worktrees = worktreesOf(root);
  const paths = [...rollouts(join(codexHome(env), "sessions"))].filter((path) => {
    const meta = metaOf(path);
    return !isWorker(meta) && startedIn(worktrees, meta.cwd);
  });
  return newestFirst(paths);
}
