import { existsSync } from "node:fs";
import { join } from "node:path";
import { isLocal } from "@askfirst/files";
import { addCommand, type Installed, trialRefusal, wrapped } from "@askfirst/install";
import { bundleFolder, changeTable, indented, printWarnings } from "../../installing.js";
import { print, width } from "../../output.js";

const say = (text: string) => print(wrapped(text, width()).join("\n"));

/** Shows the hook refuse a call, and gives the next step where that goes otherwise. */
async function showRefusal({ root, points }: Installed): Promise<string | undefined> {
  if (points?.length === 0) return "nothing is gated yet, so run askfirst points add.";
  const trial = await trialRefusal({ dir: root, bundle: bundleFolder() });
  if (trial === "crashed") return "the hook could not judge a trial call. Run askfirst doctor to see why.";
  if (!trial) return undefined;
  say(
    `The hook refuses a trial call, in which an agent ${trial.command ? `runs ${trial.command}` : `writes ${trial.file}`}:`,
  );
  print(`\n${indented(wrapped(trial.said, width() - 4).map((line) => `│ ${line}`))}\n`);
  return undefined;
}

/** What follows an installation: a refusal, what the hosts need, and one next step. */
export async function printEnding(installed: Installed, isGlobal: boolean): Promise<void> {
  const { root, changes, advice, steps, warnings } = installed;
  if (isGlobal) print(`askfirst is installed for every repository that has rules.\n\n${changeTable(changes)}\n`);
  const trouble = isGlobal ? undefined : await showRefusal(installed);
  const local = !isGlobal && isLocal(root);
  const notes = [...steps, ...(local ? ["After git clean -x, or in a new worktree, run askfirst update."] : [])];
  for (const note of notes) print(`- ${wrapped(note, width() - 2).join("\n  ")}`);
  for (const line of advice) print(line);
  printWarnings(warnings);
  if (notes.length + advice.length + warnings.length) print("");
  if (trouble) say(`Next: ${trouble}`);
  else if (isGlobal) say("Next: run askfirst doctor --global to see the hook refuse a write.");
  else if (local || !existsSync(join(root, ".git")))
    say("Next: start your agent here. Later, askfirst alone shows what you decided.");
  // On one line, so that it can be copied into any shell.
  else print(`Next: commit the files, so that every clone is guarded.\n  ${addCommand(changes, root)}`);
}
