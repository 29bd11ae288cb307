import { resolve } from "node:path";
import { analyzePlain } from "@askfirst/shell/plain";
import type { Context } from "../context.js";
import type { Event } from "../events.js";
import type { HostEvent } from "../host.js";
import { changesOf } from "./changes-of.js";
import { cleanedBy } from "./git-clean.js";

/** What the guards see of a host's event. Every route by which a file can change ends in one `write` event. */
export async function eventsOf(
  event: HostEvent,
  context: Pick<Context, "workspace" | "project" | "env">,
): Promise<Event[]> {
  if (event.kind === "write" && event.opaque && event.effects.length === 0) return [];
  if (event.kind === "write") return [{ ...event, changes: changesOf(event.effects, event.cwd, context) }];
  if (event.kind !== "shell") return [event];
  const { command, dialect, folder } = event;
  const cwd = folder ? resolve(event.cwd, folder) : event.cwd;
  const { effects, commands, opaque, usesHistory } =
    (dialect === "bash" && analyzePlain(command, cwd)) ||
    (await import("@askfirst/shell")).analyze(command, cwd, {
      env: context.env,
      disk: context.workspace.disk,
      dialect,
    });
  const cleaned = commands.flatMap((invocation) => cleanedBy(invocation, context.workspace));
  const changes = changesOf([...effects, ...(event.effectsOf?.(commands) ?? []), ...cleaned], cwd, context);
  const shell: Event = { ...event, commands, changes, opaque: opaque || event.opaque === true, usesHistory };
  return changes.length ? [shell, { ...event, kind: "write", via: "shell", changes }] : [shell];
}
