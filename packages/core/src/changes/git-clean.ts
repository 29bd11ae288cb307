import { resolve } from "node:path";
import type { Invocation } from "@askfirst/shell";
import type { Effect } from "../host.js";
import type { Workspace } from "../workspace.js";

/** What `git clean` would delete. Only git knows, and its dry run tells. */
export function cleanedBy({ argv, exact, cwd }: Invocation, workspace: Workspace): Effect[] {
  const [program, subcommand, ...args] = argv;
  if (program !== "git" || subcommand !== "clean" || !exact || !cwd) return [];
  if (args.some((word) => /^(?:-[a-zA-Z]*[nih]|--(?:dry|no-|inter|help))/.test(word))) return [];
  const loud = args
    .filter((word) => word !== "--quiet" && word !== "-q")
    .map((word) => word.replace(/^(-[dfxX]*)q/, "$1"));
  const listing = workspace.git(cwd, ["-c", "core.quotePath=false", "clean", "--dry-run", ...loud]) ?? "";
  return [...listing.matchAll(/^Would remove (.+)$/gm)].map(([, name = ""]) => ({
    kind: "delete",
    path: resolve(cwd, name),
  }));
}
