import { addCommand, update } from "@askfirst/install";
import { bundleFolder, changeTable, printWarnings, reportSkipped } from "../installing.js";
import { print } from "../output.js";

export async function run({
  dir,
  dryRun,
  references,
}: {
  dir?: string;
  dryRun?: boolean;
  references?: boolean;
}): Promise<number> {
  const { root, from, to, changes, steps, advice, warnings, skipped, copies } = await update({
    dir,
    dryRun,
    references,
    bundle: bundleFolder(),
  });
  const span = `askfirst ${from && from !== to ? `from ${from} ` : ""}to ${to} in ${root}`;
  if (changes.length === 0) print(`askfirst ${to} is up to date in ${root}. Nothing was changed.`);
  else if (dryRun) {
    print(`Would update ${span}\n\n${changeTable(changes, "would be ")}\n`);
    print("Nothing was changed. Run askfirst update to apply it.");
  } else {
    print(`Updated ${span}\n\n${changeTable(changes)}\n`);
    print([`Commit the change: ${addCommand(changes)}`, ...steps].join("\n"));
  }
  if (copies.length && !references) {
    print(`These points are unchanged copies of starters: ${copies.join(", ")}.`);
    print("Run askfirst update --references to turn them into references, which get every fix.");
  }
  for (const line of advice) print(line);
  printWarnings(warnings);
  return reportSkipped(skipped);
}
