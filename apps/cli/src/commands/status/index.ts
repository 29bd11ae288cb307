import { join } from "node:path";
import { committedText, readText } from "@askfirst/files";
import {
  closeOpen,
  currentPause,
  isAbout,
  isSettledAtHead,
  type OpenQuestion,
  openQuestions,
  type Policy,
} from "@askfirst/guards";
import { diskState, lastFired, type State, stateFolder } from "@askfirst/hooks";
import { parseLedger } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import { CommandError, columns, print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";
import { dryContext } from "../../transcripts.js";

function pointStates({ root, config, points }: Policy) {
  if (!config?.ask) return [];
  const { rows, unread } = parseLedger(readText(join(root, config.ask.ledger)) ?? "");
  if (unread) throw new CommandError(`${config.ask.ledger}: ${unread}`, 2);
  const atHead = parseLedger(committedText(root, config.ask.ledger) ?? "").rows;
  return points.map(({ id, scope, asks }) => {
    const { state = "pending", answeredBy = "", when = "" } = rows.find(({ point }) => point === id) ?? {};
    const committed = atHead.find(({ point }) => point === id)?.state;
    return { id, scope, asks, state, answeredBy, when, committed: committed === state };
  });
}

function guardsOf({ config }: Policy) {
  return Object.entries(config ?? {}).flatMap(([name, section]) =>
    typeof section === "object" && "mode" in section ? [{ name, mode: section.mode }] : [],
  );
}

/** Less those that a commit has answered since, and those whose point is gone. */
async function stillOpen(policy: Policy, state: State): Promise<OpenQuestion[]> {
  const context = dryContext(policy.root, undefined);
  const open: OpenQuestion[] = [];
  for (const question of openQuestions(state)) {
    const point = policy.points.find(({ id }) => id === question.point);
    const isNamedIn = (text: string) => isAbout(question, text, policy.root);
    if (point && !(await isSettledAtHead({ point, isNamedIn }, policy, context))) open.push(question);
  }
  return open;
}

export async function run({ json, clear }: { json?: boolean; clear?: boolean }): Promise<number> {
  const root = repositoryRoot();
  const policy = await requirePolicy(root);
  const state = diskState(stateFolder(root));
  if (clear) closeOpen(state, () => true);
  const guards = guardsOf(policy);
  const points = pointStates(policy);
  const open = await stillOpen(policy, state);
  const pause = currentPause(state) ?? null;
  if (json) printJson({ guards, pause, points, open, lastFired: lastFired(root) ?? null });
  else {
    const names = guards.map(({ name, mode }) => (mode === "warn" ? `${name} (warn mode)` : name));
    print(`Guards: ${names.join(", ") || "none"}`);
    if (pause) print(`They are paused until ${new Date(pause.until).toLocaleString()}, by ${pause.by}.`);
    const rows = points.map(({ id, state, answeredBy, when, committed }) => [
      id,
      state,
      [answeredBy, when, committed || state === "pending" ? "" : "not committed"].filter(Boolean).join(", "),
    ]);
    if (policy.config?.ask) print(rows.length ? `\nPoints:\n${columns(rows)}` : "No point is declared yet.");
    print(open.length ? "\nOpen questions, for which an agent was refused:" : "\nNo question is open.");
    for (const { point, asks, subject } of open)
      print(`  [${point}] ${oneLine(asks)}${subject && `\n    for ${subject}`}`);
    if (open.length) print('\nAnswer them in a conversation, or drop them with "askfirst status --clear".');
  }
  return open.length ? 1 : 0;
}
