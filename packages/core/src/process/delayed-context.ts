// For hosts that drop what a hook tells the agent before a call.

import { segment } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Call } from "../events.js";
import type { Guard } from "../guard.js";
import type { HostEvent } from "../host.js";
import { inform, type Ruling } from "../verdict.js";

const noteOf = ({ id, tool }: Call, { notes }: Context) => `${notes}/untold/${segment(id || tool)}.json`;

export function delayContext(event: HostEvent, ruling: Ruling, context: Context): void {
  if (!("call" in event) || event.kind === "result" || ruling.decision === "deny" || !ruling.context) return;
  context.state.write(noteOf(event.call, context), { version: 1, text: ruling.context });
}

/** Tells with a call's result what was kept before it. */
export const delayedContextGuard: Guard = {
  name: "hook",
  result({ call }, context) {
    const text = context.state.read<{ text?: unknown }>(noteOf(call, context))?.text;
    if (typeof text !== "string") return undefined;
    context.state.remove(noteOf(call, context));
    return inform(text);
  },
};
