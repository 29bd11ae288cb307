import { worktreeAnswers } from "@askfirst/answers";
import { openMarkdown, pointStates } from "@askfirst/check";
import { CommandError, currentPause, lastFired, type Policy } from "@askfirst/core";
import { diskState, stateFolder } from "@askfirst/files";
import { closeRequests, openRequests, quotedAnswer } from "@askfirst/gate";
import { listed, oneLine } from "@askfirst/scrub";
import { print, printJson } from "../output.js";
import { repositoryRoot, requirePolicy } from "../repository.js";
import { columns } from "../table.js";

function guardsOf({ config }: Policy) {
  return Object.entries(config ?? {}).flatMap(([name, section]) =>
    typeof section === "object" && "mode" in section ? [{ name, mode: section.mode }] : [],
  );
}

function printPoints(points: ReturnType<typeof pointStates>): void {
  const rows = points.map(({ id, state, answeredBy, when, committed }) => [
    id,
    state === "approval" ? "asked each time" : state,
    [oneLine(answeredBy), when, committed || state === "pending" ? "" : "not committed"].filter(Boolean).join(", "),
  ]);
  print(rows.length ? "\nPoints:" : "No point is declared yet.");
  for (const [at, line] of rows.length ? columns(rows).split("\n").entries() : []) {
    print(line);
    for (const answer of points[at]?.answers ?? []) {
      const about = answer.subjects.length ? ` for ${listed(answer.subjects, 3)}` : "";
      print(`    ${quotedAnswer(answer)}${about} (${oneLine(answer.who)}, ${oneLine(answer.when).slice(0, 10)})`);
    }
  }
}

export async function run({
  json,
  markdown,
  clear,
}: Partial<Record<"json" | "markdown" | "clear", boolean>>): Promise<number> {
  if (markdown && json) throw new CommandError("Give --markdown or --json, not both.", 2);
  const root = repositoryRoot();
  const policy = await requirePolicy(root);
  const state = diskState(stateFolder(root));
  if (clear) closeRequests(state, () => true);
  const guards = guardsOf(policy);
  const answers = await worktreeAnswers(policy);
  const points = pointStates(policy, answers).map((point) => (policy.local ? { ...point, committed: true } : point));
  const open = openRequests(state, policy.points, ({ id }) => answers.get(id) ?? []);
  const pause = currentPause(state) ?? null;
  if (json) printJson({ guards, pause, points, open, lastFired: lastFired(root) ?? null });
  else if (markdown) print(openMarkdown(open, policy));
  else {
    const names = guards.map(({ name, mode }) => (mode === "warn" ? `${name} (warn mode)` : name));
    print(`Guards: ${names.join(", ") || "none"}`);
    if (pause) print(`They are paused until ${new Date(pause.until).toLocaleString()}, by ${pause.by}.`);
    if (policy.config?.ask) printPoints(points);
    print(open.length ? "\nOpen questions, for which an agent was refused:" : "\nNo question is open.");
    for (const [point, asks] of new Map(open.map((one) => [one.point, one.asks]))) {
      print(`  [${point}] ${oneLine(asks)}`);
      for (const one of open) if (one.point === point && one.subject) print(`    for ${oneLine(one.subject)}`);
    }
    if (open.length)
      print('\nAnswer them with "askfirst answer" or in a conversation, or drop them with "askfirst status --clear".');
  }
  return open.length ? 1 : 0;
}
