import { ANSWERS_FOLDER, answerFilesIn } from "@askfirst/answers";
import { shownAnswer } from "@askfirst/check";
import { type Decision, renderDecision } from "@askfirst/decisions";
import { describeAnswer } from "@askfirst/gate";
import { oneLine } from "@askfirst/scrub";
import { print, printJson } from "../../output.js";
import { repositoryRoot } from "../../repository.js";
import { conversations, open, openConversation, policyOrNone } from "./conversations.js";

interface Options {
  transcript?: string;
  search?: string;
  text?: string[];
  all?: boolean;
  json?: boolean;
}

const LINE_CHARS = 300;
const NEWEST = 20;

async function everyDecision() {
  const policy = await policyOrNone();
  return [...conversations(policy)]
    .reverse()
    .flatMap(([id, transcript]) =>
      open(policy, id, transcript).decisions.map((decision) => ({ ...decision, id: `${id}:${decision.id}` })),
    );
}

export async function run({ transcript, search, text = [], all, json }: Options): Promise<number> {
  const words = [search ?? "", ...text].join(" ").toLowerCase().split(/\s+/).filter(Boolean);
  const found = all ? await everyDecision() : (await openConversation(transcript)).decisions;
  const holdsWords = ({ question, answer, note, evidence }: Partial<Decision>) =>
    words.every((word) => [question, answer, note, evidence].join("\n").toLowerCase().includes(word));
  const matching = found.filter(holdsWords);
  // A journal is private, so in another clone the answer files are all there is.
  const keys = new Set(found.map(({ key }) => key));
  const recorded = answerFilesIn(repositoryRoot())
    .answers.filter(
      ({ key, question, answer, note }) => !(key && keys.has(key)) && holdsWords({ question, answer, note }),
    )
    .slice(all || words.length ? 0 : -NEWEST);
  const decisions = matching.filter(({ status }) => status !== "revoked");
  const revoked = matching.filter(({ status }) => status === "revoked");
  if (json) printJson({ decisions, revoked, recorded: recorded.map(shownAnswer) });
  else {
    for (const decision of decisions) print(renderDecision(decision, LINE_CHARS));
    if (decisions.length + recorded.length === 0)
      print(
        `No decision ${words.length ? "matches" : "is recorded"}${all ? "" : " in this conversation; --all looks in every one"}.`,
      );
    if (revoked.length) print(`Revoked: ${revoked.map(({ id }) => id).join(", ")}`);
    if (recorded.length) print(`${matching.length ? "\n" : ""}On record in ${ANSWERS_FOLDER}/:`);
    for (const answer of recorded)
      print(`${oneLine(answer.id)}: ${describeAnswer(answer)}, to: ${oneLine(answer.question, LINE_CHARS)}`);
  }
  return 0;
}
