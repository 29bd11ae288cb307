// A branch in the gate's terms: its diff as changes, its base as the checkout, and the answers that it added as current.
import { join } from "node:path";
import {
  ANSWERS_FOLDER,
  type Answer,
  answerOfRow,
  hasExpired,
  oldestFirst,
  readAnswerFile,
  worktreeAnswers,
} from "@askfirst/answers";
import type { Policy } from "@askfirst/core";
import { committedText, git, namesIn, once } from "@askfirst/files";
import { branchOwnFiles, type Change, type Checkout } from "@askfirst/gate";
import { parseLedger } from "@askfirst/ledger";
import type { DiffEntry } from "./branch-diff.js";

export function changesOf({ file, action, movedFrom, before, after }: DiffEntry, root: string): Change[] {
  const at = (name: string) => ({ root, file: name, path: join(root, name), ignoreCase: false });
  const none = () => undefined;
  if (!movedFrom)
    return [{ ...at(file), action: action === "delete" ? action : "write", before, after, committedBefore: before }];
  return [
    { ...at(file), action: "write", movedFrom: at(movedFrom), before: none, after, committedBefore: none },
    { ...at(movedFrom), action: "delete", movedTo: at(file), before, after: none, committedBefore: before },
  ];
}

/** The repository as it was at `base`, where all is committed and nothing is under way. */
export function checkoutAt(root: string, base: string): Checkout {
  const committed = (file: string) => committedText(root, `./${file}`, base);
  return {
    ...{ root, committed, read: committed, readAt: ({ file }) => committed(file) },
    git,
    // CI checks a pull request out with no branch, and names it in the environment.
    branch: () =>
      git(root, ["symbolic-ref", "--quiet", "HEAD"])
        ? undefined
        : process.env.GITHUB_HEAD_REF || process.env.CI_COMMIT_REF_NAME || undefined,
    committedFiles: once(() => new Set(namesIn(git(root, ["ls-tree", "-r", "-z", "--name-only", base])))),
    committedWith: () => [],
    tracked: (paths) => paths,
    ignored: () => new Set(),
    uncommitted: () => ({ added: [], deleted: [] }),
    isUnmerged: () => false,
    isBranchOwn: branchOwnFiles((args) => git(root, args), base),
  };
}

/** The answer files that `tip` has gained or changed since the branch left it. */
function answersSince(root: string, base: string, tip: string): Answer[] {
  const args = ["diff", "-z", "--name-only", "--no-renames", "--relative", base, tip, "--", ANSWERS_FOLDER];
  return namesIn(git(root, args)).flatMap((file) => {
    const read = readAnswerFile(file, committedText(root, `./${file}`, tip) ?? "");
    return read && "id" in read && !hasExpired(read, Date.now()) ? { ...read, current: false } : [];
  });
}

/**
 * Each point's answers as a merge into `tip` would leave them. An approval, or an answer about one piece of work, counts
 * only if the branch added it since `base`.
 */
export async function branchAnswers(policy: Policy, base: string, tip = base): Promise<Map<string, Answer[]>> {
  const { root, points, config } = policy;
  const ledger = config?.ask?.ledger ?? "";
  const { rows } = parseLedger((ledger && committedText(root, `./${ledger}`, base)) || "");
  const oldRows = points.flatMap((point) =>
    rows.flatMap((row) => (row.point === point.id && answerOfRow(row, point, ledger)?.id) || []),
  );
  const oldFiles = new Set(namesIn(git(root, ["ls-tree", "-z", "--name-only", base, `${ANSWERS_FOLDER}/`])));
  const isNew = ({ id, record = "" }: Answer) => !oldFiles.has(record) && !oldRows.includes(id);
  const answers = await worktreeAnswers(policy);
  const gained = answersSince(root, base, tip);
  return new Map(
    [...answers].map(([id, own]) => {
      const theirs = gained.filter(({ point }) => point === id);
      const ours = own
        .filter((answer) => !theirs.some((one) => one.id === answer.id))
        .map((answer) => ({ ...answer, current: isNew(answer) }));
      return [id, theirs.length ? [...ours, ...theirs].sort(oldestFirst) : ours];
    }),
  );
}
