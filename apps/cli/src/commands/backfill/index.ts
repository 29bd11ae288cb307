import { relative, win32 } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Corpus, findAdrDir, loadCorpus } from "@askfirst/adr";
import {
  type Answer,
  backfill,
  DEFAULT_LIMITS,
  describeReport,
  describeStop,
  describeSurvey,
  type Limits,
  proposeHandoff,
  survey,
} from "@askfirst/backfill";
import { CommandError, type Policy } from "@askfirst/core";
import { decodeText, isInside, locate, readText } from "@askfirst/files";
import { print, printJson } from "../../output.js";
import { type CorpusOptions, fromRoot } from "../adr/corpus.js";
import { conversations, open, policyOrNone } from "../decisions/conversations.js";

interface Options extends CorpusOptions, Partial<Limits> {
  paths?: string[];
  exclude?: string[];
  commits?: string;
  survey?: boolean;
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

async function readProposal(file: string): Promise<unknown> {
  const text = file === "-" ? decodeText(await buffer(process.stdin)) : readText(file);
  if (text === undefined) throw new CommandError(`There is no file ${file}. --propose takes a JSON file.`, 2);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new CommandError(`${file} is not JSON. Write it like { "title": "…", "citations": ["a.md:3"] }.`, 1);
  }
}

function propose(value: unknown, corpus: Corpus, most = DEFAULT_LIMITS.maxCandidates): unknown {
  const isList = Array.isArray(value);
  const list: unknown[] = isList ? value : [value];
  if (list.length > most)
    throw new CommandError(`The list has ${list.length} candidates, over the bound of ${most}. Keep the strongest.`, 2);
  const checked = list.map((each) => proposeHandoff(each, corpus));
  const problems = checked.flatMap((each, index) =>
    "problems" in each ? each.problems.map((problem) => (isList ? `Candidate ${index + 1}: ${problem}` : problem)) : [],
  );
  if (problems.length) throw new CommandError(problems.join("\n"), 1);
  const handoffs = checked.flatMap((each) => ("handoff" in each ? each.handoff : []));
  return isList ? handoffs : handoffs[0];
}

function commitRange(text: string): [number, number] {
  const [, first = 0, last = 0] = /^(\d+)-(\d+)$/.exec(text)?.map(Number) ?? [];
  if (first < 1 || last < first) throw new CommandError("--commits takes a range such as 1-500.", 2);
  return [first, last];
}

export async function run(options: Options): Promise<number> {
  const { paths = [], exclude = [], commits, json } = options;
  if (options.propose !== undefined && (paths.length || exclude.length || commits || options.survey))
    throw new CommandError("--propose takes no scope and no --survey.", 2);
  const policy = await policyOrNone();
  const corpus = readCorpus(policy, options.dir);
  if (options.propose !== undefined) {
    printJson(propose(await readProposal(options.propose), corpus, options.maxCandidates));
    return 0;
  }
  // An absolute path goes on as it is, to be refused.
  const rooted = (path: string) => (win32.isAbsolute(path) ? path : fromRoot(policy.root, path) || ".");
  const limits = Object.entries(options).filter(([name]) => name in DEFAULT_LIMITS);
  const result = (options.survey ? survey : backfill)(corpus, {
    paths: paths.map(rooted),
    exclude: exclude.map(rooted),
    ...(commits !== undefined && { commits: commitRange(commits) }),
    limits: Object.fromEntries(limits),
    answers: standingAnswers(policy),
  });
  if (json) printJson(result);
  if ("stopped" in result) {
    const here = fromRoot(policy.root, ".");
    // The scopes were measured under these flags, so they hold only with them.
    const kept = [...(options.dir === undefined ? [] : [["dir", options.dir]]), ...limits].flatMap(([name, value]) => [
      `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      String(value),
    ]);
    const command = ["askfirst", "backfill", ...(options.survey ? ["--survey"] : []), ...kept];
    throw new CommandError(
      describeStop(result.stopped, command, (path) => relative(here, path) || "."),
      2,
    );
  }
  if (!json) print("candidates" in result ? describeReport(result) : describeSurvey(result));
  return 0;
}
