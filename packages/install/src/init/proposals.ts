import { namesIn } from "@askfirst/files";
import { combine, idOf, type Written } from "@askfirst/learn";
import { type Point, pointsSchema } from "@askfirst/points";
import { catalogue, startersFor } from "@askfirst/points/presets";
import { quietGit } from "../git-rules.js";

const EVERYWHERE = ["git.force-push", "git.no-verify", "secrets.commit", "generated.edit", "release.publish"];

/** A point that `init` shows. */
export interface Proposal {
  /** A `rule` is from an instruction file. A `declared` point is there already, and stays. */
  origin: "declared" | "rule" | "starter" | "preset";
  /** As it goes into the points file. */
  written: Written;
  point: Point;
}

export const proposed = (origin: Proposal["origin"], points: Written[]): Proposal[] =>
  points.flatMap((written) =>
    pointsSchema.parse({ points: [written] }).points.map((point) => ({ origin, written, point })),
  );

/** The starters that fit the repository, and the rest of the catalogue. */
export function startersIn(root: string): { fitting: Proposal[]; others: Proposal[] } {
  const files = namesIn(quietGit(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
  const ids = [...startersFor(files).map(({ id }) => id), ...EVERYWHERE];
  const rest = catalogue.map(({ id }) => id).filter((id) => !ids.includes(id));
  const references = (some: string[]) =>
    proposed(
      "starter",
      some.map((use) => ({ use })),
    );
  return { fitting: references(ids), others: references(rest) };
}

/** The points file that `proposals` come to. A rule that makes a starter a never takes its place. */
export function combined(proposals: Proposal[], shared?: object[]) {
  const of = (...origins: string[]) =>
    proposals.flatMap(({ origin, written }) => (origins.includes(origin) ? [written] : []));
  const { points, strengthened } = combine(of("starter", "preset"), of("rule"), shared);
  const replaced = strengthened.map(idOf);
  return {
    points,
    shown: proposals.filter(({ origin, point }) => origin !== "starter" || !replaced.includes(point.id)),
  };
}
