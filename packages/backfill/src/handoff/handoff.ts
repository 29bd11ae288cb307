import type { Corpus } from "@askfirst/adr";
import { oneLine, scrub } from "@askfirst/scrub";
import { citedPlace, citedTexts, readCitation } from "./citations.js";
import { keyOf, keyProblems } from "./key.js";
import { isQuoted, unshown } from "./missing.js";
import { reconcile } from "./reconcile.js";
import { refreshed } from "./refresh.js";
import { type Checked, type Finding, type Handoff, handoffSchema, problemsOf, proposalSchema } from "./schema.js";
import { leavesByName, pathProblem } from "./worktree.js";

const EXCERPT_CHARS = 600;

/** Reconciles a finding with the records, and seals all of it but the title. */
export function toHandoff(finding: Finding, corpus: Corpus): Handoff {
  const cited = citedTexts(corpus.root, finding.citations);
  const { reconciliation, reconciliationSnapshot } = reconcile(finding, cited, corpus);
  const { title, candidatePaths, sourceArtifact, citations, evidence, missingEvidence } = finding;
  const sealed = {
    corpusDir: corpus.dir,
    candidatePaths,
    sourceArtifact,
    citations,
    ...(evidence !== undefined && { evidence }),
    ...(finding.inference && { inference: finding.inference }),
    missingEvidence,
    affects: finding.affects,
    alternatives: finding.alternatives,
    statusTreatment: finding.statusTreatment,
    reconciliation,
    reconciliationSnapshot,
  };
  return { candidateKey: keyOf(sealed, cited), title, ...sealed };
}

function placeProblems(finding: Finding & { corpusDir?: string | undefined }, { root, dir }: Corpus): string[] {
  const say = (field: string, value: string, problem: string | false | undefined) =>
    problem ? [`${field}: "${oneLine(value, 200)}" ${problem}.`] : [];
  const { corpusDir = dir, sourceArtifact } = finding;
  const outside = "should stay inside the worktree";
  return [
    ...say("corpusDir", corpusDir, corpusDir !== dir && `is not the records' folder in use, ${dir}`),
    ...finding.citations.flatMap((citation) => {
      const read = readCitation(root, citation);
      return say("citations", citation, "problem" in read && read.problem);
    }),
    ...say("sourceArtifact", sourceArtifact, leavesByName(sourceArtifact) && outside),
    ...finding.candidatePaths.flatMap((path) => say("candidatePaths", path, pathProblem(root, path))),
    ...finding.affects.flatMap(({ type, pattern }) =>
      say("affects", pattern, type === "path" && leavesByName(pattern) && outside),
    ),
  ];
}

/** Checks a candidate that an agent found, and makes a handoff of it. Needs a title and citations. Refreshes a handoff. */
export function proposeHandoff(value: unknown, corpus: Corpus): Checked {
  const parsed = proposalSchema.safeParse(value, { reportInput: true });
  if (!parsed.success) return { problems: problemsOf(parsed.error) };
  const given = { ...parsed.data, ...(parsed.data.candidateKey && refreshed(parsed.data, corpus.root)) };
  const { citations, context = given.inference?.context, reasoning = given.inference?.reasoning } = given;
  const files = [...new Set(citations.flatMap((citation) => citedPlace(citation)?.path ?? []))];
  const inference = { ...(context && { context: scrub(context) }), ...(reasoning && { reasoning: scrub(reasoning) }) };
  const finding: Finding = {
    title: scrub(given.title),
    citations,
    candidatePaths: given.candidatePaths ?? files,
    sourceArtifact: given.sourceArtifact ?? files[0] ?? citations[0] ?? "",
    affects: given.affects ?? [],
    alternatives: (given.alternatives ?? []).map((text) => scrub(text)),
    missingEvidence: (given.missingEvidence ?? []).map((text) => scrub(text)),
    statusTreatment: given.statusTreatment ?? "proposed",
    ...((context || reasoning) && { inference }),
  };
  // A bad citation is named once, and not again under the fields that follow from it.
  const own = { candidatePaths: given.candidatePaths ?? [], sourceArtifact: given.sourceArtifact ?? "" };
  const problems = placeProblems({ ...finding, ...own, corpusDir: given.corpusDir }, corpus);
  if (problems.length) return { problems };
  // The record quotes the excerpt, so the agent's is kept only where the citations bear it out.
  const cited = citedTexts(corpus.root, citations);
  const quotation = oneLine(given.evidence ?? "", EXCERPT_CHARS);
  const passage = cited.find((_, index) => citedPlace(citations[index] ?? "")?.path !== citations[index]);
  const evidence = isQuoted(quotation, cited) ? quotation : passage && oneLine(passage, EXCERPT_CHARS);
  const missingEvidence = [...new Set([...finding.missingEvidence, ...unshown(finding, quotation, cited)])];
  return { handoff: toHandoff({ ...finding, evidence, missingEvidence }, corpus) };
}

/** Checks the shape, and that the records' folder is safe to open. */
export function parseHandoff(value: unknown, root: string): Checked {
  const parsed = handoffSchema.safeParse(value, { reportInput: true });
  if (!parsed.success) return { problems: problemsOf(parsed.error) };
  const problem = pathProblem(root, parsed.data.corpusDir);
  return problem ? { problems: [`corpusDir: ${problem}.`] } : { handoff: parsed.data };
}

/** Whether a handoff may become a record now: complete, unchanged but for its title, fresh, and not covered. */
export function verifyHandoff(value: unknown, corpus: Corpus): Checked {
  const parsed = parseHandoff(value, corpus.root);
  if ("problems" in parsed) return parsed;
  const { handoff } = parsed;
  const misplaced = placeProblems(handoff, corpus);
  if (misplaced.length) return { problems: misplaced };
  const cited = citedTexts(corpus.root, handoff.citations);
  const changed = keyProblems(handoff, cited);
  if (changed.length) return { problems: changed };

  const before = handoff.reconciliationSnapshot;
  const now = reconcile(handoff, cited, corpus);
  const stale = (field: string, what: string) => ({
    problems: [`reconciliationSnapshot.${field}: ${what} changed, so the handoff is stale.`],
  });
  if (before.corpusFingerprint !== corpus.fingerprint) return stale("corpusFingerprint", "the records have");
  if (now.coveredBy.length || handoff.reconciliation === "covered") {
    const records = now.coveredBy.length ? `record ${now.coveredBy.join(", ")}` : "an existing record";
    return { problems: [`reconciliation: the candidate is covered by ${records}. Amend or supersede that instead.`] };
  }
  // Without a title only paths and markers count, so that editing it makes nothing stale.
  const byPath = reconcile({ ...handoff, title: "", alternatives: [] }, cited, corpus).reconciliationSnapshot;
  const grown = (["governing", "activeProposals", "history"] as const).find((list) =>
    byPath[list].some((id) => !before[list].includes(id)),
  );
  return grown ? stale(grown, "the records that bear on its files have") : parsed;
}
