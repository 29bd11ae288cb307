import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import { asOwnWrite, gitUser, isLocal, once, readText, recordsRoot, slot, writeAtomic } from "@askfirst/files";
import { type Answer, isLasting } from "./answer.js";
import { ANSWERS_FOLDER, answerFileText, fileOfAnswer, readAnswerFile } from "./answer-file.js";
import type { Due } from "./record.js";
import { answerFilesBefore } from "./recorded.js";
import type { Rules, Session } from "./session.js";
import { replacedBy } from "./succession.js";

const isAnswerFile = (name: unknown) => typeof name === "string" && posix.dirname(name) === ANSWERS_FOLDER;

export function writeAnswerFile(answer: Answer, root: string, session: Pick<Session, "state" | "now">): void {
  const path = join(recordsRoot(root), fileOfAnswer(answer.id));
  asOwnWrite(session, path, () => writeAtomic(path, answerFileText(answer)));
}

/** Gives each answer that is due its file, and fills in what it `replaces`. `live` are all that the conversation holds. */
export function recordFiles(due: Due[], live: Answer[], rules: Rules, session: Session) {
  const { root, points } = rules;
  const notes = `${session.notes}/answer-files-${slot(root)}.json`;
  const readNotes = () => [session.state.read<{ files: string[] }>(notes)?.files ?? []].flat().filter(isAnswerFile);
  const files = due.map(({ answer }) => fileOfAnswer(answer.id));
  const user = once(() => gitUser(root));

  function onDisk({ id }: Answer) {
    const text = readText(join(recordsRoot(root), fileOfAnswer(id)));
    return text === undefined ? undefined : readAnswerFile(fileOfAnswer(id), text);
  }
  function isLacking({ answer, mayWrite }: Due): boolean {
    const kept = onDisk(answer);
    return (kept ? answer.state === "revoked" && "state" in kept && kept.state !== "revoked" : true) && mayWrite();
  }

  if (!due.some(isLacking) && files.join() === readNotes().join()) return { tookBack: false };
  return session.state.locked("answers", () => {
    for (const { answer } of due.filter(isLacking)) {
      const point = points.find(({ id }) => id === answer.point);
      if (point && isLasting(point)) {
        answer.replaces ??= replacedBy(
          answer,
          answerFilesBefore(answer, point, rules, session),
          point.scope === "subject",
        );
      }
      const revoked = answer.revoked && { ...answer.revoked, who: answer.revoked.who || user() };
      writeAnswerFile({ ...answer, who: user(), ...onDisk(answer), state: answer.state, revoked }, root, session);
    }
    // One that only belongs elsewhere now stays where it is committed.
    const isLive = (file: string) => live.some(({ id }) => fileOfAnswer(id) === file);
    const withdrawn = readNotes()
      .filter(
        (file) =>
          !files.includes(file) &&
          !(isLive(file) && (isLocal(root) || session.workspace.committed(root, file) !== undefined)),
      )
      .map((file) => join(recordsRoot(root), file));
    for (const path of withdrawn) asOwnWrite(session, path, () => rmSync(path, { force: true }));
    session.state.write(notes, { version: 1, files });
    return { tookBack: withdrawn.length > 0 };
  });
}
