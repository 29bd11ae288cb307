import { isInside } from "@askfirst/files";
import type { HostAction } from "@askfirst/hooks";
import type { ToolCall } from "@askfirst/transcript";
import escapeRegExp from "escape-string-regexp";

/** A path as the shell has to read it after `prefix`: quoted, unless a quote is open there already. */
function inCommand(path: string, prefix: string): string {
  const isQuoted = /["']/.test(prefix.replace(/"[^"]*"|'[^']*'/g, ""));
  return isQuoted || /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Reads a conversation that was recorded in another place as if it had been held in `root`. */
export function relocator(root: string, startedIn: string | undefined) {
  let recorded: RegExp | null | undefined;
  function learn(cwd: string | undefined): void {
    if (recorded !== undefined || !cwd) return;

    const isHere = isInside(root, cwd) || isInside(cwd, root);
    recorded = isHere ? null : new RegExp(`(?<![\\w./-])${escapeRegExp(cwd)}(?![\\w.-])`, "g");
  }
  const moved = (path: string) => (recorded ? path.replace(recorded, () => root) : path);
  learn(startedIn);

  return {
    call(call: ToolCall): ToolCall {
      const cwd = call.cwd ?? startedIn;
      learn(cwd);
      return cwd ? { ...call, cwd: moved(cwd) } : call;
    },
    action(action: HostAction): HostAction {
      if (recorded && action.kind === "shell") {
        const { command, folder } = action;
        return {
          ...action,
          folder: folder && moved(folder),
          command: command.replace(recorded, (_, at) => inCommand(root, command.slice(0, at))),
        };
      }
      if (action.kind !== "write") return action;
      const effects = action.effects.map((effect) => ({
        ...effect,
        path: moved(effect.path),
        ...("from" in effect && effect.from && { from: moved(effect.from) }),
      }));
      return { ...action, effects };
    },
  };
}
