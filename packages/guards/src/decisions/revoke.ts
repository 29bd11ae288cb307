import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { appendEntries, type Decision } from "@askfirst/decisions";
import { updateText } from "@askfirst/files";
import { appendLog, type Context } from "@askfirst/hooks";
import { answerFileName } from "../ask/answer-files.js";
import { pointOf } from "../ask/answers.js";
import { noteForged, signatureOf } from "../ask/forged-rows.js";
import { localDate } from "../ask/record.js";
import type { Policy } from "../policy.js";
import { noteOwnWrite } from "../watch/own-writes.js";
import { asExchange } from "./earlier.js";
import { journalPath, revocationsPath } from "./journal-file.js";

/** Resets the point's row, unless another day's answer wrote it. Returns whether it changed. */
async function resetRow(id: string, decision: Decision, policy: Policy, path: string, context: Context) {
  const { parseLedger, setRow } = await import("@askfirst/ledger");
  return context.state.locked("ledger", () =>
    updateText(path, (text) => {
      const row = text && parseLedger(text).rows.find(({ point }) => point === id);
      if (!text || !row || row.state === "pending" || row.when !== localDate(decision.at)) return undefined;
      // HEAD may hold the row until the reset is committed, and it must not open the gate meanwhile.
      noteForged([{ point: id, state: row.state ?? "", signed: signatureOf(row), revoked: true }], policy, context);
      return setRow(text, { point: id, state: "pending", answeredBy: "", when: "", landedIn: "", backlog: "" });
    }),
  );
}

/** Withdraws one of `decisions`, and what was recorded of it. Returns the files that changed. */
export async function revoke(decision: Decision, decisions: Decision[], policy: Policy, context: Context) {
  const { key = "" } = decision;
  const exchange = asExchange(decision);
  const point = pointOf(exchange.question, policy);
  const ledger = policy.config?.ask?.ledger;
  const changed: string[] = [];
  if (point && ledger) {
    const file = answerFileName({ point, exchange });
    if (existsSync(join(policy.root, file))) {
      noteForged([{ point: point.id, state: "", file, revoked: true }], policy, context);
      rmSync(join(policy.root, file));
      changed.push(file);
    }
    const others = point.scope === "subject" ? decisions : decisions.slice(decisions.indexOf(decision));
    const rowStands = others.some(
      (other) =>
        other !== decision && other.status === "confirmed" && pointOf(asExchange(other).question, policy) === point,
    );
    if (!rowStands && (await resetRow(point.id, decision, policy, join(policy.root, ledger), context)))
      changed.push(ledger);
  }
  // Last, so that a run that is killed half-way can be repeated.
  const mark = { type: "mark", key, at: new Date().toISOString(), status: "revoked" } as const;
  for (const pathOf of [journalPath, revocationsPath])
    appendEntries(pathOf(context.project, context.conversationId), [mark]);
  for (const file of changed) noteOwnWrite(context, join(policy.root, file));
  const about = { files: changed, points: point ? [point.id] : [] };
  const reason = `The answer ${decision.id} was revoked: ${decision.question}`;
  appendLog(context.state, {
    conversation: context.conversationId,
    guard: "decisions",
    decision: "note",
    ...about,
    reason,
  });
  return changed;
}
