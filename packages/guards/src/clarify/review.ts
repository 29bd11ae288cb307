import { conversationUnder, unrevokedExchanges, unrevokedWords } from "@askfirst/answers";
import type { ClarifyConfig } from "@askfirst/config";
import { CannotVerify, type Context, type Policy } from "@askfirst/core";
import { asMisread } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";
import { passingAnswer, type Unbacked, unbacked } from "./backing.js";
import { earlierConversations } from "./earlier-conversations.js";
import { type Entry, liveLedger, type WorkLedger } from "./ledgers.js";
import { addConversation, type Statements } from "./persons-words.js";

const REMEMBERED_DAYS = 7;
/** Finding a line that would pass weighs the whole ledger again. */
const MOST_CORRECTED = 10;

export interface LedgerFault {
  line?: number;
  message: string;
}

export interface Review {
  ledger: WorkLedger | undefined;
  faults: LedgerFault[];
  statements: Statements;
}

export const quoted = (text: string) => `"${oneLine(text, 160)}"`;

type Heard = Parameters<typeof addConversation>[1];

/** Against a ledger that is not UTF-8, the person's words have to lose the same letters. */
function speltLike(ledger: WorkLedger | undefined, heard: Heard): Heard {
  return JSON.stringify(ledger?.entries ?? []).includes("\uFFFD")
    ? JSON.parse(asMisread(JSON.stringify(heard)))
    : heard;
}

function entryFault({ kind, text, answer }: Entry): string | undefined {
  if (kind === "open") return `${quoted(text)} is an open question. It needs the person's answer after "->".`;
  if (kind === "assumption") return `${quoted(text)} is an assumption, which is never an answer. Ask it instead.`;
  return kind === "branch" && !answer ? "The branch line is empty. Ask which branch the work lands on." : undefined;
}

function formFaults({ found, entries }: WorkLedger, { labels }: ClarifyConfig): LedgerFault[] {
  const section = `"## ${labels.section[0]}" section`;
  if (!found) return [{ message: `There is no ${section}. One inside fenced code is only an example.` }];
  const faults: LedgerFault[] = entries.flatMap((entry) => {
    const message = entryFault(entry);
    return message ? [{ line: entry.line, message }] : [];
  });
  const lacks = (kind: Entry["kind"]) => !entries.some((entry) => entry.kind === kind);
  if (lacks("answer")) {
    faults.push({ message: `The ${section} has no line "- Q1: <question>? -> <answer>". Any checkbox ends it.` });
  }
  if (lacks("branch")) {
    const line = `"- ${labels.branch[0]}: <answer>"`;
    faults.push({ message: `The ${section} has no line ${line}. Ask which branch the work lands on.` });
  }
  return faults;
}

function backingFault({ entry, instead, spent }: Unbacked, passing: string | undefined): LedgerFault {
  const about = entry.kind === "branch" ? "the branch" : quoted(entry.question);
  let why = "They did not pick it for that question, and did not type it.";
  if (spent) why = "A bare yes or no backs one line for each time that they typed it.";
  if (instead) why = `They answered ${quoted(instead.answer.text)} to ${quoted(instead.question.text)}.`;
  const at = entry.text.lastIndexOf(entry.answer);
  if (passing && at >= 0) why += ` This line would pass: - ${oneLine(entry.text.slice(0, at) + passing, 1500)}`;
  return { line: entry.line, message: `${quoted(entry.answer)} is not the person's answer to ${about}. ${why}` };
}

/** Holds the newest live ledger against what the person said. Throws `CannotVerify`. */
export async function review(policy: Policy, config: ClarifyConfig, context: Context): Promise<Review> {
  const ledger = await liveLedger(policy.root, config, context);
  const statements: Statements = { replies: [], typed: [] };
  const here = { exchanges: unrevokedExchanges(policy, context), words: unrevokedWords(policy, context) };
  addConversation(statements, speltLike(ledger, here), 0);
  if (!ledger) {
    const where = [config.ledgers].flat().join(" or ");
    const message = `No live ledger (${where}) holds a "## ${config.labels.section[0]}" section.`;
    return { ledger, statements, faults: [{ message }] };
  }

  if (ledger.unread) return { ledger, statements, faults: [{ message: ledger.unread }] };

  const claimed = ledger.entries.filter(({ kind, answer }) => kind === "answer" || (kind === "branch" && answer));
  const check = () => unbacked(claimed, statements, config.labels.branch);
  const underWay = ledger.items.some(({ done }) => !done);
  let left = check();
  if (left.length && underWay) {
    let age = 0;
    for await (const earlier of earlierConversations(policy, context, REMEMBERED_DAYS)) {
      addConversation(statements, speltLike(ledger, earlier), ++age);
      left = check();
      if (!left.length) break;
    }
  }
  if (left.length && conversationUnder(policy, context).overdue().length) {
    throw new CannotVerify("a question has ended, and its answer has not reached the transcript yet");
  }

  const corrected = left
    .slice(0, MOST_CORRECTED)
    .map((one) => passingAnswer(one, claimed, statements, config.labels.branch));
  const faults = [...formFaults(ledger, config), ...left.map((one, at) => backingFault(one, corrected[at]))];
  if (left.length && !underWay && !statements.replies.length) {
    const section = config.labels.section[0];
    faults.push({
      message: `With no open item, its ${section} section counts only in the conversation that answered it.`,
    });
  }
  const place = ({ line }: LedgerFault) => line ?? Number.MAX_SAFE_INTEGER;
  return { ledger, statements, faults: faults.sort((a, b) => place(a) - place(b)) };
}
