import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { annotationOf, checkBranch, summaryMarkdown } from "@askfirst/check";
import { type CommitStatus, type OpenedPullRequest, openPullRequest } from "@askfirst/github";
import { checkBundle } from "@askfirst/install";
import { checkOut } from "./checkout.js";

const { env } = process;
const clone = env.GITHUB_WORKSPACE || process.cwd();

const tell = (level: "warning" | "error", message: string) =>
  console.log(`::${level} title=askfirst::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);

/** On a fork the token may be read-only. The check stands all the same. */
const tried = (what: string, work: Promise<void>) =>
  work.then(
    () => true,
    (error: Error) => void tell("warning", `The ${what} could not be written: ${error.message}.`),
  );

async function judge(pull: OpenedPullRequest, root: string, base: string): Promise<Omit<CommitStatus, "sha">> {
  const { changes, findings: found } = await checkBranch(root, base, { enforce: true, pullRequest: pull.read });
  const changesHook = changes?.rules?.some(({ file }) => /\.askfirst\/(?!answers\/)/.test(file));
  const findings = [
    ...found,
    ...(changesHook ? await checkBundle({ dir: root, bundle: join(__dirname, "hook") }) : []),
  ];
  for (const finding of findings) console.log(annotationOf(finding));
  const errors = findings.filter(({ severity }) => severity === "error").length;

  const summary = { mergeBase: "", changes: [], open: [], ...changes, base: pull.base };
  const markdown = summaryMarkdown(summary, findings);
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
  await tried("comment", pull.comment(markdown, errors + summary.changes.length + (summary.rules?.length ?? 0) === 0));
  if (errors) return { state: "failure", description: `${errors} to answer or mend. See the comment.` };
  return {
    state: "success",
    description: summary.changes.length ? "Every gated change is answered." : "Nothing is gated.",
  };
}

async function main(): Promise<boolean> {
  const pull = await openPullRequest({ root: clone });
  if (!pull.isOpen) return true;
  const { root, sha, base, remove } = checkOut(pull, clone);
  const status = await judge(pull, root, base)
    .catch((error: Error) => {
      tell("error", error.message);
      return { state: "error", description: "Unverified. See the run's log." } as const;
    })
    .finally(remove);
  const run =
    env.GITHUB_RUN_ID && `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  // A comment's run cannot turn an earlier job green, so the status is the verdict wherever it can be set.
  const isSet = await tried("status", pull.setStatus({ ...status, sha, target_url: run || undefined }));
  return status.state === "success" || (isSet === true && status.state === "failure");
}

main().then(
  (passes) => {
    process.exitCode = passes ? 0 : 1;
  },
  (error: Error) => {
    tell("error", `Unverified: ${error.message}`);
    process.exitCode = 1;
  },
);
