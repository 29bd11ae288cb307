import { resolve } from "node:path";
import { plainCommands } from "@askfirst/shell/plain";
import type { Context } from "../context.js";
import type { Event, ToolEvent } from "../events.js";
import type { HostEvent } from "../host.js";
import { changesOf } from "./changes-of.js";
import { withCopiesAsMoves } from "./copy-moves.js";
import { cleanedBy } from "./git-clean.js";

/** The event that any call opens with. A question has none, since holding one would leave no way to answer. */
export function toolEventOf(event: HostEvent, { host, env }: Context): ToolEvent[] {
  if (!("call" in event) || event.kind === "result" || event.kind === "question") return [];
  const { call, conversation, cwd, worker, transcript } = event;
  const reads = (host.readsOf?.(call) ?? []).map((path) => resolve(cwd, path.replace(/^~(?=\/)/, env.HOME ?? "~")));
  return [{ kind: "tool", call, reads, conversation, cwd, worker, transcript }];
}

/** What the guards see of a host's event. Every route by which a file can change ends in one `write` event. */
export async function eventsOf(
  event: HostEvent,
  context: Pick<Context, "workspace" | "project" | "env">,
): Promise<Event[]> {
  if (event.kind === "tool") return [];
  if (event.kind === "write" && event.opaque && event.effects.length === 0) return [];
  if (event.kind === "write") return [{ ...event, changes: changesOf(event.effects, event.cwd, context) }];
  if (event.kind !== "shell") return [event];
  const { command, dialect, folder } = event;
  const cwd = folder ? resolve(event.cwd, folder) : event.cwd;
  const { disk } = context.workspace;
  const plain = dialect === "bash" && plainCommands(command, cwd, disk);
  const { effects, commands, opaque, usesHistory } = plain
    ? { effects: [], commands: plain, opaque: plain.some((one) => one.opaque), usesHistory: false }
    : (await import("@askfirst/shell")).analyze(command, cwd, { env: context.env, disk, dialect });
  const cleaned = commands.flatMap((invocation) => cleanedBy(invocation, context.workspace));
  const own = withCopiesAsMoves(effects, context.project);
  const changes = changesOf([...own, ...(event.effectsOf?.(commands) ?? []), ...cleaned], cwd, context);
  const shell: Event = { ...event, commands, changes, opaque: opaque || event.opaque === true, usesHistory };
  return changes.length ? [shell, { ...event, kind: "write", via: "shell", changes }] : [shell];
}
