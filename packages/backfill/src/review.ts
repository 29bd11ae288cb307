import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "@askfirst/adr";
import { errorCode, readText } from "@askfirst/files";
import { stopOf } from "./bounds.js";
import { manifestChanges } from "./dependencies.js";
import { commitsTouching, inRange, isShallow, readCommits } from "./history.js";
import { type Skipped, takeInventory } from "./inventory.js";
import { DEFAULT_LIMITS, inDigits, type Limits, type Stop } from "./limits.js";
import { holds, resolvePaths, type Scope } from "./scope.js";
import { commitChoices } from "./sources/commits.js";
import { type Answer, answeredChoice } from "./sources/journal.js";
import type { Lead } from "./sources/lead.js";
import { statedChoices } from "./sources/stated.js";

/** Paths are from the corpus's root. By default, the scope is all of it. */
export interface BackfillOptions extends Partial<Scope> {
  limits?: Partial<Limits>;
  answers?: Answer[];
}

/** What a report and a survey both say of how they were made. */
export interface Reviewed {
  scope: string[];
  corpusDir: string;
  corpusFingerprint: string;
  limits: Limits;
  coverage: {
    reviewed: string[];
    excluded: Skipped[];
    unreadable: Skipped[];
    notReviewed: Skipped[];
    commits: number;
    answers: number;
  };
}

/** One choice that is stated in several places is one lead with several citations. */
function merged(leads: Lead[]): Lead[] {
  const byTitle = new Map<string, Lead>();
  for (const lead of leads.toSorted((a, b) => Number(b.strong) - Number(a.strong))) {
    const first = byTitle.get(lead.title.toLowerCase());
    if (!first) byTitle.set(lead.title.toLowerCase(), lead);
    else {
      first.citations = [...new Set([...first.citations, ...lead.citations])];
      first.candidatePaths = [...new Set([...first.candidatePaths, ...lead.candidatePaths])];
      first.affects.push(...lead.affects.filter(({ pattern }) => !first.affects.some((a) => a.pattern === pattern)));
    }
  }
  return [...byTitle.values()];
}

function readScope(root: string, scope: Scope, files: string[], limits: Limits, given: Answer[]) {
  const texts = new Map<string, string>();
  const unreadable: Skipped[] = [];
  for (const path of files.filter((file) => holds(scope, file))) {
    try {
      texts.set(path, readText(join(root, path), limits.maxFileBytes) ?? "");
    } catch (error) {
      unreadable.push({ path, reason: errorCode(error) ?? "could not be read" });
    }
  }
  const history = commitsTouching(root, scope);
  const commits = readCommits(root, inRange(history ?? [], scope), scope);
  const changes = manifestChanges(root, commits, texts);
  const answers = given.filter(({ paths = [] }) => scope.paths.includes(".") || paths.some((p) => holds(scope, p)));
  const leads = merged([
    ...[...texts].flatMap(([path, text]) => statedChoices(path, text)),
    ...commitChoices(commits, changes, texts),
    ...answers.map(answeredChoice),
  ]);
  return { texts, unreadable, history, commits, changes, answers, leads };
}

export type Contents = ReturnType<typeof readScope>;

/** Reads the whole scope or none of it. Leads count toward the bound on candidates only where they become candidates. */
export function review(
  corpus: Corpus,
  options: BackfillOptions,
  leadsAre: "candidates" | "hints",
): { reviewed: Reviewed; contents: Contents } | { stopped: Stop } {
  const root = realpathSync.native(corpus.root);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const paths = resolvePaths(root, options.paths?.length ? options.paths : ["."]);
  if (!Array.isArray(paths)) return { stopped: paths };
  const exclude = resolvePaths(root, options.exclude ?? []);
  if (!Array.isArray(exclude)) return { stopped: exclude };
  const scope: Scope = { paths, exclude, ...(options.commits && { commits: options.commits }) };
  const { sizes, excluded, unreadable, notReviewed } = takeInventory(root, scope, corpus);
  const { answers: given = [] } = options;
  let whole: Contents | undefined;
  const read = (part: Scope) => {
    const contents = (part === scope && whole) || readScope(root, part, [...sizes.keys()], limits, given);
    if (part === scope) whole = contents;
    return contents;
  };
  const candidatesIn = (part: Scope) =>
    leadsAre === "hints" ? [] : read(part).leads.flatMap((lead) => (lead.strong ? (lead.candidatePaths[0] ?? "") : []));
  const stopped = stopOf({ root, sizes, limits, candidatesIn }, scope);
  if (stopped) return { stopped };

  const contents = read(scope);
  const { texts, history, commits, answers } = contents;
  const gap = (path: string, reason: string) => notReviewed.unshift({ path, reason });
  for (const path of exclude) gap(path, "left out of the scope");
  if (!history) gap("(history)", "git shows no commits here");
  else if (isShallow(root)) gap("(history)", "a shallow clone lacks the older commits");
  if (history && history.length > commits.length)
    gap(
      "(history)",
      `${inDigits(history.length - commits.length)} of ${inDigits(history.length)} commits are outside the range`,
    );
  if (answers.length < given.length)
    gap("(journal)", `${given.length - answers.length} answers name no file in the scope`);
  const coverage = {
    reviewed: [...texts.keys()],
    excluded,
    unreadable: [...unreadable, ...contents.unreadable],
    notReviewed,
    commits: commits.length,
    answers: answers.length,
  };
  return {
    reviewed: { scope: paths, corpusDir: corpus.dir, corpusFingerprint: corpus.fingerprint, limits, coverage },
    contents,
  };
}
