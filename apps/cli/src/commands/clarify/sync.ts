import { join } from "node:path";
import { undeclared, unrevokedExchanges } from "@askfirst/answers";
import { CommandError, diskState, stateFolder } from "@askfirst/core";
import { isInside, locate, updateText } from "@askfirst/files";
import { clarifyStatus } from "@askfirst/guards";
import { addClarified } from "@askfirst/ledger";
import { print } from "../../output.js";
import { chooseTranscript, dryContext } from "../../transcripts.js";
import { clarifyPolicy } from "./clarify-policy.js";
import { faultLines } from "./faults.js";
import { ledgerAnswers } from "./ledger-answers.js";
import { newLedgerName } from "./ledger-name.js";

export async function run({ transcript }: { transcript?: string }): Promise<number> {
  const { policy, clarify } = await clarifyPolicy();
  const { root } = policy;
  const chosen = chooseTranscript(policy, transcript);
  if (!chosen) throw new CommandError("This repository has no conversation yet. Name one with --transcript.", 2);
  const context = dryContext(policy, chosen);
  const said = ledgerAnswers(undeclared(unrevokedExchanges(policy, context), policy), clarify.labels.branch);

  if (said.answers.length || said.branch) {
    const file = (await clarifyStatus(policy, context)).ledger ?? newLedgerName(clarify.ledgers);
    const path = locate(file, root)[0]?.path ?? join(root, file);
    if (!isInside(root, path)) throw new CommandError(`${file} is outside the repository. Keep the ledger in it.`, 2);
    const changed = diskState(stateFolder(root)).locked("clarified", () =>
      updateText(path, (text) => addClarified(text, said, clarify.labels)),
    );
    print(changed ? `Wrote this conversation's answers to ${file}.` : `${file} already holds every answer.`);
  } else print("This conversation has no answered question to record. Nothing was written.");

  // A context remembers the files that it has read.
  print(faultLines(await clarifyStatus(policy, dryContext(policy, chosen))).join("\n"));
  return 0;
}
