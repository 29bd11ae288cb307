// The ledger rows and answer files that git holds, and that open no gate: a command wrote them, or they were revoked.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { slot, stateFolder, statOf } from "@askfirst/files";
import type { LedgerRow } from "@askfirst/ledger";
import { CannotVerify } from "@askfirst/transcript";
import { type Session, stateOnDisk } from "./session.js";

export interface Disowned {
  point: string;
  state: string;
  /** Who and when, as the row has them, which tells it from a true row that arrives later. */
  signed?: string;
  /** The answer file, where it is no row. */
  file?: string;
  /** It was true once, and the person has withdrawn it. */
  revoked?: true;
  at?: string;
  /** The commit that was put to the person. If it runs, they have accepted the record. */
  commitCall?: string;
}

type Place = Pick<Session, "project" | "state">;

const fileOf = (root: string) => `forged-rows-${slot(root)}.json`;

const isWhole = (entry: Disowned | null) =>
  typeof entry?.point === "string" &&
  typeof entry.state === "string" &&
  typeof (entry.file ?? entry.signed) === "string";

export const signatureOf = ({ answeredBy, when }: Pick<LedgerRow, "answeredBy" | "when">) => `${answeredBy} ${when}`;

/** Read as empty, a damaged list would let the records on it open their gates. Throws `CannotVerify`. */
function listIn(file: string, project: string): Disowned[] {
  const path = join(stateFolder(project), file);
  const stored = () => stateOnDisk(project).read<{ rows: Disowned[] }>(file)?.rows;
  // Read again, since another hook may have just written it.
  const entries = stored() ?? (statOf(path) ? stored() : []);
  if (Array.isArray(entries) && entries.every(isWhole)) return entries;
  if (!statOf(path)) return [];
  throw new CannotVerify(
    `${path}, the list of forged and revoked records, is damaged; the person should check the ledger and the answer files, then delete it`,
  );
}

/** What was disowned in the worktree at `root`. Throws `CannotVerify`. */
export const disownedAt = (root: string, { project }: Pick<Place, "project">) => listIn(fileOf(root), project);

/** What any worktree of the repository has disowned. Throws `CannotVerify`. */
export function disownedAnywhere(project: string): Disowned[] {
  const folder = stateFolder(project);
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => /^forged-rows-\w+\.json$/.test(name)).flatMap((name) => listIn(name, project));
}

function update(root: string, { project, state }: Place, edit: (entries: Disowned[]) => Disowned[]): void {
  state.locked("forged-rows", () => {
    const rows = edit(listIn(fileOf(root), project));
    if (rows.length) state.write(fileOf(root), { version: 1, rows });
    else state.remove(fileOf(root));
  });
}

export function disown(entries: Disowned[], root: string, place: Place): void {
  const isOther = (known: Disowned) => !entries.some(({ point, file }) => point === known.point && file === known.file);
  const at = new Date().toISOString();
  update(root, place, (known) => [...known.filter(isOther), ...entries.map((entry) => ({ at, ...entry }))]);
}

/** Takes entries off the list, since the person has confirmed or answered them after all. */
export function reinstate(root: string, place: Place, isCleared: (entry: Disowned) => boolean): void {
  try {
    if (disownedAt(root, place).some(isCleared)) update(root, place, (all) => all.filter((one) => !isCleared(one)));
  } catch (error) {
    // A damaged list is reported where a verdict rests on it.
    if (!(error instanceof CannotVerify)) throw error;
  }
}
