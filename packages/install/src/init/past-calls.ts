// How often points would have held the calls in a repository's newest conversations. Each call meets today's files.

import { resolve } from "node:path";
import { holdingIn } from "@askfirst/check";
import { diskWorkspace, type Host, type HostEvent, writerOf } from "@askfirst/core";
import { isInside, quietly } from "@askfirst/files";
import { hosts } from "@askfirst/hosts";
import type { CompiledPoint } from "@askfirst/points";
import { newestFirst, openIn, type ToolCall } from "@askfirst/transcript";
import type { Tally } from "./history.js";

const CONVERSATIONS = 20;
/** So many entries are read however slow the machine is. */
const LEAST_ENTRIES = 40;

function* callsIn(root: string, deadline: number): Generator<[ToolCall, Host]> {
  const paths = newestFirst(hosts.flatMap((host) => quietly(() => host.listTranscripts?.(root, process.env)) ?? []));
  let entries = 0;
  for (const path of paths.slice(0, CONVERSATIONS)) {
    try {
      const host = writerOf(path, hosts);
      for (const evidence of openIn(host.format, path).read()) {
        if (++entries > LEAST_ENTRIES && Date.now() > deadline) return;
        if (evidence.kind === "call") yield [evidence, host];
      }
    } catch {
      // What cannot be read adds nothing to the number of calls that is shown.
    }
  }
}

/** Judges calls until the time `deadline`. Nothing is run, and nothing is written. */
export async function countCalls(root: string, points: CompiledPoint[], deadline: number) {
  const tallies = new Map(points.map((point): [CompiledPoint, Tally] => [point, { unit: "call", held: 0, of: 0 }]));
  const holding = holdingIn(root, points, diskWorkspace());

  async function holdersOf(call: ToolCall, host: Host): Promise<CompiledPoint[]> {
    const cwd = call.cwd && isInside(root, call.cwd) ? call.cwd : root;
    const given: HostEvent = {
      conversation: "",
      cwd,
      canConfirm: false,
      ...(host.actionOf(call) ?? { kind: "tool", call }),
    };
    const reads = host.readsOf?.(call).map((path) => resolve(cwd, path));
    return holding(given, { reads, tool: { call, toolNames: host.toolNames } });
  }

  for (const [call, host] of points.length ? callsIn(root, deadline) : []) {
    // The host turns a malformed call down before any hook sees it.
    const holders = await holdersOf(call, host).catch(() => undefined);
    for (const [point, tally] of holders ? tallies : []) {
      tally.of++;
      if (holders?.includes(point)) tally.held++;
    }
  }
  return tallies;
}
