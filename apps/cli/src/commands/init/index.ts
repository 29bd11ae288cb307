import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import {
  addCommand,
  hasLocalRecords,
  type Installed,
  install,
  installGlobally,
  installLocally,
  installTarget,
  shareLocal,
} from "@askfirst/install";
import { inWords } from "@askfirst/learn";
import {
  bundleFolder,
  changeTable,
  indented,
  printWarnings,
  reportSkipped,
  type ScopeFlags,
  scopeOf,
} from "../../installing.js";
import { print } from "../../output.js";
import { columns, table } from "../../table.js";
import { offerTakeOver } from "./take-over.js";

interface Options extends ScopeFlags {
  yes?: boolean;
  host?: string[];
  preset?: string;
  takeOver?: boolean;
}

function report(
  { root, changes, points, starters, learned, advice, steps }: Installed,
  scope?: "local" | "global",
): void {
  const next = [
    points?.length === 0 && "Nothing is gated yet. Run askfirst points add.",
    ...advice,
    scope === "local" &&
      "In a new worktree, or after git clean -x, run askfirst update. With askfirst init --global there is no need.",
    !scope &&
      existsSync(join(root, ".git")) &&
      `Commit the files, so that every clone is guarded:\n     ${addCommand(changes)}`,
    ...steps,
    `Run askfirst doctor${scope === "global" ? " --global" : ""} to see the hook refuse a write.`,
  ].filter(Boolean);
  const where =
    scope === "global" ? "for every repository that has rules" : `in ${root}${scope ? ", for you alone" : ""}`;
  print(`askfirst is installed ${where}\n\n${changeTable(changes)}\n`);
  if (starters.length) {
    const rows = columns(starters.map(({ id, frequency }) => [id, frequency]));
    print(`These starter points are on (askfirst points list says what each gates):\n${rows}\n`);
  }
  const rules = learned.map((point) => [point.source ?? "", inWords(point)]);
  if (rules.length) print(`These rules of your instruction files are enforced:\n${table(rules, "  ")}\n`);
  print(`Next:\n${indented(next.map((step, index) => `${index + 1}. ${step}`))}`);
}

async function finish(installed: Installed, flags: Options, scope?: "local" | "global"): Promise<number> {
  if (installed.changes.length) report(installed, scope);
  else if (!flags.takeOver) print(`askfirst is already installed in ${installed.root}. Nothing was changed.`);
  if (!scope) await offerTakeOver(installed.root, flags);
  printWarnings(installed.warnings);
  return reportSkipped(installed.skipped, scope);
}

export async function run(flags: Options): Promise<number> {
  const { yes, host: hosts, preset } = flags;
  const scope = flags.local || flags.global ? scopeOf(flags) : undefined;
  if (scope && flags.takeOver) throw new CommandError(`--take-over edits shared settings. Leave out --${scope}.`, 2);
  const options = { dir: flags.dir, hosts, preset, bundle: bundleFolder() };
  if (scope === "global") {
    if (preset !== undefined) throw new CommandError("Points belong to a repository. Leave out --preset.", 2);
    return finish(installGlobally(options), flags, scope);
  }
  const { folder, root } = installTarget(options);
  if (folder !== root)
    print(`Using the repository's root, ${root}. Start your agent there, so that it loads the hook.`);
  if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new CommandError(
      "There is no terminal to ask questions in. Run askfirst init --yes to take the defaults.",
      2,
    );
  }
  if (!scope && hasLocalRecords(root)) return finish(await shareLocal(options), flags);
  const installer = scope ? installLocally : install;
  const installed = await (yes
    ? installer(options)
    : (await import("./interview.js")).installByInterview(options, installer));
  return installed ? finish(installed, flags, scope) : 1;
}
