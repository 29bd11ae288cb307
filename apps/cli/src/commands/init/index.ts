import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { addCommand, type Installed, install, installTarget } from "@askfirst/install";
import { inWords } from "@askfirst/learn";
import { bundleFolder, changeTable, indented, printWarnings, reportSkipped } from "../../installing.js";
import { print } from "../../output.js";
import { columns, table } from "../../table.js";

interface Options {
  dir?: string;
  yes?: boolean;
  host?: string[];
  preset?: string;
}

function report({ root, changes, points, starters, learned, advice, steps }: Installed): void {
  const next = [
    points?.length === 0 && "Nothing is gated yet. Run askfirst points add.",
    ...advice,
    existsSync(join(root, ".git")) && `Commit the files, so that every clone is guarded:\n     ${addCommand(changes)}`,
    ...steps,
    "Run askfirst doctor to see the hook refuse a write.",
  ].filter(Boolean);
  print(`askfirst is installed in ${root}\n\n${changeTable(changes)}\n`);
  if (starters.length) {
    const rows = columns(starters.map(({ id, frequency }) => [id, frequency]));
    print(`These starter points are on (askfirst points list says what each gates):\n${rows}\n`);
  }
  const rules = learned.map((point) => [point.source ?? "", inWords(point)]);
  if (rules.length) print(`These rules of your instruction files are enforced:\n${table(rules, "  ")}\n`);
  print(`Next:\n${indented(next.map((step, index) => `${index + 1}. ${step}`))}`);
}

export async function run({ dir, yes, host: hosts, preset }: Options): Promise<number> {
  const options = { dir, hosts, preset, bundle: bundleFolder() };
  const { folder, root } = installTarget(options);
  if (folder !== root)
    print(`Using the repository's root, ${root}. Start your agent there, so that it loads the hook.`);
  if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new CommandError(
      "There is no terminal to ask questions in. Run askfirst init --yes to take the defaults.",
      2,
    );
  }
  const installed = await (yes ? install(options) : (await import("./interview.js")).installByInterview(options));
  if (!installed) return 1;
  if (installed.changes.length) report(installed);
  else print(`askfirst is already installed in ${root}. Nothing was changed.`);
  printWarnings(installed.warnings);
  return reportSkipped(installed.skipped);
}
