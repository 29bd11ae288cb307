import { oneLine } from "@askfirst/scrub";
import { commitsTouching } from "./history.js";
import { inDigits, type Limits, narrowerScopes, type Stop } from "./limits.js";

interface Measured {
  root: string;
  scope: string[];
  sizes: Map<string, number>;
  commits: number;
}

/** The first bound that the scope is over. */
export function preflight({ root, scope, sizes, commits }: Measured, limits: Limits): Stop | undefined {
  const files = [...sizes.keys()];
  const bytes = (paths: string[]) => paths.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0);
  const isLarge = (path: string) => bytes([path]) > limits.maxFileBytes;
  const fits = (part: string, held: string[]) =>
    held.length <= limits.maxFiles &&
    bytes(held) <= limits.maxBytes &&
    !held.some(isLarge) &&
    (commits <= limits.maxCommits || (commitsTouching(root, [part])?.length ?? 0) <= limits.maxCommits);
  const stop = (bound: keyof Limits, found: string): Stop => ({
    bound,
    message: `${found}, over the bound of ${inDigits(limits[bound])}.`,
    narrower: narrowerScopes(scope, files, fits),
  });

  if (files.length > limits.maxFiles) return stop("maxFiles", `The scope has ${inDigits(files.length)} files`);
  const large = files.filter(isLarge).map((path) => `${oneLine(path, 200)} has ${inDigits(bytes([path]))} bytes`);
  const more = large.length > 3 ? ` (and ${large.length - 3} more files are too large)` : "";
  if (large.length) return stop("maxFileBytes", large.slice(0, 3).join(", ") + more);
  if (bytes(files) > limits.maxBytes) return stop("maxBytes", `The scope has ${inDigits(bytes(files))} bytes of text`);
  if (commits > limits.maxCommits) return stop("maxCommits", `The scope has ${inDigits(commits)} commits`);
  return undefined;
}
