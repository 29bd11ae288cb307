import { join } from "node:path";
import { type Disowned, disown, disownedAt, rowsIn, signatureOf } from "@askfirst/answers";
import { type Context, confirm, type Policy, type Verdict } from "@askfirst/core";
import { listed } from "@askfirst/scrub";

/** A committed record opens its gate for good, so committing one that nobody gave is the person's decision. */
export async function holdCommit(
  callId: string,
  { root, config }: Policy,
  context: Context,
): Promise<Verdict | undefined> {
  const ledger = config?.ask?.ledger;
  const forged = ledger ? disownedAt(root, context).filter(({ revoked }) => !revoked) : [];
  if (!ledger || forged.length === 0) return undefined;
  const { workspace } = context;
  const versions = [workspace.read(join(root, ledger)), workspace.git(root, ["cat-file", "blob", `:${ledger}`])];
  const rows = (await Promise.all(versions.map((text) => rowsIn(text)))).flat();
  const isPresent = ({ file, point, state, signed }: Disowned) =>
    file
      ? workspace.read(join(root, file)) !== undefined
      : rows.some((row) => row.point === point && row.state === state && signatureOf(row) === signed);
  // One that is gone stays known, since a stash or another branch may bring it back.
  const present = forged.filter(isPresent).map((entry) => ({ ...entry, commitCall: callId }));
  if (present.length === 0) return undefined;
  disown(present, root, context);
  const [points, files] = [present.map(({ point }) => point), present.map(({ file }) => file ?? ledger)];
  const summary = `askfirst (ask): ${listed(files)} says that a person answered ${listed(points.map((id) => `[${id}]`))}, but a command wrote that and nobody answered. Committed, it opens the gate for everyone, so the commit runs only if the person confirms that it is true.`;
  return confirm({ code: "forged-record", summary, files, points });
}
