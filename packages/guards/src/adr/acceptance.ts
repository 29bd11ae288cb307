import { idKey } from "@askfirst/adr/governs";
import { conversationUnder, meaningOf, unrevokedExchanges } from "@askfirst/answers";
import type { AdrConfig } from "@askfirst/config";
import {
  askfirstArguments,
  askStep,
  CannotVerify,
  type Change,
  type Context,
  deny,
  type Origin,
  type Policy,
  type ShellEvent,
  type Verdict,
} from "@askfirst/core";
import { checkoutOf, committedTextOf } from "@askfirst/gate";
import { approvalOptions } from "@askfirst/points/rules";
import { listed, oneLine } from "@askfirst/scrub";

/** A record that a call would accept. */
export interface Accepting {
  id: string;
  title?: string;
  file?: string;
}

const idsIn = ({ header, text }: { header: string; text: string }) =>
  [...`${header} ${text}`.matchAll(/\[adr\.([^\s[\]]+)\]/gi)].map(([, id = ""]) => idKey(id));

/** The records that these changes, all within the records' folder, turn to accepted. */
export async function acceptedBy(
  changes: Change[],
  adr: AdrConfig,
  policy: Policy,
  context: Context,
): Promise<Accepting[]> {
  const writes = changes.filter((change) => change.action === "write" && !change.folder && change.by !== "restore");
  if (writes.length === 0) return [];
  const { parseRecord } = await import("@askfirst/adr");
  return writes.flatMap((change) => {
    const read = (text: string | undefined, file = change.file) =>
      text === undefined ? undefined : parseRecord(file, text, adr);
    const source = change.movedFrom ?? change;
    const before = () => read(change.movedFrom ? context.workspace.read(source.path) : change.before(), source.file);
    const known = read(change.after());
    const unread = known?.problems.find(({ rule }) => rule === "unreadable");
    if (unread) throw new CannotVerify(`${change.file}: ${unread.message}`);
    // Where only the new text of an edit is known, its words have to do.
    const mayAccept =
      change.after() === undefined &&
      /status\W+(?:accepted|approved)|^\W*(?:accepted|approved)\W*$/im.test(change.appends ?? "");
    const record = known?.status === "accepted" ? known : mayAccept ? before() : undefined;
    if (!record) return [];
    // Renumbering or moving an accepted record accepts nothing new.
    const stood =
      before()?.status === "accepted" ||
      read(committedTextOf(change, checkoutOf(policy.root, context.workspace)))?.status === "accepted";
    return stood ? [] : [{ id: record.id, title: record.title, file: change.file }];
  });
}

/** The records that `askfirst adr accept` is run on. */
export function acceptedByCommand({ commands }: ShellEvent): Accepting[] {
  return commands.flatMap((invocation) => {
    const args = askfirstArguments(invocation) ?? [];
    const operands = args.filter(
      (word, at) => !word.startsWith("-") && !["--dir", "--by"].includes(args[at - 1] ?? ""),
    );
    const [group, verb, id] = operands;
    return group === "adr" && verb === "accept" && id && !args.includes("--help") ? [{ id }] : [];
  });
}

/** Each record that the person has not approved, with whether they said no. */
export function unapproved(records: Accepting[], policy: Policy, context: Context) {
  const distinct = [...new Map(records.map((record) => [idKey(record.id), record])).values()];
  return distinct.flatMap((record) => {
    const isAbout = (question: { header: string; text: string }) => idsIn(question)[0] === idKey(record.id);
    if (conversationUnder(policy, context).overdue().some(isAbout)) {
      throw new CannotVerify(`the reply to [adr.${record.id}] has not reached the transcript yet`);
    }
    const latest = unrevokedExchanges(policy, context)
      .flatMap(({ question, answer }) =>
        answer && isAbout(question) ? meaningOf("approval", question, answer).state : [],
      )
      .findLast((state) => state !== "none");
    return latest === "approved" ? [] : [{ ...record, rejected: latest === "rejected" || latest === "deferred" }];
  });
}

export const tagsOf = (records: Accepting[]) =>
  listed(
    records.map(({ id }) => `[adr.${id}]`),
    10,
  );
export const filesOf = (records: Accepting[]) => ({ files: records.flatMap(({ file }) => file ?? []) });

export function judgeAcceptance(
  records: Accepting[],
  origin: Origin,
  policy: Policy,
  context: Context,
): Verdict | undefined {
  const open = unapproved(records, policy, context);
  if (open.length === 0) return undefined;
  const summary = `askfirst (adr): only the person accepts a decision record, and they have not approved ${tagsOf(open)}.`;
  const found = { code: "unapproved-record", summary, ...filesOf(open) };
  if (open.some(({ rejected }) => rejected)) {
    return deny({
      ...found,
      next: "they said no, so leave the record proposed and do not ask again.",
    });
  }
  const questions = open.map(({ id, title }) => ({
    header: "Decision",
    text: `[adr.${id}] Accept this decision${title ? `: ${oneLine(title, 200)}` : ""}?`,
    options: approvalOptions,
    multiSelect: false,
  }));
  return deny({
    ...found,
    wantsEvidence: true,
    next: `${askStep(questions, origin, context)}\nIf nobody answers, leave the record proposed.`,
  });
}
