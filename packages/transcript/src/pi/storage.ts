import { join } from "node:path";
import { listFolder } from "@askfirst/files";
import { type Env, homeOf, newestFirst, startedIn, worktreesOf } from "../folders.js";
import { firstEntries } from "../lines.js";

/** Where pi keeps the user's settings, and its sessions. */
export function piFolders(env: Env = process.env): { agent: string; sessions: string } {
  const expanded = (path?: string) => path?.replace(/^~(?=$|[/\\])/, () => homeOf(env));
  const agent = expanded(env.PI_CODING_AGENT_DIR) || join(homeOf(env), ".pi", "agent");
  return { agent, sessions: expanded(env.PI_CODING_AGENT_SESSION_DIR) || join(agent, "sessions") };
}

/** The transcripts of conversations that were started in a worktree of the repository at `root`, newest first. */
export function listPiTranscripts(root: string, env: Env = process.env): string[] {
  const { sessions } = piFolders(env);
  const worktrees = worktreesOf(root);
  const slugs = worktrees.map((worktree) => `--${worktree.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}-`);
  const projects = listFolder(sessions)
    .filter((name) => slugs.some((slug) => name.startsWith(slug)))
    .map((name) => join(sessions, name));
  // Different folders can have one slug, and a folder of the user's choice holds every project's sessions.
  const startedHere = (path: string) => startedIn(worktrees, firstEntries(path, 1)[0]?.cwd);
  const paths = [sessions, ...projects].flatMap((folder) => listFolder(folder).map((name) => join(folder, name)));
  return newestFirst(paths.filter((path) => path.endsWith(".jsonl") && startedHere(path)));
}
