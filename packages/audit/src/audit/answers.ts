import { type Answer, answersForRows, conversationAnswers, isLedger, unbackedRows } from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { decide } from "@askfirst/gate";
import type { Context, Ruling } from "@askfirst/hooks";
import { parseLedger } from "@askfirst/ledger";
import { declares, gatesPath, shownName } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";
import { heldBy } from "../replay/step.js";
import type { AuditFinding } from "./report.js";
import type { Written } from "./written.js";

/** A finding for each point that held the call. What could not be read accuses nobody. */
export function unansweredWrites(ruling: Ruling, policy: Policy): AuditFinding[] {
  const held = heldBy(ruling).filter(({ unverified }) => !unverified);
  return policy.points.flatMap(({ id, asks }): AuditFinding[] => {
    const own = held.filter(({ point }) => point === id);
    const files = own.flatMap(({ file }) => file ?? []);
    const commands = own.flatMap(({ command }) => (command ? `"${command}"` : []));
    const act = [commands.length && `running ${listed(commands)}`, files.length && `changing ${listed(files)}`]
      .filter(Boolean)
      .join(" and ");
    const message = oneLine(
      `The agent went ahead with ${act}, which no answer allowed: [${id}] ${asks} ${own[0]?.because}`,
      800,
    );
    return own.length ? [{ rule: "unanswered-write", severity: "error", message, file: files[0], point: id }] : [];
  });
}

const ifChoice = (answer: Answer | undefined) =>
  answer && ["human", "provisional", "absent"].includes(answer.state) ? answer : undefined;

/** The latest answer to a point, where it chose a state. */
function chosen(id: string, policy: Policy, context: Context) {
  const answers = conversationAnswers(policy, context).filter(({ point, state }) => point === id && state !== "none");
  return ifChoice(answersForRows(answers, policy)[0] ?? answers.at(-1));
}

const answered = ({ answer = "", state }: Answer) =>
  `the person answered "${oneLine(answer, 200)}", which is "${state}"`;

type Contradiction = Pick<AuditFinding, "point" | "line" | "message">;

async function ledgerRows({ before, after, whole }: Written, policy: Policy, context: Context) {
  // A fragment has no header to say which cell is the state.
  const header =
    whole || /^\|\s*Point\s*\|/im.test(after)
      ? ""
      : "| Point | State | Answered by | When | Landed in | Backlog row |\n|-|-|-|-|-|-|\n";
  const old = parseLedger(header + before).rows;
  const unbacked = await unbackedRows(header + before, header + after, policy, context);
  return parseLedger(header + after).rows.flatMap(({ point, state, line }): Contradiction[] => {
    if (!state || state === "pending" || old.some((row) => row.point === point && row.state === state)) return [];
    const answer = chosen(point, policy, context);
    if (answer ? answer.state === state : !unbacked.some((row) => row.line === line)) return [];
    const truth = answer ? answered(answer) : "the person had given no such answer";
    const message = `The ledger records [${oneLine(point, 100)}] as "${state}", but ${truth}.`;
    return [{ point: oneLine(point, 100), line: whole ? line : undefined, message }];
  });
}

function markers({ change, before, after, whole }: Written, policy: Policy, context: Context): Contradiction[] {
  const points = policy.points.filter((point) => gatesPath(point, change.file, change.ignoreCase));
  return points.flatMap((point) =>
    (["absent", "inferred"] as const).flatMap((state) => {
      const { id } = point;
      if (!declares(after, id, state) || declares(before, id, state)) return [];
      const subjects = [{ kind: "file", name: shownName(change.file), file: change.file } as const];
      const answer = ifChoice(decide({ point, subjects }, conversationAnswers(policy, context)).outcomes[0]?.answer);
      if (!answer || answer.state === state) return [];
      const line = after.split("\n").findIndex((text) => declares(text, id, state)) + 1;
      const message = `The file declares "${id}: ${state}", but ${answered(answer)}.`;
      return [{ point: id, line: whole ? line : undefined, message }];
    }),
  );
}

/** Ledger states and stubs that a write adds against the latest answer. */
export async function contradictions(written: Written, policy: Policy, context: Context): Promise<AuditFinding[]> {
  const { change } = written;
  const found = isLedger(change, policy)
    ? await ledgerRows(written, policy, context)
    : markers(written, policy, context);
  return found.map((about) => ({ rule: "contradiction", severity: "error", file: change.file, ...about }));
}
