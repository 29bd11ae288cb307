import { namesIn } from "@askfirst/files";
import { compilePoint, pointsSchema } from "@askfirst/points";
import { startersFor } from "@askfirst/points/presets";
import { ACTIONS } from "@askfirst/points/rules";
import { quietGit } from "../git-rules.js";
import { frequency, historyOf } from "./history.js";

const EVERYWHERE = ["git.force-push", "git.no-verify", "secrets.commit", "generated.edit", "release.publish"];

export interface Proposal {
  /** As it goes into the points file. */
  point: object;
  id: string;
  asks: string;
  frequency: string;
}

/** The starter points that fit the repository, each with how often it would have asked. */
export async function proposals(root: string): Promise<Proposal[]> {
  const fitting = startersFor(
    namesIn(quietGit(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])),
  );
  const points = [...fitting.map(({ id }) => id), ...EVERYWHERE].map((use) => ({ use }));
  const compiled = pointsSchema.parse({ points }).points.map(compilePoint);
  const history = await historyOf(
    root,
    compiled.filter(({ gate_globs }) => gate_globs.length),
  );
  return compiled.map(({ id, asks, kind, gate_actions }, at) => ({
    point: points[at] ?? {},
    id,
    asks,
    frequency: gate_actions
      ? `${kind === "never" ? "refuses" : "asks before"} ${gate_actions.map((action) => ACTIONS[action].toLowerCase()).join(", ")}`
      : frequency(history, id),
  }));
}
