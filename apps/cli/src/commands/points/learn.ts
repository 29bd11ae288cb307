import { resolve } from "node:path";
import { loadPolicy } from "@askfirst/core";
import { addLearned } from "@askfirst/install";
import { INSTRUCTION_FILES, idOf, inWords, learn, type Written } from "@askfirst/learn";
import { oneLine } from "@askfirst/scrub";
import { commitAdvice } from "../../installing.js";
import { counted, print, printJson, progress } from "../../output.js";
import { repositoryRoot } from "../../repository.js";
import { table } from "../../table.js";
import { askPolicy } from "./ask-policy.js";

async function add(proposals: Written[], say: typeof print): Promise<void> {
  const { policy, ask } = await askPolicy();
  const { added, strengthened, present, changes } = addLearned(policy, ask, proposals);
  const done = { [`Added to ${ask.points}`]: added, "Made a never": strengthened, "Held already": present };
  for (const [title, points] of Object.entries(done))
    if (points.length) say(`${title}: ${points.map(idOf).join(", ")}`);
  say(changes.length ? commitAdvice(policy.root, changes) : "Nothing was changed.");
}

async function isWanted(message: string): Promise<boolean> {
  return (
    process.stdin.isTTY &&
    process.stdout.isTTY &&
    (await (await import("@clack/prompts")).confirm({ message })) === true
  );
}

export async function run({
  files = [],
  yes,
  json,
}: {
  files?: string[];
  yes?: boolean;
  json?: boolean;
}): Promise<number> {
  const root = repositoryRoot();
  const {
    proposals,
    rules,
    files: read,
  } = learn(
    root,
    files.map((file) => resolve(file)),
  );
  if (json) {
    if (yes && proposals.length) await add(proposals, progress);
    const left = rules.filter(({ points }) => points.length === 0).map(({ source, text }) => ({ source, text }));
    printJson({ proposals, left });
    return 0;
  }
  const rows = rules.map(({ source, text, points }) => [
    source,
    oneLine(text, 72),
    points.length ? `-> ${points.map(inWords).join("; ")}` : "   left: nothing to gate",
  ]);
  if (read.length === 0)
    print(`There is no instruction file. Name one, or write one of ${INSTRUCTION_FILES.join(", ")}.`);
  else print(rows.length ? `${table(rows)}\n` : `No rule was found in ${read.join(", ")}.`);
  if (proposals.length === 0) return 0;
  const count = counted(proposals.length, "point");
  if (!(await loadPolicy(root)) && !yes) print(`To add ${count}, run askfirst init.`);
  else if (yes || (await isWanted(`Add ${count}?`))) await add(proposals, print);
  else print(`To add ${count}, run this again with --yes.`);
  return 0;
}
