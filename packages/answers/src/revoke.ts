import { join } from "node:path";
import { journalOf, markRevoked } from "@askfirst/decisions";
import { asOwnWrite, gitUser, updateText } from "@askfirst/files";
import { CannotVerify } from "@askfirst/transcript";
import { type Answer, isAccepted, isDecided } from "./answer.js";
import { fileOfAnswer } from "./answer-file.js";
import { disown, signatureOf } from "./disowned.js";
import { conversationAnswers } from "./from-transcript.js";
import { localDate } from "./ledger-file.js";
import { writeAnswerFile } from "./record-files.js";
import { answerFilesIn, committedAnswers, worktreeAnswers } from "./recorded.js";
import type { Rules, Session } from "./session.js";
import { latestByTopic } from "./succession.js";

type Place = Pick<Session, "project" | "state" | "now">;

/** The answers that a point's id stands for, less those that others have replaced; or the one with this id or file. */
export async function answersNamed(name: string, rules: Rules, session: Session): Promise<Answer[]> {
  const known = new Map<string, Answer>();
  try {
    for (const answer of conversationAnswers(rules, session).filter(isDecided)) known.set(answer.id, answer);
  } catch (error) {
    if (!(error instanceof CannotVerify)) throw error;
  }
  const point = rules.points.find(({ id }) => id === name);
  const recorded = [
    ...(point ? await committedAnswers(point, rules, session) : []),
    ...[...(await worktreeAnswers(rules)).values()].flat(),
  ];
  for (const answer of recorded) known.set(answer.id, answer);
  const all = [...known.values()];
  if (!point) return all.filter(({ id }) => id === name || name.replaceAll("\\", "/").endsWith(`${id}.json`));
  const replaced = new Set(all.flatMap(({ replaces = [] }) => replaces));
  return all.filter((answer) => answer.point === name && answer.state !== "rejected" && !replaced.has(answer.id));
}

/** Resets the point's row, unless it is newer than what was revoked, or another answer still stands. */
async function resetRow(
  id: string,
  revoked: Answer[],
  { root, config, points }: Rules,
  place: Place,
): Promise<string[]> {
  const [ledger, point] = [config?.ask?.ledger, points.find((declared) => declared.id === id)];
  if (!ledger || !point) return [];
  const left = [...latestByTopic(answerFilesIn(root, id).answers, point.scope === "subject").values()].flat();
  if (left.some((answer) => isAccepted(point, answer))) return [];
  const { parseLedger, setRow } = await import("@askfirst/ledger");
  const isNewer = (day: string) =>
    revoked.every(({ source, when }) => day > (source === "ledger" ? when : localDate(when)));
  const reset = (text: string | undefined) => {
    const row = text && parseLedger(text).rows.find((one) => one.point === id);
    if (!text || !row || row.state === "pending" || isNewer(row.when)) return undefined;
    disown([{ point: id, state: row.state ?? "", signed: signatureOf(row), revoked: true }], root, place);
    return setRow(text, { point: id, state: "pending", answeredBy: "", when: "", landedIn: "", backlog: "" });
  };
  let changed = false;
  asOwnWrite(place, join(root, ledger), () => {
    changed = place.state.locked("ledger", () => updateText(join(root, ledger), reset));
  });
  return changed ? [ledger] : [];
}

/**
 * Withdraws answers. Each keeps its words in its file, which then says who revoked it. It counts at once in every
 * worktree, and in other clones once committed. Returns the files that changed.
 */
export async function revokeAnswers(answers: Answer[], rules: Rules, place: Place): Promise<string[]> {
  const { root } = rules;
  const revoked = { who: gitUser(root), when: new Date(place.now()).toISOString() };
  const files = answers.map(({ id }) => fileOfAnswer(id));
  // HEAD holds each until the revocation is committed, and it must not open its gate meanwhile.
  disown(
    answers.map(({ point, id }) => ({ point, state: "", file: fileOfAnswer(id), revoked: true })),
    root,
    place,
  );
  for (const answer of answers) {
    const when = Date.parse(answer.when) ? answer.when : revoked.when;
    writeAnswerFile({ ...answer, who: answer.who || revoked.who, when, state: "revoked", revoked }, root, place);
  }
  for (const id of new Set(answers.map(({ point }) => point)))
    files.push(...(await resetRow(id, answers, rules, place)));
  // Last, so that a run that is killed half-way can be repeated.
  for (const { conversation, key } of answers) {
    if (conversation && key && journalOf(place.project, conversation).length)
      markRevoked(place.project, conversation, key);
  }
  return [...new Set(files)];
}
