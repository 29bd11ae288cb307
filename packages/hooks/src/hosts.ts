import { detectFormat, newestFirst } from "@askfirst/transcript";
import { claudeCode } from "./claude-code/host.js";
import { codex } from "./codex/host.js";
import { copilot } from "./copilot/host.js";
import { gemini } from "./gemini/host.js";
import type { Env, Host } from "./host.js";
import { pi } from "./pi/host.js";

export const hosts: readonly Host[] = [claudeCode, pi, codex, gemini, copilot];

export function hostNamed(name: string): Host {
  const host = hosts.find((known) => known.name === name);
  if (host) return host;
  throw new Error(`there is no host ${JSON.stringify(name)}; use ${hosts.map((known) => known.name).join(", ")}`);
}

/** The host that wrote the transcript at `path`. */
export function hostOfTranscript(path: string): Host {
  const format = detectFormat(path);
  return hosts.find((host) => host.format === format) ?? claudeCode;
}

/** The transcripts of conversations that any host started in `root`, newest first. */
export function listTranscripts(root: string, env: Env = process.env): string[] {
  return newestFirst(hosts.flatMap((host) => host.listTranscripts?.(root, env) ?? []));
}
