import { existsSync } from "node:fs";
import { unrevokedExchanges, unrevokedWords } from "@askfirst/answers";
import { CannotVerify, type Context, createContext, type HostEvent, type Policy, writerOf } from "@askfirst/core";
import { asExchange, decisionsIn, journalFolder, journalPath, listJournals, readJournal } from "@askfirst/decisions";
import type { Exchange, Words } from "@askfirst/transcript";

interface Statements {
  exchanges: Exchange[];
  words: Words[];
}

const DAY_MS = 86_400_000;

/** The answers in a journal that its transcript once confirmed, for when the host has cleared that away. */
function journalledExchanges(path: string): Exchange[] {
  return decisionsIn(readJournal(path))
    .filter(({ status }) => status === "confirmed")
    .map(asExchange);
}

async function statementsIn(conversation: string, path: string, policy: Policy, context: Context): Promise<Statements> {
  const transcript = readJournal(path).findLast((entry) => entry.type === "transcript")?.path;
  try {
    if (transcript && existsSync(transcript)) {
      const event: HostEvent = {
        kind: "prompt",
        text: "",
        conversation,
        transcript,
        cwd: policy.root,
        canConfirm: false,
      };
      const then = createContext(writerOf(transcript, (await context.loadHosts?.()) ?? [context.host]), event, context);
      return { exchanges: unrevokedExchanges(policy, then), words: unrevokedWords(policy, then) };
    }
  } catch (error) {
    if (!(error instanceof CannotVerify)) throw error;
  }
  const exchanges = journalledExchanges(path);
  const words = exchanges.flatMap(({ answer, at }) =>
    [answer?.typed, answer?.note].flatMap((text): Words[] =>
      text ? [{ kind: "words", text, source: "answer", offset: 0, at }] : [],
    ),
  );
  return { exchanges, words };
}

/** What the person said in this project's other conversations of the last `days`, newest first, read as it is needed. */
export async function* earlierConversations(policy: Policy, context: Context, days: number): AsyncIterable<Statements> {
  const since = context.now() - days * DAY_MS;
  const isRecent = ({ at }: { at?: string }) => at === undefined || Date.parse(at) >= since;
  for (const { conversation, path, changed } of listJournals(journalFolder(context.project))) {
    if (changed < since || path === journalPath(context.project, context.conversationId)) continue;
    const { exchanges, words } = await statementsIn(conversation, path, policy, context);
    yield { exchanges: exchanges.filter(isRecent), words: words.filter(isRecent) };
  }
}
