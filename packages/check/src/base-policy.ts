// Under --enforce a branch is judged by its base's rules, so that it cannot drop one, and none of its code runs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import { loadPolicy, type Policy, VENDOR_FOLDER } from "@askfirst/core";
import { committedText, git, isInside, namesIn } from "@askfirst/files";

/** Calls `use` with the rules as `base` has them. Its plugins are copies that last as long as the call. */
export async function withBasePolicy<T>(root: string, base: string, use: (policy: Policy) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "askfirst-base-"));
  function copy(file: string): void {
    const [path, text] = [join(folder, file), committedText(root, `./${file}`, base)];
    if (text === undefined || !isInside(folder, path)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  try {
    for (const file of namesIn(
      git(root, ["ls-tree", "-r", "-z", "--name-only", base, "--", CONFIG_FILE, VENDOR_FOLDER]),
    ))
      copy(file);
    const points = (await loadPolicy(folder))?.config?.ask?.points;
    if (points) copy(points);
    const policy = (await loadPolicy(folder)) ?? { config: undefined, points: [], faults: [] };
    const plugins = "plugins" in policy ? policy.plugins?.map((one) => ({ ...one, file: join(folder, one.file) })) : [];
    return await use({ ...policy, root, plugins });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
