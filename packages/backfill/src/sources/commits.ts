import { oneLine } from "@askfirst/scrub";
import { directDependencies, type ManifestChange } from "../dependencies.js";
import { NO_DECIDER, STATE_ONLY } from "../handoff/missing.js";
import type { Commit } from "../history.js";
import { isIncidental } from "../kinds.js";
import { choiceIn } from "./choice.js";
import { affectsFile, affectsFolderOf, type Lead } from "./lead.js";
import { sentencesOf } from "./sentences.js";

const PREFIX = /^\w+(?:\([^)]*\))?!?: /;
const MOST_FILES = 5;

function fromMessage({ sha, message, changes }: Commit, texts: Map<string, string>): Lead[] {
  const [subject = "", ...rest] = message.split("\n");
  const body = rest.join("\n").trim();
  const paths = changes.map(({ path }) => path).filter((path) => texts.has(path));
  // A robot's bump quotes other projects' release notes.
  if (paths.length === 0 || /\bbump\b/i.test(subject)) return [];
  const inBody = sentencesOf("message.txt", body).map(({ text, next }) => choiceIn(text, next));
  const choice = choiceIn(subject.replace(PREFIX, ""), body) ?? inBody.find((found) => found?.kind === "decided");
  if (!choice) return [];
  const { kind, reasoned, ...said } = choice;
  const namesProduct = /^[A-Z][\w.-]*$/.test(said.alternatives[0] ?? "");
  const affects = paths.map(paths.length > MOST_FILES ? affectsFolderOf : affectsFile);
  return [
    {
      ...said,
      strong: kind === "decided" ? reasoned || said.alternatives.length > 0 : namesProduct,
      evidence: oneLine(message, 500),
      sourceArtifact: sha,
      citations: [sha],
      candidatePaths: paths,
      affects: [...new Map(affects.map((entry) => [entry.pattern, entry])).values()],
      statusTreatment: "proposed",
    },
  ];
}

function fromManifest(change: ManifestChange, texts: Map<string, string>): Lead[] {
  const { commit, path, removed, runtime } = change;
  const added = change.added.filter((name) => directDependencies(path, texts.get(path) ?? "")?.includes(name));
  if (removed.length === 0 || added.length === 0) return [];
  const onBothSides = (is: (name: string) => boolean) => removed.some(is) && added.some(is);
  const isSwap = removed.length + added.length <= 3 && onBothSides((name) => runtime.includes(name));
  const isNamed = onBothSides((name) => commit.message.toLowerCase().includes(name.toLowerCase()));
  return [
    {
      strong: (isSwap || isNamed) && !isIncidental(path),
      title: oneLine(`Replace ${removed.join(", ")} with ${added.join(", ")}`, 100),
      evidence: oneLine(commit.message, 500),
      alternatives: removed.map((name) => oneLine(name)),
      missingEvidence: [...(isNamed ? [] : [STATE_ONLY]), NO_DECIDER],
      sourceArtifact: path,
      citations: [commit.sha],
      candidatePaths: [path],
      affects: [affectsFile(path), ...added.map((name) => ({ type: "package" as const, pattern: oneLine(name) }))],
      statusTreatment: "proposed",
    },
  ];
}

/** Replaced dependencies, and the choices that the other commits' messages state, for files that are still there. */
export function commitChoices(commits: Commit[], changes: ManifestChange[], texts: Map<string, string>): Lead[] {
  const swaps = changes.flatMap((change) => fromManifest(change, texts));
  const told = new Set(swaps.flatMap(({ strong, citations }) => (strong ? citations : [])));
  return [...swaps, ...commits.flatMap((commit) => (told.has(commit.sha) ? [] : fromMessage(commit, texts)))];
}
