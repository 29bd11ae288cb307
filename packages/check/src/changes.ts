import { ANSWERS_FOLDER } from "@askfirst/answers";
import { type Policy, ruleFiles } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import { branchAnswers } from "./branch.js";
import { type DiffEntry, mergeBaseWith } from "./branch-diff.js";
import { branchOf } from "./branch-requests.js";
import { CODEOWNERS_FILES } from "./codeowners.js";
import type { CheckFinding } from "./finding.js";
import type { PullRequest } from "./forge.js";
import { gatedChanges, stepsFor, withRecords } from "./gated-changes.js";
import { openPoints } from "./open-points.js";
import { hear, type Scene } from "./replies.js";
import type { ChangeSummary } from "./summary.js";
import { unparsedIn } from "./unparsed.js";
import { ownersAt, verdictsOn } from "./verdicts.js";

export interface SummaryOptions {
  /** Owners count, and `policy` is the base's. */
  enforce?: boolean;
  /** Reads the pull request. It is called only if something is gated. */
  pullRequest?(): Promise<PullRequest>;
}

const UNASKED = "only the pull request shows who answered, so run this with --github";

async function forgeOf(scene: Scene, pullRequest: SummaryOptions["pullRequest"]) {
  if (!pullRequest || scene.branch.requests.length === 0) return { cause: UNASKED, wasAsked: false };
  try {
    return await hear(await pullRequest(), scene);
  } catch (error) {
    return { cause: oneLine((error as Error).message).replace(/\.$/, ""), wasAsked: true };
  }
}

function changedRules(diff: DiffEntry[], policy: Policy): ChangeSummary["rules"] {
  const files = [
    ...ruleFiles(policy),
    ...(policy.points.some(({ owners }) => owners === "codeowners") ? CODEOWNERS_FILES : []),
  ];
  const isRule = (file: string) => files.includes(file) || /^(?:\.claude\/)?\.askfirst\//.test(file);
  return diff
    .filter(({ file, movedFrom = file }) => isRule(file) || isRule(movedFrom))
    .filter(({ file, action }) => !(action === "create" && file.startsWith(`${ANSWERS_FOLDER}/`)))
    .map(({ file, action }) => ({ file, action }));
}

/** `summarizeChanges`, with what it could not see. */
export async function reviewChanges(
  policy: Policy,
  base: string,
  { enforce = false, pullRequest }: SummaryOptions,
): Promise<{ changes: ChangeSummary; unparsed: CheckFinding[] }> {
  const mergeBase = mergeBaseWith(policy.root, base);
  const answers = await branchAnswers(policy, mergeBase, enforce ? base : mergeBase);
  const branch = await branchOf(policy, mergeBase, { isWhole: enforce });
  const ownersOf = enforce || pullRequest ? ownersAt(policy.root, base) : () => [];
  const forge = await forgeOf({ policy, base, branch, ownersOf }, pullRequest);
  const verdicts = verdictsOn(branch, policy, { answers, ownersOf, forge });
  const changes = withRecords(gatedChanges(verdicts, branch), policy);
  const summary = {
    ...{ base, mergeBase, changes, open: openPoints(policy, changes, answers), enforced: enforce },
    ...{ rules: changedRules(branch.diff, policy), steps: stepsFor(verdicts, branch) },
    ignored: "ignored" in forge ? forge.ignored : [],
  };
  return { changes: summary, unparsed: enforce ? unparsedIn(branch.diff, policy.points) : [] };
}

/** What the points gate, from the merge base with `base` to the worktree. Throws where git cannot find that base. */
export const summarizeChanges = async (policy: Policy, base: string, options: SummaryOptions = {}) =>
  (await reviewChanges(policy, base, options)).changes;
