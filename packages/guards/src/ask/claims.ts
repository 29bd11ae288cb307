import type { Change } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import type { Policy } from "../policy.js";

/** One point's hold on one change. */
export interface Claim {
  point: CompiledPoint;
  change: Change;
}

export function claimsOf(changes: Change[], { points }: Policy): Claim[] {
  return points.flatMap((point) =>
    changes.filter(({ file, ignoreCase }) => gatesPath(point, file, ignoreCase)).map((change) => ({ point, change })),
  );
}
