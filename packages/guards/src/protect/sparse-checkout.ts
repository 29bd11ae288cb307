import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Context, policyAt, ruleFiles } from "@askfirst/core";
import { findWorktree, isInside, namesIn } from "@askfirst/files";
import type { Invocation } from "@askfirst/shell/invocations";
import { everyHost } from "./guarded-hosts.js";
import { OWN_FOLDER } from "./paths.js";

/** The hook, wiring and rules that a `git sparse-checkout` may take off the disk. */
export async function droppedBy({ argv, exact, cwd }: Invocation, context: Context): Promise<string[]> {
  const at = argv.indexOf("sparse-checkout");
  const [verb = "", ...args] = argv.slice(at + 1);
  if (/^(?:add|check-rules|clean|disable|list|reapply|-h|--help|)$/.test(verb) || args.includes("-h")) return [];
  const moves = argv.slice(0, at).filter((_, index) => argv[index - 1] === "-C");
  const folder = resolve(cwd ?? context.project, ...moves);
  // A folder that is not there yet is a clone that the same call makes.
  const root = existsSync(folder) ? findWorktree(folder) : exact ? undefined : context.project;
  const policy = root === undefined ? undefined : await policyAt(root, context);
  if (!root || !policy) return [];

  const git = (...words: string[]) => context.workspace.git(root, words);
  const settings = (await everyHost(context)).flatMap((host) => host.ownFiles(root, context.env).settings);
  const needed = [`${OWN_FOLDER}/hook.cjs`, ...ruleFiles(policy), ...settings].map((file) => resolve(root, file));
  const tracked = namesIn(git("ls-files", "-z", "--", ...needed.filter((path) => isInside(root, path))));
  const isCone = args.includes("--cone") || git("config", "--bool", "core.sparseCheckoutCone")?.trim() !== "false";
  if (!exact || !isCone || args.some((word) => /^--(?:no-cone|stdin)$/.test(word))) return tracked;
  const kept = args.filter((word) => !word.startsWith("-")).map((word) => resolve(folder, word));
  // A cone holds its folders, and the files that lie directly in the folders above them. The hook needs all of its own.
  const isKept = (path: string) =>
    dirname(path) === root ||
    kept.some((one) => isInside(one, path) || (isInside(dirname(path), one) && !isInside(join(root, OWN_FOLDER), one)));
  return tracked.filter((file) => !isKept(resolve(root, file)));
}
