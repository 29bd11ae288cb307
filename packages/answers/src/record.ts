// Recording is a reconciliation: it brings a worktree in line with the live branch, and is safe to repeat.
import { isMidOperation, once } from "@askfirst/files";
import { type Answer, isAccepted } from "./answer.js";
import { fileOfAnswer } from "./answer-file.js";
import { notedCalls } from "./notes.js";
import { recordFiles } from "./record-files.js";
import { recordRows } from "./record-rows.js";
import type { Rules, Session } from "./session.js";

/** What a conversation has recorded of one answer. */
interface Kept {
  /** For each worktree that has the record, how many calls the answer had let through there. */
  uses: Record<string, number>;
  replaces?: string[];
}

/** An answer that belongs in this worktree. */
export interface Due {
  answer: Answer;
  /** Whether to write it where it is missing. */
  mayWrite(): boolean;
}

export interface Recorded {
  /** The answers that were written down for the first time. */
  added: Answer[];
  /** A record was taken back, or overruled. */
  tookBack: boolean;
  /** What could not be written, each with its cause. */
  problems: string[];
}

const keptFile = ({ notes }: Session) => `${notes}/recorded.json`;

function readKept(session: Session): Map<string, Kept> {
  const entries = Object.entries(
    session.state.read<{ answers: Record<string, Kept> }>(keptFile(session))?.answers ?? {},
  );
  return new Map(entries.filter(([, kept]) => typeof kept?.uses === "object" && kept.uses));
}

/** The worktrees in which a conversation has met a gate or left a record. */
export function worktreesReached(session: Session): string[] {
  const recorded = [...readKept(session).values()].flatMap(({ uses }) => Object.keys(uses));
  return [...new Set([...recorded, ...notedCalls(session).map(({ root }) => root)])];
}

/** A second copy of what lies in a stash or on another branch would stop git from bringing the first one back. */
function isKeptByGit({ id, when }: Answer, { root, config }: Rules, { workspace }: Session): boolean {
  const stashes =
    workspace.git(root, ["rev-list", "--walk-reflogs", "refs/stash", "--"])?.split("\n").filter(Boolean) ?? [];
  const since = new Date((Date.parse(when) || 0) - 86_400_000).toISOString();
  const touches = (tips: string[], file: string) =>
    workspace.git(root, [
      "rev-list",
      "-1",
      "--full-history",
      `--since=${since}`,
      ...tips,
      "--not",
      "HEAD",
      "--",
      `:(literal)${file}`,
    ]);
  const ledger = config?.ask?.ledger;
  return Boolean(
    touches(["--all", ...stashes], fileOfAnswer(id)) || (ledger && stashes.length && touches(stashes, ledger)),
  );
}

/**
 * Writes a conversation's answers to the worktree of `rules`, and takes back those that were rewound. An answer belongs
 * where it let a change through; until then where it was asked for, or else `here`. `exists` tells the worktrees that still do.
 */
export async function recordAnswers(
  answers: Answer[],
  rules: Rules,
  session: Session,
  { here, exists = () => true }: { here: string; exists?(root: string): boolean },
): Promise<Recorded> {
  const { root, points } = rules;
  const kept = readKept(session);
  const calls = notedCalls(session).filter((call) => exists(call.root));
  const usesOf = ({ key }: Answer) => calls.filter((call) => call.answer === key).map((call) => call.root);
  const usesHere = (answer: Answer) => usesOf(answer).filter((used) => used === root).length;

  function homesOf(answer: Answer): string[] {
    const recorded = Object.keys(kept.get(answer.key ?? "")?.uses ?? {}).filter(exists);
    const asked = calls.findLast((call) => call.point === answer.point && !call.answer)?.root;
    return [usesOf(answer), recorded].find(({ length }) => length > 0) ?? [asked ?? here];
  }

  const decided = answers.filter((answer) => {
    const point = points.find(({ id }) => id === answer.point);
    return point && (isAccepted(point, answer) || answer.state === "rejected" || answer.state === "revoked");
  });
  const due = decided
    .filter((answer) => homesOf(answer).includes(root))
    .map((given): Due => {
      const { uses, replaces } = kept.get(given.key ?? "") ?? {};
      const answer = { ...given, when: given.when || new Date(session.now()).toISOString(), replaces };
      const isNeeded = !uses || usesHere(answer) > (uses[root] ?? 0);
      return { answer, mayWrite: once(() => isNeeded || !isKeptByGit(answer, rules, session)) };
    });
  if (isMidOperation(root, ["BISECT_LOG"])) return { added: [], tookBack: false, problems: [] };

  const files = recordFiles(due, decided, rules, session);
  const rows = await recordRows(due, decided, rules, session);
  const added = due.map(({ answer }) => answer).filter(({ key = "" }) => !kept.has(key));
  const moved = due.filter(({ answer }) => kept.get(answer.key ?? "")?.uses[root] !== usesHere(answer));
  if (moved.length) {
    session.state.locked("answers", () => {
      const latest = readKept(session);
      for (const { answer } of moved) {
        const { key = "", replaces } = answer;
        latest.set(key, { replaces, uses: { ...latest.get(key)?.uses, [root]: usesHere(answer) } });
      }
      session.state.write(keptFile(session), { version: 1, answers: Object.fromEntries(latest) });
    });
  }
  return { added, tookBack: files.tookBack || rows.tookBack, problems: rows.problems };
}
