import type { Change, Context } from "@askfirst/hooks";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import type { Policy } from "../policy.js";

/** One point's hold on one change. */
export interface Claim {
  point: CompiledPoint;
  change: Change;
}

/** Clearing out build output or dependencies decides nothing, unless the point names that very place. */
function withoutIgnored(claims: Claim[], { root }: Policy, { workspace }: Context): Claim[] {
  const incidental = ({ point, change }: Claim) =>
    change.swept && !point.globs.reaches.some(({ base }) => base !== "" && change.file.startsWith(base));
  const files = claims.filter(incidental).map(({ change }) => change.file);
  if (files.length === 0) return claims;
  const ignored = new Set(workspace.git(root, ["check-ignore", "-z", "--stdin"], files.join("\0"))?.split("\0"));
  return claims.filter((claim) => !(incidental(claim) && ignored.has(claim.change.file)));
}

function renamed(changes: Change[], { root }: Policy, { workspace }: Context): Change[] {
  const moves = changes.filter((change) => change.movedTo && !change.swept);
  if (moves.length === 0) return [];
  const listing = workspace.git(root, ["ls-files", "-z", "--", ...moves.map(({ file }) => `:(literal)${file}`)]);
  const tracked = listing?.split("\0") ?? [];
  return moves.filter(({ file }) => tracked.some((name) => name === file || name.startsWith(`${file}/`)));
}

export function claimsOf(changes: Change[], policy: Policy, context: Context): Claim[] {
  // Going back to what git holds is how an unanswered change is undone.
  const files = changes.filter((change) => !change.folder && change.by !== "restore");
  const claims = policy.points.flatMap((point) => {
    const gated = files.filter(({ file, ignoreCase }) => gatesPath(point, file, ignoreCase));
    const moves = point.gate_renames ? renamed(changes, policy, context) : [];
    return [...new Set([...gated, ...moves])].map((change) => ({ point, change }));
  });
  return withoutIgnored(claims, policy, context);
}
