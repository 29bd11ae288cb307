import { isLedger, type Policy, pointAnswers, rowAnswers, unbackedRows } from "@askfirst/guards";
import type { Context, Ruling } from "@askfirst/hooks";
import { parseLedger } from "@askfirst/ledger";
import { declares, gatesPath, namesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";
import type { AuditFinding } from "./report.js";
import type { Written } from "./written.js";

/** The points that the ask guard finds open at a call. Its verdicts on ledger rows are left to `contradictions`. */
export function unansweredWrites({ verdicts }: Ruling, policy: Policy): AuditFinding[] {
  return verdicts.flatMap(({ guard, decision, reason, points = [], files = [] }) => {
    if (guard !== "ask" || (decision !== "deny" && decision !== "warn")) return [];
    const [headline = "", ...lines] = reason.split("\n");
    const act = /^askfirst \(ask\): (.*) needs the person's answer\.$/.exec(headline)?.[1];
    if (!act) return [];
    return points.map((id): AuditFinding => {
      const point = policy.points.find((declared) => declared.id === id);
      const why = lines.find((line) => line.startsWith(`- [${id}]`))?.slice(2) ?? `[${id}]`;
      return {
        rule: "unanswered-write",
        severity: "error",
        message: oneLine(`The agent went ahead with ${act}, which no answer allowed: ${why}`, 800),
        file: files.find((file) => point && gatesPath(point, file)) ?? files[0],
        point: id,
      };
    });
  });
}

/** The latest answer to a point, where it chose a state. */
function chosen(id: string, policy: Policy, context: Context) {
  const answers = pointAnswers(policy, context).filter(({ point }) => point.id === id);
  const latest = rowAnswers(answers)[0] ?? answers.at(-1);
  return latest && ["human", "provisional", "absent"].includes(latest.state) ? latest : undefined;
}

const answered = ({ answer, state }: NonNullable<ReturnType<typeof chosen>>) =>
  `the person answered "${oneLine(answer.text, 200)}", which is "${state}"`;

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
  return points.flatMap(({ id, scope }) =>
    (["absent", "inferred"] as const).flatMap((state) => {
      if (!declares(after, id, state) || declares(before, id, state)) return [];
      const answer = chosen(id, policy, context);
      if (!answer || answer.state === state) return [];
      if (scope === "subject" && !namesPath(answer.exchange.question.text, change.file, policy.root)) return [];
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
