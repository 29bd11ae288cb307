import { join } from "node:path";
import { type Context, confirm, type Verdict } from "@askfirst/hooks";
import { slot } from "../cache.js";
import type { Policy } from "../policy.js";
import { listed } from "../wording.js";
import { rowsIn } from "./ledger-rows.js";

/** A ledger row or an answer file that a command wrote, with no answer behind it. */
interface Forged {
  point: string;
  state: string;
  /** The answer file, where it is no row. */
  file?: string;
  /** The commit that was put to the person. If it runs, they have accepted the row. */
  commitCall?: string;
}

const fileOf = ({ root }: Policy) => `forged-rows-${slot(root)}.json`;

function forgedRows(policy: Policy, { state }: Context): Forged[] {
  const rows = state.read<{ rows: Forged[] }>(fileOf(policy))?.rows;
  return Array.isArray(rows) ? rows : [];
}

function save(rows: Forged[], policy: Policy, { state }: Context): void {
  if (rows.length) state.write(fileOf(policy), { version: 1, rows });
  else state.remove(fileOf(policy));
}

export function noteForged(rows: Forged[], policy: Policy, context: Context): void {
  const others = forgedRows(policy, context).filter((known) => !rows.some(({ point }) => point === known.point));
  save([...others, ...rows], policy, context);
}

export function isForged(point: string, policy: Policy, context: Context): boolean {
  return forgedRows(policy, context).some((row) => row.point === point);
}

export function forgive(policy: Policy, context: Context, isCleared: (row: Forged) => boolean): void {
  const rows = forgedRows(policy, context);
  if (rows.some(isCleared))
    save(
      rows.filter((row) => !isCleared(row)),
      policy,
      context,
    );
}

/** A committed row opens its gate for good, so committing one that nobody gave is the person's decision. */
export async function holdCommit(callId: string, policy: Policy, context: Context): Promise<Verdict | undefined> {
  const ledger = policy.config?.ask?.ledger;
  if (!ledger || forgedRows(policy, context).length === 0) return undefined;
  const versions = [
    context.workspace.read(join(policy.root, ledger)),
    context.workspace.git(policy.root, ["cat-file", "blob", `:${ledger}`]),
  ];
  const rows = (await Promise.all(versions.map(rowsIn))).flat();
  const stands = ({ file, ...forged }: Forged) =>
    file
      ? context.workspace.read(join(policy.root, file)) !== undefined
      : rows.some(({ point, state }) => point === forged.point && state === forged.state);
  const standing = forgedRows(policy, context)
    .filter(stands)
    .map((forged) => ({ ...forged, commitCall: callId }));
  save(standing, policy, context);
  if (standing.length === 0) return undefined;
  const points = standing.map(({ point }) => point);
  const files = standing.map(({ file }) => file ?? ledger);
  return confirm(
    `askfirst (ask): ${listed(files)} says that a person answered ${listed(points.map((id) => `[${id}]`))}, but a command wrote that and nobody answered. Committed, it opens the gate for everyone, so the commit runs only if the person confirms that it is true.`,
    { files, points },
  );
}
