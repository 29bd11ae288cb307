import { renderDecision } from "@askfirst/decisions";
import { print, printJson } from "../../output.js";
import { conversations, open, openConversation, policyOrNone } from "./journal.js";

interface Options {
  transcript?: string;
  search?: string;
  text?: string[];
  all?: boolean;
  json?: boolean;
}

const LINE_CHARS = 300;

async function everyDecision() {
  const policy = await policyOrNone();
  return [...conversations(policy.root)]
    .reverse()
    .flatMap(([id, transcript]) =>
      open(policy, id, transcript).decisions.map((decision) => ({ ...decision, id: `${id}:${decision.id}` })),
    );
}

export async function run({ transcript, search, text = [], all, json }: Options): Promise<number> {
  const words = [search ?? "", ...text].join(" ").toLowerCase().split(/\s+/).filter(Boolean);
  const found = all ? await everyDecision() : (await openConversation(transcript)).decisions;
  const matching = found.filter(({ question, answer, note = "", evidence = "" }) =>
    words.every((word) => [question, answer, note, evidence].join("\n").toLowerCase().includes(word)),
  );
  const decisions = matching.filter(({ status }) => status !== "revoked");
  const revoked = matching.filter(({ status }) => status === "revoked");
  if (json) printJson({ decisions, revoked });
  else {
    for (const decision of decisions) print(renderDecision(decision, LINE_CHARS));
    if (decisions.length === 0)
      print(
        `No decision ${words.length ? "matches" : "is recorded"}${all ? "" : " in this conversation; --all looks in every one"}.`,
      );
    if (revoked.length) print(`Revoked: ${revoked.map(({ id }) => id).join(", ")}`);
  }
  return 0;
}
