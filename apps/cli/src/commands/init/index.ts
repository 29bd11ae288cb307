import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { proposedSetups, SETUPS, setupsNamed, wiredSetups } from "../../hosts/index.js";
import type { HostSetup } from "../../hosts/setup.js";
import { applyChanges, planChanges } from "../../install/changes.js";
import { refuseDowngrade } from "../../install/downgrade.js";
import { installation, installWarnings } from "../../install/installation.js";
import { presetPoints } from "../../install/presets.js";
import { missingRecords, recordFiles, type Setup } from "../../install/records.js";
import { addCommand, changeLines, hostSteps, indented } from "../../install/report.js";
import { targetOf } from "../../install/target.js";
import { ignoreAdvice } from "../../install/tool-ignores.js";
import { columns, print, progress } from "../../output.js";
import { unguarded } from "../doctor/hosts.js";
import { defaultSetup } from "./guards.js";
import { type Proposal, proposals } from "./proposals.js";

interface Options {
  dir?: string;
  yes?: boolean;
  host?: string;
  preset?: string;
}

function rootFor(dir: string | undefined): string {
  const { folder, root } = targetOf(dir);
  const isHome = existsSync(homedir()) && realpathSync.native(homedir()) === root;
  if (isHome && (dir === undefined || folder !== root)) {
    throw new CommandError(
      `This would install into your home folder, ${root}, whose agent settings apply to every project.\nRun askfirst init in a project that is a git repository of its own.`,
      1,
    );
  }
  if (folder !== root)
    print(`Using the repository's root, ${root}. Start your agent there, so that it loads the hook.`);
  return root;
}

/** Hosts that are wired already stay so, since they share the bundle. */
function plan(root: string, setup: Setup, chosen: HostSetup[]) {
  const records = missingRecords(root, setup);
  const wanted = [...wiredSetups(root), ...chosen];
  const hosts = SETUPS.filter((known) => wanted.includes(known));
  return { ...records, changes: planChanges(root, [...records.changes, ...installation(root, records.config, hosts)]) };
}

function report(root: string, { config, points, changes }: ReturnType<typeof plan>, proposed: Proposal[] = []): void {
  const taken = proposed.filter(({ id }) => points.some((point) => point.id === id));
  const steps = [
    config.ask && !points.length && "Nothing is gated yet. Run askfirst points add.",
    ...ignoreAdvice(root),
    existsSync(join(root, ".git")) && `Commit the files, so that every clone is guarded:\n     ${addCommand(changes)}`,
    ...hostSteps(changes),
    ...unguarded(root).map(({ message, fix }) => `${message} ${fix}`),
    "Run askfirst doctor to see the hook refuse a write.",
  ].filter(Boolean);
  print(`askfirst is installed in ${root}\n\n${indented(changeLines(changes, config))}\n`);
  if (taken.length) {
    const rows = columns(taken.map(({ id, frequency }) => [id, frequency]));
    print(`These starter points are on (askfirst points list says what each gates):\n${rows}\n`);
  }
  print(`Next:\n${indented(steps.map((step, index) => `${index + 1}. ${step}`))}`);
}

export async function run({ dir, yes, host, preset }: Options): Promise<number> {
  const named = host === undefined ? undefined : setupsNamed(host);
  const extra = preset === undefined ? undefined : presetPoints(preset);
  const root = rootFor(dir);
  refuseDowngrade(root, "init");
  if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new CommandError(
      "There is no terminal to ask questions in. Run askfirst init --yes to take the defaults.",
      2,
    );
  }
  const hosts = named ?? proposedSetups(root);
  // Planned before the interview too, so that nobody answers questions only to hear of a broken file.
  let planned = plan(root, defaultSetup(), hosts);
  const { ask } = planned.config;
  const proposed = ask && !existsSync(join(root, ask.points)) ? await proposals(root) : undefined;
  if (!yes && planned.changes.length) {
    const answers = await (await import("./interview.js")).interview(root, proposed, extra, named);
    if (!answers) return 1;
    planned = plan(root, answers, answers.hosts);
  } else if (proposed) {
    planned = plan(
      root,
      { ...defaultSetup(), points: [...proposed.map(({ point }) => point), ...(extra ?? [])] },
      hosts,
    );
  }
  applyChanges(root, planned.changes);
  if (planned.changes.length) report(root, planned, proposed);
  else print(`askfirst is already installed in ${root}. Nothing was changed.`);
  if (extra && !proposed) {
    const why = ask ? `${ask.points} exists, and init keeps it as it is` : "the ask guard is off";
    progress(`Warning: The preset was not added: ${why}. See askfirst points add --preset ${preset}.`);
  }
  for (const warning of installWarnings(root, recordFiles(planned.config))) {
    progress(`Warning: ${warning}`);
  }
  return 0;
}
