import { GitUnavailable } from "@askfirst/files";
import { compilePoint, type Point } from "@askfirst/points";

const COMMITS_MS = 650;
const CALLS_MS = 350;

/** How many of the newest commits, or of agents' calls, a point would have held with no answer given. */
export interface Tally {
  unit: "commit" | "call";
  held: number;
  /** How many were judged. With none, there was nothing to count in. */
  of: number;
  /** Files were too large or too many, so `held` is a lower bound. */
  partial?: boolean;
}

/** A tally for each of `points`, in about a second. It is from commits where those can show it, else from conversations. */
export async function historyOf(root: string, points: Point[]): Promise<Tally[]> {
  const [{ countCommits, showsInCommits }, { countCalls }] = await Promise.all([
    import("./past-commits.js"),
    import("./past-calls.js"),
  ]);
  const compiled = points.map(compilePoint);
  const commits = await countCommits(root, compiled.filter(showsInCommits), Date.now() + COMMITS_MS).catch((error) => {
    if (!(error instanceof GitUnavailable)) throw error;
  });
  const calls = await countCalls(
    root,
    compiled.filter((point) => !showsInCommits(point)),
    Date.now() + CALLS_MS,
  );
  return compiled.map((point) => commits?.get(point) ?? calls.get(point) ?? { unit: "commit", held: 0, of: 0 });
}
