// The work that `init` found under way. Once the two share a commit, git cannot tell which came first.
import { join, posix } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { committedText, git, statOf } from "@askfirst/files";
import { gatesPath } from "@askfirst/points";
import { checkCallSites, SKILL_FOLDERS } from "./call-sites.js";
import { blobsOf, FOUND_FILE } from "./history.js";

/** The files that are uncommitted, or on a branch that may yet be squashed. */
function unmerged(root: string): string[] {
  const base = ["origin/HEAD", "main", "master", "HEAD"].reduce<string | undefined>(
    (known, ref) => known ?? git(root, ["merge-base", ref, "HEAD"])?.trim(),
    undefined,
  );
  const tracked = base ? ["diff", "-z", "--name-only", "--no-renames", "--relative", base, "--"] : ["ls-files", "-z"];
  return [tracked, ["ls-files", "-z", "--others", "--exclude-standard"]]
    .flatMap((args) => git(root, args)?.split("\0") ?? [])
    .filter(Boolean);
}

/** The note of those files that `check` would take for new work, if there are any. Throws `GitUnavailable`. */
export function foundNote(policy: Policy): { file: string; content: string }[] {
  const { root, config, points } = policy;
  const ask = config?.ask;
  if (!ask || committedText(root, CONFIG_FILE) !== undefined) return [];
  const folders = (config.check?.skills ?? SKILL_FOLDERS).map((folder) => posix.join(folder, "/"));
  const skillOf = (file: string) => {
    const folder = folders.find((one) => file.startsWith(one));
    return folder && folder + file.slice(folder.length).split("/")[0];
  };
  const faulty = new Set(checkCallSites(policy, ask).flatMap(({ file }) => skillOf(file) ?? []));
  const isJudged = (file: string) =>
    points.some((point) => point.kind === "choice" && gatesPath(point, file)) ||
    (file === ask.points ? faulty.size > 0 : faulty.has(skillOf(file) ?? ""));
  const files = unmerged(root).filter((file) => isJudged(file) && statOf(join(root, file))?.isFile());
  const blobs = Object.fromEntries(blobsOf(root, files.sort()));
  return files.length ? [{ file: FOUND_FILE, content: `${JSON.stringify({ version: 1, blobs }, null, 2)}\n` }] : [];
}
