import { clarifyStatus } from "@askfirst/guards";
import { print, printJson } from "../../output.js";
import { chooseTranscript, dryContext } from "../../transcripts.js";
import { clarifyPolicy } from "./clarify-policy.js";
import { faultLines, listing } from "./faults.js";

export async function run({ transcript, json }: { transcript?: string; json?: boolean }): Promise<number> {
  const { policy } = await clarifyPolicy();
  const status = await clarifyStatus(policy, dryContext(policy, chooseTranscript(policy, transcript)));
  const uncited = status.uncitedItems.map(({ line, text }) => `${status.ledger}:${line}: ${text}`);
  const misses = status.misses.map(({ question, answer }) => `${question} -> ${answer}`);
  const lines = [
    ...faultLines(status),
    ...listing("Items that cite no answer:", uncited),
    ...listing("Clarify misses, answered after the first spawn:", misses),
  ];
  if (json) printJson({ ...status, ledger: status.ledger ?? null });
  else print(lines.join("\n"));
  return status.faults.length ? 1 : 0;
}
