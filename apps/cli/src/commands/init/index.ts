import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { applyChanges, planChanges } from "../../install/changes.js";
import { installation, installWarnings } from "../../install/installation.js";
import { missingRecords, recordFiles, type Setup } from "../../install/records.js";
import { addCommand, changeLines, indented, RESTART } from "../../install/report.js";
import { targetOf } from "../../install/target.js";
import { CommandError, print, progress } from "../../output.js";
import { defaultSetup } from "./guards.js";

const HOSTS = ["claude-code", "claude"];

function rootFor(dir: string | undefined): string {
  const { folder, root } = targetOf(dir);
  const isHome = existsSync(homedir()) && realpathSync.native(homedir()) === root;
  if (isHome && (dir === undefined || folder !== root)) {
    throw new CommandError(
      `This would install into your home folder, ${root}, whose Claude Code settings apply to every project.\nRun askfirst init in a project that is a git repository of its own.`,
      1,
    );
  }
  if (folder !== root)
    print(`Using the repository's root, ${root}. Start Claude Code there, so that it loads the hook.`);
  return root;
}

function plan(root: string, setup: Setup) {
  const records = missingRecords(root, setup);
  return { ...records, changes: planChanges(root, [...records.changes, ...installation(root)]) };
}

function report(root: string, { config, points, changes }: ReturnType<typeof plan>): void {
  const steps = [
    config.ask && !points.length && `Nothing is gated yet. Add a point to ${config.ask.points}.`,
    existsSync(join(root, ".git")) && `Commit the files, so that every clone is guarded:\n     ${addCommand(changes)}`,
    RESTART,
    "Run askfirst doctor to see the hook refuse a write.",
  ].filter(Boolean);
  print(`askfirst is installed in ${root}\n\n${indented(changeLines(changes, config))}\n`);
  print(`Next:\n${indented(steps.map((step, index) => `${index + 1}. ${step}`))}`);
}

export async function run({ dir, yes, host }: { dir?: string; yes?: boolean; host?: string }): Promise<number> {
  if (host !== undefined && !HOSTS.includes(host)) {
    throw new CommandError(`Unknown host ${JSON.stringify(host)}. The only host is claude-code.`, 2);
  }
  const root = rootFor(dir);
  if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new CommandError(
      "There is no terminal to ask questions in. Run askfirst init --yes to take the defaults.",
      2,
    );
  }
  // Planned before the interview too, so that nobody answers questions only to hear of a broken file.
  let planned = plan(root, defaultSetup());
  if (!yes && planned.changes.length) {
    const setup = await (await import("./interview.js")).interview(root);
    if (!setup) return 1;
    planned = plan(root, setup);
  }
  applyChanges(root, planned.changes);
  if (planned.changes.length) report(root, planned);
  else print(`askfirst is already installed in ${root}. Nothing was changed.`);
  for (const warning of installWarnings(root, recordFiles(planned.config))) {
    progress(`Warning: ${warning}`);
  }
  return 0;
}
