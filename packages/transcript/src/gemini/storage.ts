import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFolder, quietly } from "@askfirst/files";
import { textOf } from "../fields.js";
import { type Env, homeOf, newestFirst, startedIn, worktreesOf } from "../folders.js";
import { firstEntries } from "../lines.js";

/** The user's folder of settings, and then the one that the macOS sandbox uses for transcripts. */
export function geminiHomes(env: Env): [string, string] {
  const home = env.GEMINI_CLI_HOME || homeOf(env);
  return [join(home, ".gemini"), join(home, ".cache", ".gemini")];
}

const ownerOf = (project: string) => quietly(() => readFileSync(join(project, ".project_root"), "utf8").trim());

const logsIn = (folder: string) => listFolder(folder).filter((name) => name.endsWith(".jsonl"));

/** Resuming a chat that is one document copies it to a log of the same name. */
function chatsIn(folder: string): string[] {
  const names = listFolder(folder);
  const documents = names.filter((name) => name.endsWith(".json") && !names.includes(`${name}l`));
  return [...logsIn(folder), ...documents].map((name) => join(folder, name));
}

/** The transcripts of conversations that were started in a worktree of the repository at `root`, newest first. */
export function geminiTranscripts(root: string, env: Env = process.env): string[] {
  const worktrees = worktreesOf(root);
  // Older versions name a project's folder by a hash. An import would load `node:crypto` in every hook.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const hashes = worktrees.map((worktree) => createHash("sha256").update(worktree).digest("hex"));
  const projects = geminiHomes(env)
    .flatMap((home) => listFolder(join(home, "tmp")).map((name) => join(home, "tmp", name)))
    .filter((project) => hashes.includes(basename(project)) || startedIn(worktrees, ownerOf(project)));
  return newestFirst(projects.flatMap((project) => chatsIn(join(project, "chats"))));
}

/** The files that hold the lines of a conversation's sub-agents, by agent id. */
export function geminiWorkerTranscripts(transcript: string): Map<string, string> {
  const id = textOf(firstEntries(transcript, 1)[0]?.sessionId);
  if (!/^[\w-]+$/.test(id)) return new Map();
  const folder = join(dirname(transcript), id);
  return new Map(logsIn(folder).map((name) => [name.slice(0, -".jsonl".length), join(folder, name)]));
}
