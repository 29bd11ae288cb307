import { basename } from "node:path";
import { CommandError } from "@askfirst/core";
import {
  hasLocalRecords,
  type Installed,
  type InstallOptions,
  install,
  installGlobally,
  installLocally,
  installTarget,
  shareLocal,
} from "@askfirst/install";
import { bundleFolder, printWarnings, reportSkipped, type ScopeFlags, scopeOf } from "../../installing.js";
import { print } from "../../output.js";
import { unlessCancelled } from "../../prompts.js";
import { printEnding } from "./ending.js";
import { agrees, installOnceAgreed, screen } from "./review.js";

interface Options extends ScopeFlags {
  yes?: boolean;
  host?: string[];
  preset?: string;
  takeOver?: boolean;
}

async function installHere(options: InstallOptions, { yes, local = false }: Options): Promise<Installed> {
  const { folder, root } = installTarget(options);
  if (folder !== root) print(`Using the repository's root, ${root}. Start your agent there.`);
  if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new CommandError("There is no terminal to ask in. Run askfirst init --yes to take the defaults.", 2);
  }
  let shown = "askfirst is installed.";
  let installed: Installed;
  if (!local && hasLocalRecords(root)) {
    if (!yes) await agrees("Move your local rules and answers into the repository, for the team? [Y/n] ");
    installed = await shareLocal(options);
    shown = "askfirst is installed for the team, with your local records.";
  } else if (yes) {
    installed = await (local ? installLocally : install)({
      ...options,
      async choose(offer) {
        shown = await screen(offer, offer.defaults, `askfirst is installed in ${basename(root)}.`, 24);
        return offer.defaults;
      },
    });
  } else installed = await installOnceAgreed(options, local);
  if (installed.changes.length) print(`${yes ? "" : "\n"}${shown}\n`);
  return installed;
}

export async function run(flags: Options): Promise<number> {
  const { dir, host: hosts, preset, takeOver } = flags;
  const scope = flags.local || flags.global ? scopeOf(flags) : undefined;
  if (scope && takeOver) throw new CommandError(`--take-over edits shared settings. Leave out --${scope}.`, 2);
  if (scope === "global" && preset !== undefined) {
    throw new CommandError("Points belong to a repository. Leave out --preset.", 2);
  }
  const options = { dir, hosts, preset, takeOver, bundle: bundleFolder() };
  const installed = flags.global ? installGlobally(options) : await unlessCancelled(() => installHere(options, flags));
  if (!installed) return 1;
  const { root, changes, replaced, warnings, skipped } = installed;
  for (const { name } of replaced) print(`askfirst took the place of ${name}; uninstall gives it back.`);
  if (changes.length) await printEnding(installed, scope === "global");
  else {
    const files = [...new Set(replaced.map(({ file }) => file))].join(" ");
    print(
      files
        ? `Next: commit ${files} and .askfirst/.`
        : `askfirst is already installed in ${root}. Nothing was changed.`,
    );
    printWarnings(warnings);
  }
  return reportSkipped(skipped, scope);
}
