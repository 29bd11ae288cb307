import { oneLine } from "@askfirst/scrub";
import { commitsTouching, inRange } from "./history.js";
import { inDigits, type Limits, type Stop } from "./limits.js";
import { dividedScopes, type Excess, narrowerPaths } from "./narrower.js";
import { holds, type Scope } from "./scope.js";

interface Measurable {
  root: string;
  sizes: Map<string, number>;
  limits: Limits;
  /** A file for each candidate of a scope that is within the other bounds. */
  candidatesIn: (scope: Scope) => string[];
}

function* excesses({ root, sizes, limits, candidatesIn }: Measurable, scope: Scope): Generator<Excess> {
  const files = [...sizes.keys()].filter((file) => holds(scope, file));
  const size = (file: string) => sizes.get(file) ?? 0;
  const isLarge = (file: string) => Number(size(file) > limits.maxFileBytes);
  const ofFiles: Excess[] = [
    { bound: "maxFiles", count: files.length, weight: () => 1 },
    { bound: "maxFileBytes", count: files.reduce((most, file) => Math.max(most, size(file)), 0), weight: isLarge },
    { bound: "maxBytes", count: files.reduce((sum, file) => sum + size(file), 0), weight: size },
  ];
  const over = ofFiles.filter(({ bound, count }) => count > limits[bound]);
  yield* over;
  const commits = inRange(commitsTouching(root, scope) ?? [], scope).length;
  if (commits > limits.maxCommits) yield { bound: "maxCommits", count: commits, weight: () => 1 };
  else if (over.length === 0) {
    const cited = candidatesIn(scope);
    const weight = (file: string) => cited.filter((path) => path === file).length;
    if (cited.length > limits.maxCandidates) yield { bound: "maxCandidates", count: cited.length, weight };
  }
}

const UNITS = { maxFiles: "files", maxBytes: "bytes of text", maxCommits: "commits", maxCandidates: "candidates" };

/** Every bound that the scope is over, with narrower scopes that were measured against all of them. */
export function stopOf(measurable: Measurable, scope: Scope): Stop | undefined {
  const measure = (part: Scope) => excesses(measurable, part);
  const over = [...measure(scope)];
  if (!over[0]) return undefined;
  const { sizes, limits } = measurable;
  const files = [...sizes.keys()];
  const describe = ({ bound, count, weight }: Excess) => {
    const limit = `over the bound of ${inDigits(limits[bound])}.`;
    if (bound !== "maxFileBytes") return `The scope has ${inDigits(count)} ${UNITS[bound]}, ${limit}`;
    const large = files
      .filter(weight)
      .map((path) => `${oneLine(path, 200)} has ${inDigits(sizes.get(path) ?? 0)} bytes`);
    const more = large.length > 3 ? ` (and ${large.length - 3} more files are too large)` : "";
    return `${large.slice(0, 3).join(", ")}${more}, ${limit}`;
  };
  const scopes = dividedScopes(scope, files, measure, limits);
  return {
    bound: over[0].bound,
    bounds: over.map(({ bound }) => bound),
    message: over.map(describe).join(" "),
    narrower: narrowerPaths(scope, files, measure),
    scopes,
    leftOut: files.filter((file) => !scopes.some((part) => holds(part, file))).length,
  };
}
