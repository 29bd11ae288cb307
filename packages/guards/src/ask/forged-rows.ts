import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotVerify, type Context, confirm, stateFolder, type Verdict } from "@askfirst/hooks";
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

const isWhole = (row: Forged | null) =>
  typeof row?.point === "string" && typeof row.state === "string" && typeof (row.file ?? row.signed) === "string";

/** Read as empty, a damaged list would let the records on it open their gates. Throws `CannotVerify`. */
function forgedRows(policy: Policy, { state, project, dryRun }: Context): Forged[] {
  const path = join(stateFolder(project), fileOf(policy));
  const stored = () => state.read<{ rows: Forged[] }>(fileOf(policy))?.rows;
  // Read again, since another hook may have just written it.
  const rows = stored() ?? (!dryRun && existsSync(path) ? stored() : []);
  if (Array.isArray(rows) && rows.every(isWhole)) return rows;
  if (!existsSync(path)) return [];
  throw new CannotVerify(
    `${path}, the list of forged and revoked records, is damaged; the person should check the ledger and the answer files, then delete it`,
  );
}

function update(policy: Policy, context: Context, edit: (rows: Forged[]) => Forged[]): void {
  const { state } = context;
  state.locked("forged-rows", () => {
    const rows = edit(forgedRows(policy, context));
    if (rows.length) state.write(fileOf(policy), { version: 1, rows });
    else state.remove(fileOf(policy));
  });
}

export function noteForged(rows: Forged[], policy: Policy, context: Context): void {
  const isOther = (known: Forged) => !rows.some(({ point, file }) => point === known.point && file === known.file);
  update(policy, context, (known) => [...known.filter(isOther), ...rows]);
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
  try {
    if (forgedRows(policy, context).some(isCleared))
      update(policy, context, (rows) => rows.filter((row) => !isCleared(row)));
  } catch (error) {
    // A damaged list is reported where a verdict rests on it.
    if (!(error instanceof CannotVerify)) throw error;
  }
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
