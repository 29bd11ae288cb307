import { committedText } from "@askfirst/files";
import { declaredDependencies, readers } from "@askfirst/points/readers";
import { oneLine } from "@askfirst/scrub";
import { type Commit, changedBy, commitsTouching } from "../history.js";
import { choiceIn } from "./choice.js";
import { affectsFile, affectsFolderOf, isIncidental, type Lead, NO_DECIDER, STATE_ONLY } from "./lead.js";
import { sentencesOf } from "./sentences.js";

const MANIFEST =
  /(?:^|\/)(?:package\.json|pyproject\.toml|Pipfile|setup\.cfg|Cargo\.toml|go\.mod)$|requirements.*\.(?:txt|in)$/i;
const HOUSEKEEPING = /^(?:bump|revert|merge branch|release|fixup!)|\b(?:typo|whitespace|wording)\b/i;
const PREFIX = /^\w+(?:\([^)]*\))?!?: /;
const MOST_FILES = 5;

function fromMessage(root: string, { sha, message }: Commit, files: Set<string>): Lead[] {
  const [first = "", ...rest] = message.split("\n");
  const subject = first.replace(PREFIX, "");
  if (HOUSEKEEPING.test(subject)) return [];
  const body = rest
    .filter((line) => !/^[\w-]+-(?:by|id): /i.test(line))
    .join("\n")
    .trim();
  const inSubject =
    choiceIn(subject, body) ??
    (/^use .* (?:instead of|over) /i.test(subject) ? choiceIn(`We ${subject}`, body) : undefined);
  const inBody = sentencesOf("message.txt", body).flatMap(({ text, next }) => choiceIn(text, next) ?? []);
  const choice = inSubject ?? inBody.find(({ kind }) => kind === "decided") ?? inBody[0];
  if (!choice) return [];
  const paths = changedBy(root, sha).filter((path) => files.has(path));
  if (paths.length === 0) return [];
  const { kind, named, reasoned, alternatives, missingEvidence } = choice;
  const affects = paths.map(paths.length > MOST_FILES ? affectsFolderOf : affectsFile);
  return [
    {
      strong: kind === "decided" || (kind !== "deliberate" && (named || (reasoned && alternatives.length > 0))),
      title: choice.title,
      evidence: oneLine(message, 500),
      alternatives,
      missingEvidence,
      sourceArtifact: sha,
      citations: [sha],
      candidatePaths: paths,
      affects: [...new Map(affects.map((entry) => [entry.pattern, entry])).values()],
      statusTreatment: "proposed",
    },
  ];
}

function fromManifest(root: string, { sha, message }: Commit, path: string, today: string[]): Lead[] {
  const [oldText = "", newText = ""] = [`${sha}^`, sha].map((commit) => committedText(root, path, commit));
  const [before, after] = [oldText, newText].map((text) => declaredDependencies(path, text));
  if (!before || !after) return [];
  const unversioned = (name: string) => name.replace(/\/v\d+$/, "");
  const lacking = (names: string[], others: string[]) =>
    names.filter((name) => !name.startsWith("@types/") && !others.map(unversioned).includes(unversioned(name)));
  const [removed, added] = [lacking(before, after), lacking(after, before).filter((name) => today.includes(name))];
  if (removed.length === 0 || added.length === 0) return [];
  const atRuntime = (text: string, names: string[]) =>
    readers.dependencies(path, text)?.some((name) => names.includes(name));
  const isSwap = removed.length + added.length <= 3 && atRuntime(oldText, removed) && atRuntime(newText, added);
  const isNamed = [removed, added].every((names) =>
    names.some((name) => message.toLowerCase().includes(name.toLowerCase())),
  );
  return [
    {
      strong: (isSwap || isNamed) && !isIncidental(path),
      title: oneLine(`Replace ${removed.join(", ")} with ${added.join(", ")}`, 100),
      evidence: oneLine(message, 500),
      alternatives: removed.map((name) => oneLine(name)),
      missingEvidence: [...(isNamed ? [] : [STATE_ONLY]), NO_DECIDER],
      sourceArtifact: path,
      citations: [sha],
      candidatePaths: [path],
      affects: [affectsFile(path), ...added.map((name) => ({ type: "package" as const, pattern: oneLine(name) }))],
      statusTreatment: "proposed",
    },
  ];
}

/** Replaced dependencies, and the choices that the other commits' messages state, for files that are still there. */
export function commitChoices(root: string, commits: Commit[], texts: Map<string, string>): Lead[] {
  const swaps = [...texts].flatMap(([path, text]) => {
    if (!MANIFEST.test(path) || commits.length === 0) return [];
    const [touching, today] = [new Set(commitsTouching(root, [path])), declaredDependencies(path, text) ?? []];
    return commits.filter(({ sha }) => touching.has(sha)).flatMap((commit) => fromManifest(root, commit, path, today));
  });
  const told = new Set(swaps.flatMap(({ strong, citations }) => (strong ? citations : [])));
  const files = new Set(texts.keys());
  return [...swaps, ...commits.flatMap((commit) => (told.has(commit.sha) ? [] : fromMessage(root, commit, files)))];
}
