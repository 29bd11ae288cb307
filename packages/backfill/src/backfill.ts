import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "@askfirst/adr";
import { errorCode, readText } from "@askfirst/files";
import { type Handoff, toHandoff } from "./handoff/index.js";
import { commitsTouching, isShallow, readCommits } from "./history.js";
import { type Skipped, takeInventory } from "./inventory.js";
import { DEFAULT_LIMITS, isUnder, type Limits, narrowerScopes, type Stop } from "./limits.js";
import { preflight } from "./preflight.js";
import { resolveScope } from "./scope.js";
import { commitChoices } from "./sources/commits.js";
import { configuredChoices } from "./sources/configuration.js";
import { type Answer, answeredChoice } from "./sources/journal.js";
import type { Lead } from "./sources/lead.js";
import { statedChoices } from "./sources/stated.js";

export interface BackfillOptions {
  /** From the corpus's root. By default, all of it. */
  paths?: string[];
  limits?: Partial<Limits>;
  answers?: Answer[];
}

export interface Report {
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
  candidates: Handoff[];
  possible: Handoff[];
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

/** Reads the whole scope or none of it, and writes nothing. Throws `GitUnavailable`. */
export function backfill(corpus: Corpus, options: BackfillOptions = {}): Report | { stopped: Stop } {
  const root = realpathSync.native(corpus.root);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const scope = resolveScope(root, options.paths ?? []);
  if (!Array.isArray(scope)) return { stopped: scope };
  const { sizes, excluded, unreadable, notReviewed } = takeInventory(root, scope, corpus);
  const shas = commitsTouching(root, scope);
  const stopped = preflight({ root, scope, sizes, commits: shas?.length ?? 0 }, limits);
  if (stopped) return { stopped };

  const texts = new Map<string, string>();
  for (const path of sizes.keys()) {
    try {
      texts.set(path, readText(join(root, path), limits.maxFileBytes) ?? "");
    } catch (error) {
      unreadable.push({ path, reason: errorCode(error) ?? "could not be read" });
    }
  }
  const commits = readCommits(root, shas ?? []);
  const inScope = (path: string) => scope.some((part) => isUnder(part, path));
  const { answers: given = [] } = options;
  const answers = given.filter(({ paths = [] }) => scope.includes(".") || paths.some(inScope));
  const gap = (path: string, reason: string) => notReviewed.push({ path, reason });
  if (!shas) gap("(history)", "git shows no commits here");
  else if (isShallow(root)) gap("(history)", "a shallow clone lacks the older commits");
  if (answers.length < given.length)
    gap("(journal)", `${given.length - answers.length} answers name no file in the scope`);

  const leads = merged([
    ...[...texts].flatMap(([path, text]) => statedChoices(path, text)),
    ...commitChoices(root, commits, texts),
    ...answers.map(answeredChoice),
    ...[...texts].flatMap(([path, text]) => configuredChoices(path, text)),
  ]);
  const strong = leads.filter((lead) => lead.strong);
  if (strong.length > limits.maxCandidates) {
    const fits = (part: string) =>
      strong.filter((lead) => part === "." || lead.candidatePaths.some((path) => isUnder(part, path))).length <=
      limits.maxCandidates;
    const message = `The scope has ${strong.length} candidates, over the bound of ${limits.maxCandidates}.`;
    const cited = [...new Set(strong.flatMap((lead) => lead.candidatePaths))];
    return { stopped: { bound: "maxCandidates", message, narrower: narrowerScopes(scope, cited, fits) } };
  }
  const handoff = ({ strong: _, ...finding }: Lead) => toHandoff(finding, corpus);
  const reviewed = [...texts.keys()];
  return {
    scope,
    corpusDir: corpus.dir,
    corpusFingerprint: corpus.fingerprint,
    limits,
    coverage: { reviewed, excluded, unreadable, notReviewed, commits: commits.length, answers: answers.length },
    candidates: strong.map(handoff),
    possible: leads.filter((lead) => !lead.strong).map(handoff),
  };
}
