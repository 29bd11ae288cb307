import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "@askfirst/core";
import { git, isCutOff, namesIn, quietly, submodulesOf } from "@askfirst/files";
import { type DoctorFinding, fail, warn } from "@askfirst/hosts/setup";
import { oneLine } from "@askfirst/scrub";

/** What in the shape of this checkout keeps a gate from working. */
export function checkCheckout({ root, points }: Policy): DoctorFinding[] {
  if (isCutOff(root)) {
    const message = "This worktree is cut off from its repository, so nothing that is committed can be read.";
    return [fail("git", message, 'Bring the repository back, or run "git worktree repair" in it.')];
  }
  const linked = namesIn(quietly(() => git(root, ["ls-files", "-z", "--stage"]))).flatMap(
    (entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? [],
  );
  const ruled = submodulesOf(root);
  const isApart = (folder: string) => !ruled.includes(folder) && existsSync(join(root, folder, ".git"));
  return points.flatMap(({ id, globs }) => {
    const bases = globs.reaches.map(({ base }) => base).filter(Boolean);
    const named = [...linked.filter((folder) => bases.some((base) => folder.startsWith(`${base}/`))), ...bases];
    const above = named.flatMap((path) => path.split("/").map((_, last, parts) => parts.slice(0, last + 1).join("/")));
    return [...new Set(above)].filter(isApart).map((folder) => {
      const message = `[${id}] gates nothing in ${oneLine(folder)}, a repository that goes by its own rules.`;
      return warn("points", message, "Declare the point there.");
    });
  });
}
