import { posix } from "node:path";
import type { Corpus } from "@askfirst/adr";
import { oneLine } from "@askfirst/scrub";
import { directDependencies } from "./dependencies.js";
import type { Commit } from "./history.js";
import { isDocument, isIncidental } from "./kinds.js";
import type { Stop } from "./limits.js";
import { missingMentions } from "./mentions.js";
import { type BackfillOptions, type Contents, type Reviewed, review } from "./review.js";

/** Something to read, and what it is. */
export interface Pointer {
  citation: string;
  about: string;
}

interface Dependency {
  name: string;
  manifests: string[];
  /** The oldest commit in the scope that added it. */
  commit: Pointer | null;
}

export interface Survey extends Reviewed {
  /** As deep as a short list allows, each with its number of files and their commonest kinds. */
  folders: Pointer[];
  instructions: Pointer[];
  /** Design and migration documents. */
  design: Pointer[];
  documents: Pointer[];
  configuration: Pointer[];
  dependencies: Dependency[];
  removedDependencies: Dependency[];
  breakingCommits: Pointer[];
  /** Commits that add or delete configuration or a design document, or explain themselves at length. */
  notableCommits: Pointer[];
  missingRecords: Pointer[];
  leads: Pointer[];
}

const INSTRUCTIONS =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI|CONTRIBUTING|CONVENTIONS|HACKING|copilot-instructions)(?:\.\w+)?|\.(?:cursor|windsurf|cline)rules)$|\.(?:mdc|instructions\.md)$|^README[^/]*$/i;
const DESIGN = /architect|design|migrat|upgrad|rfc|proposal|decision|rationale|principle|\bspecs?\b/i;
const CONFIGURATION =
  /(?:^|\/)(?:[^/]*(?:Dockerfile|compose[^/]*\.ya?ml)[^/]*|Procfile|Jenkinsfile|Makefile|Chart\.yaml|(?:schema|structure|openapi|swagger|serverless|manifest)[^/]*\.(?:rb|sql|json|ya?ml))$|\.(?:tf|bicep|proto|graphql|prisma|avsc|nix)$|^\.[^/]+\/(?:workflows\/)?[^/]+\.(?:ya?ml|json5?|toml)$|^[^/]+$/;
const BREAKING = /^\w+(?:\([^)]*\))?!:|^BREAKING[ -]CHANGE/;
const EXPLAINED_CHARS = 400;
const MOST_FOLDERS = 100;

function kindOf(path: string) {
  if (INSTRUCTIONS.test(path)) return "instructions";
  if (isDocument(path))
    return isIncidental(path) && !/README/i.test(path) ? undefined : DESIGN.test(path) ? "design" : "documents";
  return CONFIGURATION.test(path) && !isIncidental(path) ? "configuration" : undefined;
}

const pointTo = ({ sha, date, message }: Commit): Pointer => ({
  citation: sha.slice(0, 12),
  about: `${date} ${oneLine(message.split("\n")[0] ?? "", 100)}`,
});

function grouped<T>(entries: [string, T][]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const [key, value] of entries) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return [...groups];
}

function folders(files: string[]): Pointer[] {
  const cutAt = (depth: number) =>
    grouped(files.map((file) => [posix.dirname(file).split("/").slice(0, depth).join("/"), posix.extname(file)]));
  const deepest = [8, 7, 6, 5, 4, 3, 2].map(cutAt).find(({ length }) => length <= MOST_FOLDERS) ?? cutAt(1);
  return deepest.map(([citation, endings]) => {
    const kinds = grouped(endings.map((ending) => [ending, ending])).sort((a, b) => b[1].length - a[1].length);
    return { citation, about: oneLine([endings.length, ...kinds.slice(0, 2).map(([ending]) => ending)].join(" ")) };
  });
}

function dependencies({ texts, changes }: Contents): Pick<Survey, "dependencies" | "removedDependencies"> {
  const listed = (names: [string, string][], side: "added" | "removed") =>
    grouped(names).map(([name, manifests]) => {
      const change = changes.find((each) => each[side].includes(name));
      return {
        name: oneLine(name),
        manifests: [...new Set(manifests)],
        commit: change ? pointTo(change.commit) : null,
      };
    });
  const declaredIn = (path: string, names: string[] = []) => names.map((name): [string, string] => [name, path]);
  const today = [...texts].flatMap(([path, text]) => declaredIn(path, directDependencies(path, text)));
  const kept = new Set(today.map(([name]) => name));
  const removed = changes.flatMap(({ path, removed }) => declaredIn(path, removed)).filter(([name]) => !kept.has(name));
  return { dependencies: listed(today, "added"), removedDependencies: listed(removed, "removed") };
}

function missingRecords({ texts, commits }: Contents, corpus: Corpus): Pointer[] {
  const mentionsIn = missingMentions(corpus);
  const present = new Set(corpus.records.map(({ path }) => path));
  // A commit that changes a record speaks of that one.
  const others = commits.filter(({ changes }) => !changes.some(({ path }) => present.has(path)));
  function found(text: string, isProse: boolean, cite: (line: number) => string): Pointer[] {
    return mentionsIn(text, isProse).map(({ line, at }) => ({ citation: cite(at + 1), about: oneLine(line, 200) }));
  }
  return [
    ...[...texts].flatMap(([path, text]) => found(text, isDocument(path), (line) => `${path}:${line}`)),
    ...others.flatMap((commit) => found(commit.message, true, () => pointTo(commit).citation).slice(0, 1)),
  ];
}

function isNotable({ message, changes }: Commit): boolean {
  const isStructural = changes.some(
    ({ path, before, after }) => !(before && after) && ["configuration", "design"].includes(kindOf(path) ?? ""),
  );
  // Lists and links are a squash's or a robot's, and explain nothing.
  const prose = message.replace(/^\s*[-*].*|.*https?:.*/gm, "");
  return isStructural || (changes.length > 0 && prose.length > EXPLAINED_CHARS);
}

/** A reading list for an agent that looks for unrecorded decisions. Writes nothing. Throws `GitUnavailable`. */
export function survey(corpus: Corpus, options: BackfillOptions = {}): Survey | { stopped: Stop } {
  const result = review(corpus, options, "hints");
  if ("stopped" in result) return result;
  const { reviewed, contents } = result;
  const { texts, commits, leads } = contents;
  const files = (kind: ReturnType<typeof kindOf>) =>
    [...texts]
      .filter(([path]) => kindOf(path) === kind)
      .sort(([a], [b]) => a.split("/").length - b.split("/").length)
      .map(([path, text]) => ({
        citation: path,
        about: oneLine((isDocument(path) && /^#+ (.*)/m.exec(text)?.[1]) || "", 80),
      }));
  const isBreaking = ({ message }: Commit) => message.split("\n").some((line) => BREAKING.test(line));
  return {
    ...reviewed,
    folders: folders([...texts.keys()]),
    instructions: files("instructions"),
    design: files("design"),
    documents: files("documents"),
    configuration: files("configuration"),
    ...dependencies(contents),
    breakingCommits: commits.filter(isBreaking).map(pointTo),
    notableCommits: commits.filter((commit) => !isBreaking(commit) && isNotable(commit)).map(pointTo),
    missingRecords: missingRecords(contents, corpus),
    leads: leads.map(({ citations: [citation = ""], title }) => ({ citation, about: title })),
  };
}
