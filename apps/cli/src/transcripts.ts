import { statSync } from "node:fs";
import { resolve } from "node:path";
import {
  CommandError,
  type Context,
  createContext,
  type HostEvent,
  type Hosts,
  loadPlugins,
  NO_CONVERSATION,
  type Policy,
  type VendoredPlugin,
  writerOf,
} from "@askfirst/core";
import { hosts as builtIn } from "@askfirst/hosts";
import { newestFirst, openingIn } from "@askfirst/transcript";
import { progress } from "./output.js";

const known = new WeakMap<Policy, Hosts>();

/** The built-in hosts, and those of the policy's plugins. */
export function hostsOf(policy: Policy): Hosts {
  const ofPlugin = (copy: VendoredPlugin) => {
    try {
      return loadPlugins({ ...policy, plugins: [copy] }).flatMap(({ hosts = [] }) => hosts.map(({ host }) => host));
    } catch (error) {
      progress(`Warning: ${(error as Error).message}`);
      return [];
    }
  };
  const hosts = known.get(policy) ?? [...builtIn, ...(policy.plugins ?? []).flatMap(ofPlugin)];
  known.set(policy, hosts);
  return hosts;
}

/** The repository's transcripts, newest first. */
export const transcriptsOf = (policy: Policy) =>
  newestFirst(hostsOf(policy).flatMap((host) => host.listTranscripts?.(policy.root, process.env) ?? []));

export const conversationIn = (policy: Policy, transcript: string) =>
  openingIn(writerOf(transcript, hostsOf(policy)).format, transcript).id;

/** The transcript that was named, else the repository's newest, if it has one. */
export function chooseTranscript(policy: Policy, named?: string): string | undefined {
  if (named === undefined) return transcriptsOf(policy)[0];
  if (statSync(named, { throwIfNoEntry: false })?.isFile()) return resolve(named);
  throw new CommandError(`There is no transcript at ${named}. Give the path of a conversation's .jsonl file.`, 2);
}

/** The parts of an event that say where it comes from, as if the conversation in `transcript` went on. */
export function originOf(policy: Policy, transcript: string | undefined) {
  return {
    conversation: transcript ? conversationIn(policy, transcript) : "none",
    cwd: process.cwd(),
    transcript,
    canConfirm: true,
  };
}

/** What the guards would see next in that conversation, or in a new one. It writes nothing. */
export function dryContext(policy: Policy, transcript: string | undefined): Context {
  const hosts = hostsOf(policy);
  const event: HostEvent = { ...originOf(policy, transcript), kind: "stop" };
  const host = transcript ? writerOf(transcript, hosts) : hosts[0];
  const context = createContext(host, event, { project: policy.root, dryRun: true, hosts });
  return transcript ? context : { ...context, conversation: () => NO_CONVERSATION };
}
