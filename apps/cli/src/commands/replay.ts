import { replay } from "@askfirst/audit";
import { CommandError } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import { print, printJson } from "../output.js";
import { progressReporter } from "../progress.js";
import { repositoryRoot, requirePolicy } from "../repository.js";
import { chooseTranscript, hostsOf } from "../transcripts.js";

const WORDS = { deny: "refused", ask: "put to the person", pass: "reported", unverified: "unverified" };

export async function run(options: { transcript?: string; worktree?: string[]; json?: boolean }): Promise<number> {
  const root = repositoryRoot();
  const policy = await requirePolicy(root);
  const transcript = chooseTranscript(policy, options.transcript);
  if (!transcript) throw new CommandError("This repository has no conversation yet. Name a transcript to replay.", 2);
  const playback = { root, worktrees: options.worktree, hosts: hostsOf(policy) };
  const calls = await replay(transcript, { ...playback, onProgress: progressReporter("Replaying") });
  const held = calls.filter(({ verdict }) => verdict === "deny" || verdict === "ask").length;
  const unverified = calls.filter(({ verdict }) => verdict === "unverified").length;
  if (options.json) printJson({ transcript, calls });
  else {
    for (const [index, { tool, verdict, subject = "", reason }] of calls.entries()) {
      if (reason) print(`${index + 1}. ${oneLine(`${tool} ${subject}`)}: ${WORDS[verdict]}\n   ${reason}`);
    }
    print(
      `Today's guards would hold ${held} of ${calls.length} calls.${unverified ? ` ${unverified} could not be judged.` : ""}`,
    );
  }
  if (held) return 1;
  return unverified ? 2 : 0;
}
