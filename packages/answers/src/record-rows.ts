import { join } from "node:path";
import { gitUser, isSameText, noteOwnWrite, once, readText, slot, updateText } from "@askfirst/files";
import type { LedgerRow, LedgerState, RowUpdate } from "@askfirst/ledger";
import { listed } from "@askfirst/scrub";
import { type Answer, isAccepted } from "./answer.js";
import { backlogReference } from "./backlog.js";
import { idsWithRows, isCheckedOutElsewhere, localDate } from "./ledger-file.js";
import { filesWritten } from "./notes.js";
import type { Due } from "./record.js";
import type { Rules, Session } from "./session.js";

/** What this conversation did to a row, so that it is done once and can be taken back after a rewind. */
interface Written {
  answer: string;
  landedIn: string;
  wrote?: RowUpdate;
  replaced?: RowUpdate;
}

interface Notes {
  version: 1;
  rows: Record<string, Written>;
  /** Stands for the ledger's text when these rows were last found in it. */
  text?: string;
}

/** For each choice, the answer that its row should show. A revocation about one subject undoes no answer about another. */
export function answersForRows(answers: Answer[], { points }: Pick<Rules, "points">): Answer[] {
  return points.flatMap((point) => {
    const counts = (answer: Answer) =>
      isAccepted(point, answer) || (answer.state === "revoked" && point.scope !== "subject");
    const latest = answers.findLast((answer) => answer.point === point.id && counts(answer));
    return latest && point.kind === "choice" && latest.state !== "revoked" ? [latest] : [];
  });
}

function cellsOf(point: string, rows: LedgerRow[]): Required<RowUpdate> {
  const {
    state = "pending",
    answeredBy = "",
    when = "",
    landedIn = "",
    backlog = "",
  } = rows.find((row) => row.point === point) ?? {};
  return { point, state, answeredBy, when, landedIn, backlog };
}

const isSameRow = (row: RowUpdate, other: RowUpdate | undefined) =>
  row.state === other?.state && row.when === other.when;

const isCells = (row: RowUpdate | undefined) =>
  row === undefined || (typeof row?.point === "string" && Object.values(row).every((cell) => typeof cell === "string"));

const isWhole = ([, written]: [string, Written | null]) =>
  typeof written?.answer === "string" && isCells(written.wrote) && isCells(written.replaced);

interface Wanted extends Due {
  landedIn: string;
}

/** Whether the row has to be written now. Where it is left alone, a person has edited it or answered on a later day. */
function needsWriting(
  want: Wanted,
  row: Required<RowUpdate>,
  earlier: Written | undefined,
  rules: Rules,
  today: string,
) {
  const { answer, landedIn } = want;
  const isOurs = isSameRow(row, earlier?.wrote);
  if (earlier?.answer === answer.key && !isOurs) return isSameRow(row, earlier?.replaced) && want.mayWrite();
  if (earlier?.answer === answer.key && earlier?.landedIn === landedIn) return false;
  const isLater =
    /^\d{4}-\d\d-\d\d/.test(row.when) && row.when.slice(0, 10) > localDate(answer.when) && row.when <= today;
  // The row of a point that is asked again and again changes only when its state does.
  const isAskedOften = rules.points.some(({ id, scope }) => id === answer.point && scope !== "repository");
  const isSettled = isAskedOften && row.state === answer.state && (!isOurs || row.landedIn !== "");
  return !isLater && !isSettled && (earlier !== undefined || want.mayWrite());
}

/** Brings the ledger in line with the answers that are due. `live` are all that the conversation holds. */
export async function recordRows(due: Due[], live: Answer[], rules: Rules, session: Session) {
  const { root, config } = rules;
  const ledger = config?.ask?.ledger ?? "";
  const path = join(root, ledger);
  const notesFile = `${session.notes}/rows-${slot(root)}.json`;
  const readNotes = () => new Map(Object.entries(session.state.read<Notes>(notesFile)?.rows ?? {}).filter(isWhole));
  const latest = answersForRows(
    due.map(({ answer }) => answer),
    rules,
  );
  const wanted = due
    .filter(({ answer }) => latest.includes(answer))
    .map((one): Wanted => ({ ...one, landedIn: listed(filesWritten(one.answer.point, root, session), 3) }));
  const result = { tookBack: false, problems: [] as string[] };

  const before = readNotes();
  const isNoted = ({ answer, landedIn }: Wanted) =>
    before.get(answer.point)?.answer === answer.key && before.get(answer.point)?.landedIn === landedIn;
  const isAsLeft = () => session.state.read<Notes>(notesFile)?.text === slot(readText(path) ?? "");
  if (before.size === wanted.length && wanted.every(isNoted) && (wanted.length === 0 || isAsLeft())) return result;
  if (isCheckedOutElsewhere(root, ledger)) return result;

  const markdown = await import("@askfirst/ledger");
  const user = once(() => gitUser(root));
  return session.state.locked("ledger", () => {
    const noted = readNotes();
    let isDone = true;
    result.tookBack = [...noted.values()].some(
      (written) => !wanted.some(({ answer }) => answer.key === written.answer),
    );
    updateText(path, (existing) => {
      const blank = markdown.createLedger(idsWithRows(rules.points));
      let text = existing ?? blank;
      const { rows } = markdown.parseLedger(text);
      for (const [id, written] of [...noted].filter(([id]) => !wanted.some(({ answer }) => answer.point === id))) {
        // As with its file, one that only belongs elsewhere now stays where it is committed.
        const stays =
          live.some(({ key, state }) => key === written.answer && state !== "revoked") &&
          isSameText(session.workspace.committed(root, ledger), existing);
        if (written.replaced && !stays && isSameRow(cellsOf(id, rows), written.wrote))
          text = markdown.setRow(text, written.replaced);
        noted.delete(id);
      }
      for (const want of wanted) {
        const { answer, landedIn } = want;
        const [row, earlier] = [cellsOf(answer.point, rows), noted.get(answer.point)];
        const note = { ...earlier, answer: answer.key ?? "", landedIn };
        if (!needsWriting(want, row, earlier, rules, localDate(session.now()))) {
          isDone &&= !isSameRow(row, earlier?.replaced) || isSameRow(row, earlier?.wrote);
          noted.set(answer.point, note);
          continue;
        }
        // One row that cannot be written holds up no other.
        try {
          const backlog = answer.state === "provisional" ? backlogReference(answer, row.backlog, rules, markdown) : "";
          if (backlog === undefined) continue;
          const cells = {
            state: answer.state as LedgerState,
            answeredBy: user(),
            when: localDate(answer.when),
            backlog,
          };
          const wrote = { point: answer.point, ...cells, ...(landedIn && { landedIn }) };
          text = markdown.setRow(text, wrote);
          noted.set(answer.point, {
            ...note,
            wrote,
            replaced: isSameRow(row, earlier?.wrote) ? earlier?.replaced : row,
          });
        } catch (error) {
          result.problems.push(`[${answer.point}] has no row in ${ledger} yet: ${(error as Error).message}`);
        }
      }
      if (text === (existing ?? blank)) return undefined;
      noteOwnWrite(session, path);
      return text;
    }) && noteOwnWrite(session, path);
    const text = isDone ? slot(readText(path) ?? "") : undefined;
    session.state.write(notesFile, { version: 1, rows: Object.fromEntries(noted), text } satisfies Notes);
    return result;
  });
}
