import { CommandError } from "@askfirst/core";
import { installedSetups } from "../../hosts/index.js";
import { installedBundle, shippedBundle } from "../../install/bundle.js";
import { applyChanges, planChanges } from "../../install/changes.js";
import { refuseDowngrade } from "../../install/downgrade.js";
import { installation, installWarnings, isInstalled } from "../../install/installation.js";
import { existingConfig } from "../../install/records.js";
import { addCommand, changeLines, hostSteps, indented } from "../../install/report.js";
import { targetOf } from "../../install/target.js";
import { ignoreAdvice } from "../../install/tool-ignores.js";
import { print, progress } from "../../output.js";

export async function run({ dir, dryRun }: { dir?: string; dryRun?: boolean }): Promise<number> {
  const { root } = targetOf(dir);
  if (!isInstalled(root)) throw new CommandError(`askfirst is not installed in ${root}. Run askfirst init.`, 1);
  refuseDowngrade(root, "update");
  // A config that this version cannot read would make the new hook refuse every write.
  const config = existingConfig(root);
  const before = installedBundle(root)?.version;
  const { version } = shippedBundle();
  const changes = planChanges(root, installation(root, config, installedSetups(root)));
  const step = `askfirst ${before && before !== version ? `from ${before} ` : ""}to ${version} in ${root}`;
  if (changes.length && dryRun) {
    print(`Would update ${step}\n\n${indented(changeLines(changes, config).map((line) => `would be ${line}`))}\n`);
    print("Nothing was changed. Run askfirst update to apply it.");
  } else if (changes.length) {
    applyChanges(root, changes);
    print(`Updated ${step}\n`);
    print(`${indented(changeLines(changes, config))}\n\nCommit the change: ${addCommand(changes)}`);
    for (const hostStep of hostSteps(changes)) print(hostStep);
  } else print(`askfirst ${version} is up to date in ${root}. Nothing was changed.`);
  for (const advice of ignoreAdvice(root)) print(advice);
  for (const warning of installWarnings(root)) progress(`Warning: ${warning}`);
  return 0;
}
