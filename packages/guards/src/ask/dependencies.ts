import type { Change, Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import {
  candidateSubjects,
  gatesPath,
  loadReaders,
  namesArgument,
  namesPath,
  withoutProse,
} from "@askfirst/points/rules";
import type { Policy } from "../policy.js";
import type { Claim } from "./claims.js";

const MAX_MANIFESTS = 20;

/** The committed manifests that may hold `name`. */
function manifestsWith(name: string, point: CompiledPoint, { root }: Policy, { workspace }: Context) {
  const fragments = point.globs.reaches.map(({ fragment }) => `*${fragment}*`);
  // Any spelling of the name holds its longest plain run.
  const run = name.split(/[^a-zA-Z0-9]+/).reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
  const found = workspace.git(root, ["grep", "-l", "-z", "-i", "-F", "-e", run, "HEAD", "--", ...fragments]) ?? "";
  const files = found.split("\0").map((entry) => entry.slice("HEAD:".length));
  return files.filter((file) => gatesPath(point, file)).slice(0, MAX_MANIFESTS);
}

/** Tells whether a question is about a dependency, which `manifest` gains where it comes from an edit. */
export async function dependencyNaming(root: string, manifest?: Pick<Change, "file" | "after">) {
  const { readers, dependencyName, sameDependency } = await loadReaders();
  const named = (question: string, name: string) =>
    namesArgument(question, name, root) ||
    candidateSubjects(withoutProse(question), root).some(({ subject }) =>
      sameDependency(dependencyName(subject) ?? "", name),
    );

  /** Naming the manifest covers what is added to it, unless the question was about another dependency. */
  function namesManifest(question: string): boolean {
    if (!manifest || !namesPath(question, manifest.file, root)) return false;
    const text = manifest.after();
    return !((text && readers.dependencies(manifest.file, text)) || []).some((other) => named(question, other));
  }

  return (question: string, name: string) => named(question, name) || namesManifest(question);
}

/**
 * Claims on the dependencies that are new, from a manifest's edit or a command's arguments.
 * Their subject is the name, so that one answer covers both routes.
 */
export async function dependencyClaims(
  point: CompiledPoint,
  given: string[],
  source: { change: Change } | { command: string },
  policy: Policy,
  context: Context,
): Promise<Claim[]> {
  if (given.length === 0) return [];
  const { declaredDependencies, dependencyName, sameDependency } = await loadReaders();
  const { root } = policy;
  const isKnown = (name: string) =>
    manifestsWith(name, point, policy, context).some((file) =>
      (declaredDependencies(file, context.workspace.committed(root, file) ?? "") ?? []).some((known) =>
        sameDependency(name, known),
      ),
    );
  const isNamed = await dependencyNaming(root, "change" in source ? source.change : undefined);
  const names =
    "change" in source
      ? given
      : given.flatMap((operand) => dependencyName(operand) ?? []).filter((name) => !isKnown(name));
  return [...new Set(names)].map((subject) => ({
    point,
    subject,
    ...source,
    isNamedIn: (question) => isNamed(question, subject),
  }));
}
