import { installedBundle, shippedBundle } from "../../install/bundle.js";
import { applyChanges, planChanges } from "../../install/changes.js";
import { installation, installWarnings, isInstalled } from "../../install/installation.js";
import { existingConfig } from "../../install/records.js";
import { addCommand, changeLines, indented, RESTART } from "../../install/report.js";
import { SETTINGS } from "../../install/settings.js";
import { targetOf } from "../../install/target.js";
import { CommandError, print, progress } from "../../output.js";

export async function run({ dir }: { dir?: string }): Promise<number> {
  const { root } = targetOf(dir);
  if (!isInstalled(root)) throw new CommandError(`askfirst is not installed in ${root}. Run askfirst init.`, 1);
  // A config that this version cannot read would make the new hook refuse every write.
  const config = existingConfig(root);
  const before = installedBundle(root)?.version;
  const { version } = shippedBundle();
  const changes = planChanges(root, installation(root));
  applyChanges(root, changes);
  if (changes.length) {
    print(`Updated askfirst ${before && before !== version ? `from ${before} ` : ""}to ${version} in ${root}\n`);
    print(`${indented(changeLines(changes, config))}\n\nCommit the change: ${addCommand(changes)}`);
    if (changes.some(({ file }) => file === SETTINGS)) print(RESTART);
  } else print(`askfirst ${version} is up to date in ${root}. Nothing was changed.`);
  for (const warning of installWarnings(root)) progress(`Warning: ${warning}`);
  return 0;
}
