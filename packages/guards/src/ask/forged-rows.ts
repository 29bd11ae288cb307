import { join } from "node:path";
import { type Context, confirm, type Verdict } from "@askfirst/hooks";
import type { LedgerRow } from "@askfirst/ledger";
import { slot } from "../cache.js";
import type { Policy } from "../policy.js";
import { listed } from "../wording.js";
import { rowsIn } from "./ledger-rows.js";

/** A ledger row or an answer file with no answer behind it: a command wrote it, or its answer was revoked. */
interface Forged {
  point: string;
  state: string;
  /** Who and when, as the row has them, which tells it from a true row that arrives later. */
  signed?: string;
  /** The answer file, where it is no row. */
  file?: string;
  /** It was true once, and the person has withdrawn it. */
  revoked?: true;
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
  const others = forgedRows(policy, context).filter(
    (known) => !rows.some(({ point, file }) => point === known.point && file === known.file),
  );
  save([...others, ...rows], policy, context);
}

export const signatureOf = ({ answeredBy, when }: LedgerRow) => `${answeredBy} ${when}`;

const isRow = (forged: Forged) => (row: LedgerRow) =>
  row.point === forged.point && row.state === forged.state && signatureOf(row) === forged.signed;

/** Whether this ledger row, or this answer file, is known to have no answer behind it. */
export function isForged(record: LedgerRow | { file: string }, policy: Policy, context: Context): boolean {
  return forgedRows(policy, context).some((forged) =>
    "file" in record ? forged.file === record.file : isRow(forged)(record),
  );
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
  const stands = (forged: Forged) =>
    forged.file ? context.workspace.read(join(policy.root, forged.file)) !== undefined : rows.some(isRow(forged));
  const standing = forgedRows(policy, context)
    .filter((forged) => !forged.revoked && stands(forged))
    .map((forged) => ({ ...forged, commitCall: callId }));
  // One that is gone stays known, since a stash or another branch may bring it back.
  if (standing.length) noteForged(standing, policy, context);
  if (standing.length === 0) return undefined;
  const points = standing.map(({ point }) => point);
  const files = standing.map(({ file }) => file ?? ledger);
  return confirm(
    `askfirst (ask): ${listed(files)} says that a person answered ${listed(points.map((id) => `[${id}]`))}, but a command wrote that and nobody answered. Committed, it opens the gate for everyone, so the commit runs only if the person confirms that it is true.`,
    { files, points },
  );
}
