import { relative, win32 } from "node:path";
import { type Corpus, findAdrDir, loadCorpus } from "@askfirst/adr";
import { type Answer, backfill, DEFAULT_LIMITS, type Limits, proposeHandoff } from "@askfirst/backfill";
import { CommandError, type Policy } from "@askfirst/core";
import { isInside, locate, readText } from "@askfirst/files";
import { print, printJson } from "../../output.js";
import { type CorpusOptions, fromRoot } from "../adr/corpus.js";
import { conversations, open, policyOrNone } from "../decisions/conversations.js";
import { describeReport, describeStop } from "./describe.js";

interface Options extends CorpusOptions, Partial<Limits> {
  paths?: string[];
  propose?: string;
}

/** Without a cache, since backfill writes nothing. */
function readCorpus({ root, config }: Policy, dir: string | undefined): Corpus {
  const given = dir === undefined ? undefined : fromRoot(root, dir) || ".";
  const folder = findAdrDir(root, { dir: given, configured: config?.adr?.dir, env: process.env });
  if (!locate(folder, root).every(({ path }) => isInside(root, path))) {
    throw new CommandError(`The records' folder ${folder} is outside the worktree. Name one inside with --dir.`, 2);
  }
  return loadCorpus(root, folder, { vocabulary: config?.adr });
}

function standingAnswers(policy: Policy): Answer[] {
  return [...conversations(policy)].flatMap(([conversation, transcript]) =>
    open(policy, conversation, transcript)
      .decisions.filter(({ status }) => status === "confirmed")
      .map(({ id, question, answer, options = [], note }) => ({
        reference: `${conversation}:${id}`,
        question,
        answer,
        options,
        note,
      })),
  );
}

function readProposal(file: string): unknown {
  const text = readText(file);
  if (text === undefined) throw new CommandError(`There is no file ${file}. --propose takes a JSON file.`, 2);
  try {
    return JSON.parse(text);
  } catch {
    throw new CommandError(`${file} is not JSON. Write it like { "title": "…", "citations": ["a.md:3"] }.`, 1);
  }
}

export async function run(options: Options): Promise<number> {
  const { paths = [], propose, json } = options;
  if (propose !== undefined && paths.length) throw new CommandError("Give paths or --propose, not both.", 2);
  const policy = await policyOrNone();
  const corpus = readCorpus(policy, options.dir);
  if (propose !== undefined) {
    const checked = proposeHandoff(readProposal(propose), corpus);
    if ("problems" in checked) throw new CommandError(checked.problems.join("\n"), 1);
    printJson(checked.handoff);
    return 0;
  }
  const result = backfill(corpus, {
    // An absolute path goes on as it is, to be refused.
    paths: paths.map((path) => (win32.isAbsolute(path) ? path : fromRoot(policy.root, path) || ".")),
    limits: Object.fromEntries(Object.entries(options).filter(([name]) => name in DEFAULT_LIMITS)),
    answers: standingAnswers(policy),
  });
  if (json) printJson(result);
  if ("stopped" in result) {
    const here = fromRoot(policy.root, ".");
    throw new CommandError(
      describeStop(result.stopped, (path) => relative(here, path) || "."),
      2,
    );
  }
  if (!json) print(describeReport(result));
  return 0;
}
