import { uninstall, uninstallPersonally } from "@askfirst/install";
import { allOf, bundleFolder, changeTable, indented, printWarnings, type ScopeFlags, scopeOf } from "../installing.js";
import { print } from "../output.js";

export async function run({ host, ...flags }: ScopeFlags & { host?: string[] }): Promise<number> {
  const scope = scopeOf(flags);
  const options = { dir: flags.dir, hosts: host, bundle: bundleFolder() };
  const { root, changes, hosts, kept, warnings } = scope
    ? uninstallPersonally(scope, options)
    : await uninstall(options);
  const { named, removed, staying } = hosts;
  if (removed.length === 0 && changes.length === 0)
    print(`askfirst is not wired for ${allOf(named)} in ${root}. Nothing was changed.`);
  else if (changes.length === 0) print(`askfirst is not installed in ${root}. There is nothing to remove.`);
  else {
    print(staying.length ? `askfirst no longer guards ${allOf(removed)}` : `askfirst is removed from ${root}`);
    print(`\n${changeTable(changes)}\n`);
    if (kept.length) print(`Your records are kept:\n${indented(kept)}\n`);
    for (const title of removed) print(`If ${title} is running here, it may need a restart to pick up the change.`);
  }
  printWarnings(warnings);
  return 0;
}
