// The tools that a repository's points need the hook to see.
import type { Host, Policy, Wiring } from "@askfirst/core";
import { matchesTool } from "./settings-file.js";

export type GatingPoint = Pick<Policy["points"][number], "gate_tools" | "gate_actions" | "gate_globs" | "lasts">;

function toolsOf(host: Host, points: GatingPoint[]): string[] {
  const names = points.flatMap(({ gate_tools = [], gate_actions }) => [
    ...gate_tools.flatMap((tool) => host.toolNames?.(tool) ?? tool),
    ...((gate_actions?.includes("secrets.read") && host.readTools) || []),
  ]);
  return [...new Set(names)];
}

/** Whether the entries match all that a name stands for. A tool that only reads is the one that they would miss. */
function sees(entries: Pick<Wiring, "matcher">[], name: string): boolean {
  const whole = /^mcp__(?!.*__)/.test(name) ? `${name}__*` : name;
  return ["", "get"].every((rest) => {
    const tool = whole.replace(/\*$/, rest).replaceAll("*", rest || "_");
    return entries.some((entry) => matchesTool(entry, tool));
  });
}

/** What the points need and `wired` lacks: tools before their call, and results, by which an approval is spent. */
export function gatedTools(host: Host, points: GatingPoint[], wired: Pick<Wiring, "event" | "matcher">[]) {
  const withTools = host.wiring().filter(({ matcher }) => matcher !== undefined);
  function lacking(blocking: boolean, gating: GatingPoint[]): string[] {
    const event = withTools.find((wiring) => wiring.blocking === blocking)?.event;
    const entries = wired.filter((entry) => entry.event === event);
    return event ? toolsOf(host, gating).filter((name) => !sees(entries, name)) : [];
  }
  const once = points.filter(({ lasts }) => lasts === "once");
  const gatesWrites = ({ gate_globs, gate_actions }: GatingPoint) =>
    gate_globs.length > 0 || gate_actions?.some((action) => /^(?:files|generated)\./.test(action));
  return { before: lacking(true, points), after: lacking(false, once), writes: once.some(gatesWrites) };
}
