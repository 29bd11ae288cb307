// core's functions, with the built-in hosts filled in.
import * as core from "@askfirst/core";
import { hosts } from "@askfirst/hosts";
import { newestFirst } from "@askfirst/transcript";

/** Answers one payload of a host. It never throws: whatever goes wrong before a call refuses that call. */
export const respond = (raw: string, guards: core.Guards, options?: core.HookOptions) =>
  core.respond(raw, guards, { ...options, hosts: options?.hosts ?? hosts });

/** The whole of a hook's process: reads the payload, asks the guards, replies and exits. */
export const runHook = (guards: core.Guards, options?: core.HookOptions) =>
  core.runHook(guards, { ...options, hosts: options?.hosts ?? hosts });

export const createContext: typeof core.createContext = (host, event, options) =>
  core.createContext(host, event, { ...options, hosts: options?.hosts ?? hosts });

export const hostNamed = (name: string) => core.findHost(hosts, name);

/** The host that wrote the transcript at `path`. */
export const hostOfTranscript = (path: string) => core.writerOf(path, hosts);

/** The transcripts of conversations that any host started in `root`, newest first. */
export function listTranscripts(root: string, env: core.Env = process.env): string[] {
  return newestFirst(hosts.flatMap((host) => host.listTranscripts?.(root, env) ?? []));
}

/** @deprecated Use `Host`. */
export type HostFiles = Pick<core.Host, "name" | "ownFiles" | "hookSettings">;
/** @deprecated Use `hosts`. */
export const hostFiles: readonly HostFiles[] = hosts.map(({ name, ownFiles, hookSettings }) => ({
  name,
  ownFiles,
  hookSettings,
}));
