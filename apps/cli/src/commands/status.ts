import { join } from "node:path";
import { ANSWERS_FOLDER, type Answer, isLasting, worktreeAnswers } from "@askfirst/answers";
import { CommandError, currentPause, lastFired, type Policy } from "@askfirst/core";
import { committedText, diskState, git, namesIn, readText, stateFolder } from "@askfirst/files";
import { closeRequests, decidePoint, openRequests, quotedAnswer } from "@askfirst/gate";
import { parseLedger } from "@askfirst/ledger";
import { listed, oneLine } from "@askfirst/scrub";
import { print, printJson } from "../output.js";
import { repositoryRoot, requirePolicy } from "../repository.js";
import { shownAnswer } from "../shown-answer.js";
import { columns } from "../table.js";

/** Of one point. */
const SHOWN_ANSWERS = 5;

function pointStates({ root, config, points }: Policy, answers: Map<string, Answer[]>) {
  if (!config?.ask) return [];
  const { rows, unread } = parseLedger(readText(join(root, config.ask.ledger)) ?? "");
  if (unread) throw new CommandError(`${config.ask.ledger}: ${unread}`, 2);
  const atHead = parseLedger(committedText(root, config.ask.ledger) ?? "").rows;
  const changed = git(root, [
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames",
    "--",
    ANSWERS_FOLDER,
  ]);
  const uncommitted = new Set(namesIn(changed).map((entry) => entry.slice(3)));
  return points.map((point) => {
    const { id, scope, asks, kind } = point;
    const own = answers.get(id) ?? [];
    const filed = own.filter(({ record }) => record !== config.ask?.ledger);
    const replaced = new Set(filed.flatMap(({ replaces = [] }) => replaces));
    const shown = filed
      .filter((one) => one.state !== "revoked" && !replaced.has(one.id))
      .slice(-SHOWN_ANSWERS)
      .reverse();
    const about = { id, scope, asks, kind, answers: shown.map(shownAnswer) };
    if (kind !== "choice") return { ...about, state: kind, answeredBy: "", when: "", committed: true };
    // The row says how a point stands, unless an answer file knows better.
    const latest = isLasting(point) && scope !== "subject" ? decidePoint(point, own).answer : shown[0];
    const row = rows.find((one) => one.point === id);
    if (!latest || !filed.some((one) => one.id === latest.id)) {
      const { state = "pending", answeredBy = "", when = "" } = row ?? {};
      return { ...about, state, answeredBy, when, committed: atHead.find((one) => one.point === id)?.state === state };
    }
    const committed = changed !== undefined && !uncommitted.has(latest.record ?? "");
    if (latest.state === "revoked") return { ...about, state: "pending", answeredBy: "", when: "", committed };
    return {
      ...about,
      state: latest.state,
      answeredBy: latest.who,
      when: row?.state === latest.state ? row.when : latest.when.slice(0, 10),
      committed,
    };
  });
}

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

export async function run({ json, clear }: { json?: boolean; clear?: boolean }): Promise<number> {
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
  else {
    const names = guards.map(({ name, mode }) => (mode === "warn" ? `${name} (warn mode)` : name));
    print(`Guards: ${names.join(", ") || "none"}`);
    if (pause) print(`They are paused until ${new Date(pause.until).toLocaleString()}, by ${pause.by}.`);
    if (policy.config?.ask) printPoints(points);
    print(open.length ? "\nOpen questions, for which an agent was refused:" : "\nNo question is open.");
    for (const { point, asks, subject } of open)
      print(`  [${point}] ${oneLine(asks)}${subject && `\n    for ${oneLine(subject)}`}`);
    if (open.length) print('\nAnswer them in a conversation, or drop them with "askfirst status --clear".');
  }
  return open.length ? 1 : 0;
}
