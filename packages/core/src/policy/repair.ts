// Reading and repairing always stay possible.
import { CONFIG_FILE, DEFAULT_POINTS } from "@askfirst/config/light";
import { actsOnlyOnFiles, gitSubcommand, type Invocation } from "@askfirst/shell/invocations";
import type { ShellEvent } from "../events.js";
import { isAskfirst } from "./askfirst-command.js";
import type { Policy } from "./policy.js";

/** The files in which a repository's rules are written, from its root. */
export function ruleFiles({ config, sources, local }: Policy): string[] {
  const points = config ? config.ask?.points : DEFAULT_POINTS;
  return [CONFIG_FILE, ...(local ? [local + CONFIG_FILE] : []), ...(points ? [points] : []), ...(sources?.files ?? [])];
}

/** Whether a command only reads or repairs. The files that it changes are judged as any write is. */
export function readsOrRepairs({ commands, changes, opaque, usesHistory }: ShellEvent): boolean {
  function isRepair(invocation: Invocation): boolean {
    const subcommand = gitSubcommand(invocation) ?? "";
    const restores = ["restore", "checkout", "apply"].includes(subcommand) && changes.length > 0 && !usesHistory;
    return restores || (subcommand !== "" && invocation.argv.includes("--abort")) || isAskfirst(invocation);
  }
  const isAccounted = !opaque || commands.some((invocation) => invocation.opaque);
  return isAccounted && commands.every((invocation) => actsOnlyOnFiles(invocation) || isRepair(invocation));
}
