import { join } from "node:path";
import { isInside, listFolder, segment } from "@askfirst/files";
import { textOf } from "../fields.js";
import { type Env, homeOf, newestFirst } from "../folders.js";
import { firstEntries } from "../lines.js";

/** The folder of opencode's database, on every system. */
export const opencodeData = (env: Env = process.env) =>
  join(env.XDG_DATA_HOME || join(homeOf(env), ".local", "share"), "opencode");

/** Where the copy of a conversation is kept. A sub-agent's lies where `workerTranscripts` looks. */
export function opencodeTranscript(id: string, worker?: string, env: Env = process.env): string {
  const stem = join(opencodeData(env), "askfirst", segment(id));
  return `${worker ? join(stem, "subagents", `agent-${segment(worker)}`) : stem}.jsonl`;
}

/** The transcripts of conversations that were started in `root` or below it, newest first. */
export function listOpencodeTranscripts(root: string, env: Env = process.env): string[] {
  const folder = join(opencodeData(env), "askfirst");
  const paths = listFolder(folder).flatMap((name) => (name.endsWith(".jsonl") ? [join(folder, name)] : []));
  function startedHere(path: string): boolean {
    const cwd = textOf(firstEntries(path, 1)[0]?.cwd);
    return cwd !== "" && isInside(root, cwd);
  }
  return newestFirst(paths.filter(startedHere));
}
