import { join } from "node:path";
import type { Policy } from "@askfirst/core";
import { statOf } from "@askfirst/files";
import { type DoctorFinding, warn } from "@askfirst/hosts/setup";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine } from "@askfirst/scrub";

export const isFolder = (root: string, file: string) => statOf(join(root, file))?.isDirectory() ?? false;

/** `src` reads as if it gated the folder, but matches only a file of that name. */
export function checkBareFolders({ root, points }: Policy): DoctorFinding[] {
  return points.flatMap((point) =>
    point.globs.reaches
      .filter(({ base, depth }) => depth === 0 && isFolder(root, base) && !gatesPath(point, `${base}/file`))
      .map(({ base }) => {
        const message = `[${point.id}] names the folder ${oneLine(base)} as a file, and so gates nothing in it.`;
        return warn("points", message, `Write ${JSON.stringify(`${base}/`)} in its gate_globs.`);
      }),
  );
}
