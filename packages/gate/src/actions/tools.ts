import { shownName } from "@askfirst/points/rules";
import { isSource, toolsOf } from "@askfirst/transcript";
import type { Doings, Subject } from "../request.js";

/** An agent that repeats a call may put its keys in another order. */
const sorted = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** One host joins a server to its tool with a hyphen, and either may hold more. */
const hyphenReadings = (tool: string) =>
  tool.startsWith("mcp_")
    ? []
    : [...tool.matchAll(/-/g)].map(({ index }) => `mcp__${tool.slice(0, index)}__${tool.slice(index + 1)}`);

/** The call, if its tool fits one of `patterns`. It is named with its input, so that a yes covers no other. */
export function toolCalls({ call, toolNames }: NonNullable<Doings["tool"]>, patterns: string[]): Subject[] {
  const { tool, input } = call;
  const spellings = patterns.flatMap((pattern) => [pattern, ...(toolNames?.(pattern) ?? [])]);
  if (![...toolsOf(call), ...hyphenReadings(tool)].some((name) => isSource(name, spellings))) return [];
  // A command's description is worded anew each time, and changes nothing.
  const shown = typeof input.command === "string" ? { ...input, description: undefined } : input;
  return [
    { kind: "command", name: shownName(`${tool} ${JSON.stringify(shown, sorted)}`), argv: [tool], command: tool },
  ];
}
