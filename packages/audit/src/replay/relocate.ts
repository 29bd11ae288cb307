import { isInside } from "@askfirst/files";
import type { ToolCall } from "@askfirst/transcript";

const PLACE_KEYS = /path|source|destination|^command$/i;

/** A path as the shell has to read it after `prefix`: quoted, unless a quote is open there already. */
function inCommand(path: string, prefix: string): string {
  const isQuoted = /["']/.test(prefix.replace(/"[^"]*"|'[^']*'/g, ""));
  return isQuoted || /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Reads the calls of a conversation that was recorded in another place as if it had been held in `root`. */
export function relocator(root: string): (call: ToolCall) => ToolCall {
  let recorded: RegExp | null | undefined;
  return (call) => {
    if (recorded === undefined && call.cwd) {
      const place = call.cwd.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
      const isHere = isInside(root, call.cwd) || isInside(call.cwd, root);
      recorded = isHere ? null : new RegExp(`(?<![\\w./-])${place}(?![\\w.-])`, "g");
    }
    const from = recorded;
    if (!from) return call;
    const moved = (text: string) => text.replace(from, () => root);
    const input = Object.entries(call.input).map(([key, value]) => {
      if (typeof value !== "string" || !PLACE_KEYS.test(key)) return [key, value];
      return [
        key,
        key === "command" ? value.replace(from, (_, at) => inCommand(root, value.slice(0, at))) : moved(value),
      ];
    });
    return { ...call, cwd: call.cwd && moved(call.cwd), input: Object.fromEntries(input) };
  };
}
