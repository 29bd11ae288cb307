import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFolder, quietly } from "@askfirst/files";
import { textOf } from "../fields.js";
import { type Env, homeOf, newestFirst } from "../folders.js";
import { firstEntries } from "../lines.js";

/** The user's folder of settings, and then the one that the macOS sandbox uses for transcripts. */
export function geminiHomes(env: Env): [string, string] {
  const home = env.GEMINI_CLI_HOME || homeOf(env);
  return [join(home, ".gemini"), join(home, ".cache", ".gemini")];
}

const ownerOf = (project: string) => quietly(() => readFileSync(join(project, ".project_root"), "utf8").trim());

const logsIn = (folder: string) => listFolder(folder).filter((name) => name.endsWith(".jsonl"));

/** The transcripts of conversations that were started in `root`, newest first. */
export function geminiTranscripts(root: string, env: Env = process.env): string[] {
  // The host writes a Windows path in lower case.
  const owner = process.platform === "win32" ? root.toLowerCase() : root;
  const projects = geminiHomes(env).flatMap((home) =>
    listFolder(join(home, "tmp")).map((name) => join(home, "tmp", name)),
  );
  const chats = projects.filter((project) => ownerOf(project) === owner).map((project) => join(project, "chats"));
  return newestFirst(chats.flatMap((folder) => logsIn(folder).map((name) => join(folder, name))));
}

/** The files that hold the lines of a conversation's sub-agents, by agent id. */
export function geminiWorkerTranscripts(transcript: string): Map<string, string> {
  const id = textOf(firstEntries(transcript, 1)[0]?.sessionId);
  if (!/^[\w-]+$/.test(id)) return new Map();
  const folder = join(dirname(transcript), id);
  return new Map(logsIn(folder).map((name) => [name.slice(0, -".jsonl".length), join(folder, name)]));
}
