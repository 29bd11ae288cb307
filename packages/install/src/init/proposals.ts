import { namesIn } from "@askfirst/files";
import { compilePoint, pointsSchema } from "@askfirst/points";
import { startersFor } from "@askfirst/points/presets";
import { quietGit } from "../git-rules.js";
import { frequency, historyOf } from "./history.js";

export interface Proposal {
  /** As it goes into the points file. */
  point: object;
  id: string;
  asks: string;
  frequency: string;
}

/** The starter points that fit the repository, each with how often it would have asked. */
export async function proposals(root: string): Promise<Proposal[]> {
  const points = startersFor(namesIn(quietGit(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])));
  if (points.length === 0) return [];
  const compiled = pointsSchema.parse({ points }).points.map(compilePoint);
  const history = await historyOf(root, compiled);
  return compiled.map(({ id, asks }, at) => ({ point: points[at] ?? {}, id, asks, frequency: frequency(history, id) }));
}
