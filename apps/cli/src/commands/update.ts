import { CommandError } from "@askfirst/core";
import { addCommand, update, updatePersonally } from "@askfirst/install";
import { bundleFolder, changeTable, printWarnings, reportSkipped, type ScopeFlags, scopeOf } from "../installing.js";
import { print } from "../output.js";

export async function run({
  dryRun,
  references,
  ...flags
}: ScopeFlags & { dryRun?: boolean; references?: boolean }): Promise<number> {
  const scope = scopeOf(flags);
  if (scope && references) throw new CommandError("--references is for a shared installation. Leave it out.", 2);
  const options = { dir: flags.dir, dryRun, references, bundle: bundleFolder() };
  const { root, from, to, changes, steps, advice, warnings, skipped, copies } = await (scope
    ? updatePersonally(scope, options)
    : update(options));
  const span = `askfirst ${from && from !== to ? `from ${from} ` : ""}to ${to} in ${root}`;
  if (changes.length === 0) print(`askfirst ${to} is up to date in ${root}. Nothing was changed.`);
  else if (dryRun) {
    print(`Would update ${span}\n\n${changeTable(changes, "would be ")}\n`);
    print(`Nothing was changed. Run askfirst update${scope ? ` --${scope}` : ""} to apply it.`);
  } else {
    print(`Updated ${span}\n\n${changeTable(changes)}\n`);
    print([...(scope ? [] : [`Commit the change: ${addCommand(changes, root)}`]), ...steps].join("\n"));
  }
  if (copies.length && !references) {
    print(`These points are unchanged copies of starters: ${copies.join(", ")}.`);
    print("Run askfirst update --references to turn them into references, which get every fix.");
  }
  for (const line of advice) print(line);
  printWarnings(warnings);
  return reportSkipped(skipped, scope);
}
