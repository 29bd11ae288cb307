import { decisionsOf } from "@askfirst/answers";
import { CommandError, type Context, diskState, loadPolicy, type Policy, stateFolder } from "@askfirst/core";
import { type Decision, journalFolder, listJournals, readJournal } from "@askfirst/decisions";
import { noPolicy, repositoryRoot, requirePolicy } from "../../repository.js";
import { chooseTranscript, conversationIn, dryContext, transcriptsOf } from "../../transcripts.js";

/** One conversation's decisions, and what is needed to add to them. */
export interface Opened {
  policy: Policy;
  context: Context;
  decisions: Decision[];
}

/** Reading a transcript needs no config. */
export async function policyOrNone(): Promise<Policy> {
  const root = repositoryRoot();
  return (await loadPolicy(root)) ? requirePolicy(root) : noPolicy(root);
}

/** The repository's conversations, those with a transcript first, each with that transcript. */
export function conversations(policy: Policy): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>(
    transcriptsOf(policy).map((path) => [conversationIn(policy, path), path]),
  );
  for (const { conversation, path } of listJournals(journalFolder(policy.root))) {
    if (!found.has(conversation))
      found.set(conversation, readJournal(path).findLast((entry) => entry.type === "transcript")?.path);
  }
  return found;
}

export function open(policy: Policy, conversationId: string, transcript: string | undefined): Opened {
  const context = {
    ...dryContext(policy, transcript),
    conversationId,
    state: diskState(stateFolder(policy.root)),
  };
  return { policy, context, decisions: decisionsOf(policy, context) };
}

/** The conversation with this transcript or this id (or its start), else the newest. */
export async function openConversation(transcript?: string, id?: string): Promise<Opened> {
  const policy = await policyOrNone();
  const named = transcript === undefined || id ? undefined : chooseTranscript(policy, transcript);
  if (named) return open(policy, conversationIn(policy, named), named);
  const matching = [...conversations(policy)].filter(([known]) => known.startsWith(id ?? ""));
  if (id && matching.length !== 1) {
    throw new CommandError(
      `${matching.length || "No"} conversations start with "${id}". "askfirst decisions --all" lists the ids.`,
      1,
    );
  }
  const [conversation = "none", path] = matching[0] ?? [];
  return open(policy, conversation, path);
}

export function find({ decisions }: Opened, id: string): Decision {
  const decision = decisions.find((candidate) => candidate.id === id.toLowerCase());
  if (decision) return decision;
  const listing = decisions.length
    ? '"askfirst decisions" lists those that it has.'
    : 'It has none yet, and "askfirst decisions --all" lists those of the others.';
  throw new CommandError(`This conversation has no decision "${id}". ${listing}`, 1);
}

/** `q3`, or `<conversation>:q3`. */
export async function openDecision(reference: string, transcript?: string) {
  const at = reference.lastIndexOf(":");
  const opened = await openConversation(transcript, at > 0 ? reference.slice(0, at) : undefined);
  return { ...opened, decision: find(opened, reference.slice(at + 1)) };
}
