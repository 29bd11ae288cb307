import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFolder, quietly } from "@askfirst/files";
import { type Env, homeOf, newestFirst, startedIn, worktreesOf } from "../folders.js";
import { parseEntry, readLines } from "../lines.js";

function projectsFolder(env: Env): string {
  return join(env.CLAUDE_CONFIG_DIR ?? join(homeOf(env), ".claude"), "projects");
}

/** A conversation's transcript: at the path that the host named, else under any project by its exact id. */
export function findClaudeCodeTranscript(id: string, named?: string, env: Env = process.env): string | undefined {
  if (named && existsSync(named)) return named;
  if (!/^[\w-]+$/.test(id)) return undefined;
  const beside = named ? dirname(dirname(named)) : "";
  const folders = new Set([...(basename(beside) === "projects" ? [beside] : []), projectsFolder(env)]);
  return [...folders]
    .flatMap((folder) => listFolder(folder).map((project) => join(folder, project, `${id}.jsonl`)))
    .find((path) => existsSync(path));
}

function firstCwd(path: string): unknown {
  for (const { bytes } of readLines(path, 0)) {
    const cwd = bytes.includes('"cwd"') && parseEntry(bytes)?.cwd;
    if (cwd) return cwd;
  }
  return undefined;
}

/** The host cuts a long name at 200 characters and adds a hash. */
const slugOf = (path: string) =>
  path
    .replace(/[^a-zA-Z0-9]/g, "-")
    .toLowerCase()
    .slice(0, 200);

/** The transcripts of conversations that were started in a worktree of the repository at `root`, newest first. */
export function listClaudeCodeTranscripts(root: string, env: Env = process.env): string[] {
  const projects = projectsFolder(env);
  const worktrees = worktreesOf(root);
  // Different folders can have one slug, so it only says where to look.
  const isOurs = (path: string) => {
    const cwd = quietly(() => firstCwd(path));
    return cwd ? startedIn(worktrees, cwd) : slugOf(basename(dirname(path))) === slugOf(root);
  };
  const paths = listFolder(projects)
    .filter((project) => worktrees.some((worktree) => slugOf(project).startsWith(slugOf(worktree))))
    .flatMap((project) => listFolder(join(projects, project)).map((name) => join(projects, project, name)))
    .filter((path) => path.endsWith(".jsonl") && isOurs(path));
  return newestFirst(paths);
}

/** The files that hold the lines of a conversation's sub-agents, by agent id. */
export function workerTranscripts(transcript: string): Map<string, string> {
  const folder = join(transcript.replace(/\.jsonl$/, ""), "subagents");
  const found = listFolder(folder).flatMap((name) => {
    const id = /^agent-(.+)\.jsonl$/.exec(name)?.[1];
    return id ? [[id, join(folder, name)] as const] : [];
  });
  return new Map(found);
}
