import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AskConfig } from "@askfirst/config";
import { gitUser, updateText } from "@askfirst/files";
import type { Context } from "@askfirst/hooks";
import type { LedgerRow, LedgerState, RowUpdate } from "@askfirst/ledger";
import { slot } from "../cache.js";
import type { Policy } from "../policy.js";
import { noteOwnWrite } from "../watch/own-writes.js";
import { listed } from "../wording.js";
import { answerKey, type PointAnswer, rowAnswers } from "./answers.js";
import { landedIn } from "./landings.js";

type Markdown = typeof import("@askfirst/ledger");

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
}

export function localDate(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function cellsOf(point: string, row: LedgerRow | undefined): Required<RowUpdate> {
  const { state = "pending", answeredBy = "", when = "", landedIn = "", backlog = "" } = row ?? {};
  return { point, state, answeredBy, when, landedIn, backlog };
}

/** The reference for a provisional answer: a tracker URL that the person gave, the row's own, or a new backlog row. */
function backlogReference(found: PointAnswer, current: string, root: string, ask: AskConfig, markdown: Markdown) {
  const { point, answer } = found;
  const url = /https?:\/\/[^\s<>|]*[^\s<>|.,;)]/.exec(`${answer.typed ?? ""} ${answer.note ?? ""}`)?.[0];
  if (url || /^https?:\/\//.test(current)) return url ?? current;
  const candidates = [ask.backlog].flat().map((file) => join(root, file));
  let reference = `ASK-${point.id}`;
  updateText(candidates.find(existsSync) ?? candidates[0] ?? "", (text) => {
    if (current && text && markdown.findBacklogItem(text, current)) reference = current;
    else
      return markdown.addBacklogItem(text, {
        id: reference,
        title: `Verify the suggestion for ${point.id}: ${point.asks}`,
      });
  });
  return reference;
}

const isCells = (row: RowUpdate | undefined) =>
  row === undefined || (typeof row?.point === "string" && Object.values(row).every((cell) => typeof cell === "string"));

const isWhole = ([, written]: [string, Written | null]) =>
  typeof written?.answer === "string" && isCells(written.wrote) && isCells(written.replaced);

/** Brings the ledger in line with the latest answers of this conversation. Returns whether it overruled an earlier one. */
export async function recordRows(answers: PointAnswer[], policy: Policy, ask: AskConfig, context: Context) {
  const { root } = policy;
  const notesFile = `${context.notes}/rows-${slot(root)}.json`;
  const readNotes = () => new Map(Object.entries(context.state.read<Notes>(notesFile)?.rows ?? {}).filter(isWhole));
  const wanted = rowAnswers(answers).map((found) => ({
    found,
    answer: answerKey(found),
    landedIn: listed(landedIn(found.point.id, policy, context), 3),
  }));
  const isDue = (noted: Map<string, Written>) => (want: (typeof wanted)[number]) =>
    noted.get(want.found.point.id)?.answer !== want.answer ||
    noted.get(want.found.point.id)?.landedIn !== want.landedIn;
  const withdrawn = (noted: Map<string, Written>) =>
    [...noted].filter(([id]) => !wanted.some(({ found }) => found.point.id === id));
  const before = readNotes();
  if (!wanted.some(isDue(before)) && withdrawn(before).length === 0) return false;

  const markdown = await import("@askfirst/ledger");
  const answeredBy = gitUser(root);
  return context.state.locked("ledger", () => {
    const noted = readNotes();
    const overrules = [...noted.values()].some((written) => !wanted.some(({ answer }) => answer === written.answer));
    updateText(join(root, ask.ledger), (existing) => {
      let text = existing ?? markdown.createLedger(policy.points.map(({ id }) => id));
      const { rows } = markdown.parseLedger(text);
      const rowOf = (id: string) =>
        cellsOf(
          id,
          rows.find(({ point }) => point === id),
        );
      const isOurs = (id: string, { wrote }: Written) =>
        rowOf(id).state === wrote?.state && rowOf(id).when === wrote.when;

      for (const [id, written] of withdrawn(noted)) {
        if (written.replaced && isOurs(id, written)) text = markdown.setRow(text, written.replaced);
        noted.delete(id);
      }
      for (const { found, answer, landedIn } of wanted.filter(isDue(noted))) {
        const { id, scope, kind } = found.point;
        const state = found.state as LedgerState;
        const row = rowOf(id);
        const earlier = noted.get(id);
        const when = localDate(found.exchange.at ?? context.now());
        const ours = earlier !== undefined && isOurs(id, earlier);
        // Someone edited the row since, or answered on a later day; or the row would change for no change of state.
        const leave =
          (earlier?.answer === answer && !ours) ||
          (/^\d{4}-\d\d-\d\d/.test(row.when) && row.when.slice(0, 10) > when && row.when <= localDate(context.now())) ||
          ((scope !== "repository" || kind === "approval") && row.state === state && (!ours || row.landedIn !== ""));
        if (leave) {
          noted.set(id, { ...earlier, answer, landedIn });
          continue;
        }
        const backlog = state === "provisional" ? backlogReference(found, row.backlog, root, ask, markdown) : "";
        const wrote = { point: id, state, answeredBy, when, backlog, ...(landedIn && { landedIn }) };
        text = markdown.setRow(text, wrote);
        noted.set(id, { answer, landedIn, wrote, replaced: ours ? earlier.replaced : row });
      }
      if (text !== existing) noteOwnWrite(context, join(root, ask.ledger));
      return text;
    });
    noteOwnWrite(context, join(root, ask.ledger));
    context.state.write(notesFile, { version: 1, rows: Object.fromEntries(noted) } satisfies Notes);
    return overrules;
  });
}
