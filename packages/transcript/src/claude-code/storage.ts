import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFolder } from "@askfirst/files";
import { type Env, homeOf, newestFirst } from "../folders.js";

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

/** The transcripts of conversations that were started in `root`, newest first. */
export function listClaudeCodeTranscripts(root: string, env: Env = process.env): string[] {
  const projects = projectsFolder(env);
  const slug = root.replace(/[^a-zA-Z0-9]/g, "-");
  // The host cuts a long name at 200 characters and adds a hash.
  const isOurs = (name: string) => name === slug || (slug.length > 200 && name.startsWith(slug.slice(0, 200)));
  const paths = listFolder(projects)
    .filter(isOurs)
    .flatMap((project) => listFolder(join(projects, project)).map((name) => join(projects, project, name)))
    .filter((path) => path.endsWith(".jsonl"));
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
