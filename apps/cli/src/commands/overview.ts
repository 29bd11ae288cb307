import { basename } from "node:path";
import { worktreeAnswers } from "@askfirst/answers";
import { pointStates } from "@askfirst/check";
import { currentPause, lastFired, loadPolicy } from "@askfirst/core";
import { diskState, stateFolder } from "@askfirst/files";
import { openRequests, quotedAnswer } from "@askfirst/gate";
import { clipped } from "@askfirst/install";
import { listed, oneLine } from "@askfirst/scrub";
import { counted, print, width } from "../output.js";
import { repositoryRoot, requirePolicy } from "../repository.js";
import { columns } from "../table.js";

const MOST_ROWS = 7;

function printSection(title: string, rows: string[][], command: string): void {
  print(`\n${title}:${rows.length ? "" : " nothing."}`);
  for (const line of rows.length ? columns(rows.slice(0, MOST_ROWS)).split("\n") : []) print(clipped(line, width()));
  if (rows.length > MOST_ROWS) print(`  and ${rows.length - MOST_ROWS} more: see askfirst ${command}`);
}

/** Bare `askfirst`: what was decided and what is open, or the help where nothing is guarded. */
export async function run(program: { outputHelp(): void }): Promise<void> {
  const root = repositoryRoot();
  if (!(await loadPolicy(root))) return program.outputHelp();
  const policy = await requirePolicy(root);
  const state = diskState(stateFolder(root));
  const answers = await worktreeAnswers(policy);
  const decided = pointStates(policy, answers).flatMap(({ id, state, answeredBy, when, answers: given }) => {
    if (given.length === 0) return when ? [{ id, when, words: `${state} (${oneLine(answeredBy)})` }] : [];
    return given.map((one) => {
      const about = one.subjects.length ? ` for ${listed(one.subjects, 2)}` : "";
      return { id, when: one.when, words: `${quotedAnswer(one, 40)}${about} (${oneLine(one.who)})` };
    });
  });
  const open = openRequests(state, policy.points, ({ id }) => answers.get(id) ?? []);
  const pause = currentPause(state);
  const fired = lastFired(root);
  print(`askfirst guards ${oneLine(basename(root), 40)}, with ${counted(policy.points.length, "point")}.`);
  if (pause) print(`It is paused until ${new Date(pause.until).toLocaleString()}: askfirst pause off ends that.`);
  else print(fired ? `The hook last ran on ${fired.toLocaleString()}.` : "No agent has run the hook here yet.");
  const newest = decided.sort((a, b) => b.when.localeCompare(a.when));
  printSection(
    "Decided",
    newest.map(({ id, when, words }) => [oneLine(when).slice(0, 10), id, words]),
    "decisions --all",
  );
  printSection(
    "Open",
    open.map(({ point, asks, subject }) => [point, oneLine(`${asks} ${subject}`)]),
    "status",
  );
  print(
    `\n${open.length ? "Next: askfirst answer." : "askfirst points list shows the rules."} All commands: askfirst --help`,
  );
}
