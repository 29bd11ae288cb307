// What a call does to records that only the person may do. This loads the parsers, so it waits until a record is touched.
import { posix, relative, resolve } from "node:path";
import type { AdrRecord } from "@askfirst/adr";
import type { AdrConfig } from "@askfirst/config";
import { askfirstArguments, CannotVerify, type Change, type Context, type ShellEvent } from "@askfirst/core";
import { once } from "@askfirst/files";
import { checkoutOf, committedTextOf } from "@askfirst/gate";
import { isUnder, knownRecords, type Outline } from "./records.js";

export interface Act {
  verb: "accept" | "change" | "delete";
  id: string;
  title?: string;
  file?: string;
  /** What in the record's review stands against accepting it. */
  obstacle?: string | undefined;
  /** The text that the call would leave cannot be known beforehand. */
  isGuess?: boolean;
}

export interface Folder {
  root: string;
  adr: AdrConfig;
  outline: Outline;
}

type Version = AdrRecord & { text: string };

const SAYS_ACCEPTED = /status\W+(?:accepted|approved)|^\W*(?:accepted|approved)\W*$/im;

const actOn = (verb: Act["verb"], { id, title, path }: AdrRecord): Act => ({ verb, id, title, file: path });
const isAccepted = (version: Version | undefined): version is Version & { status: "accepted" } =>
  version?.status === "accepted";
const isInForce = ({ status }: Version) => status === "accepted" || status === "superseded";

/** The acts among the changes of a call that lie under `dir`. */
export async function actsIn(
  changes: Change[],
  dir: string,
  { root, adr, outline }: Folder,
  context: Context,
): Promise<Act[]> {
  const { idKey, isRecordFolder, keepsDecision, parseRecord, reviewObstacle } = await import("@askfirst/adr/reader");
  const isTwin = (one: Version, other: Version | undefined) =>
    other?.title === one.title && isInForce(other) && keepsDecision(one.text, other.text);
  const checkout = checkoutOf(root, context.workspace);
  const read = (file: string, text: string | undefined): Version | undefined => {
    const record = text === undefined ? undefined : parseRecord(file, text, adr);
    return record && { ...record, text: text ?? "" };
  };
  const own = changes.filter((change) => !change.folder && !change.by && isUnder(dir, change));
  const touched = new Set(own.map(({ file }) => file));
  const created = once(() =>
    own
      .filter((one) => one.before() === undefined)
      .map((change) => ({ change, version: read(change.file, change.after()) })),
  );
  const gone = once(() => own.filter(({ action }) => action === "delete").map((one) => read(one.file, one.before())));
  /** The same record under another name, which the call leaves alone. A move may be made in two calls. */
  const twinsOnDisk = async (version: Version) =>
    (await knownRecords(root, adr, outline, context))
      .filter(({ title, path }) => title === version.title && !touched.has(path))
      .filter(({ path }) => isTwin(version, read(path, checkout.read(path))));

  /** The call's last change to the text that `change` leaves, wherever it is moved. */
  function lastOf(change: Change): Change {
    const file = change.action === "delete" ? change.movedTo?.file : change.file;
    const later = changes.slice(changes.indexOf(change) + 1).find((one) => one.file === file);
    return later ? lastOf(later) : change;
  }

  async function livesOn(stood: Version, deleted: Change): Promise<boolean> {
    const withFolder = changes.some((one) => one.folder && one.movedTo && `${outline.dir}/`.startsWith(`${one.file}/`));
    const isKept = (last: Change) => {
      const place = last.action === "write" ? last : last.movedTo;
      if (
        place?.root !== root ||
        !(withFolder || isUnder(outline.dir, place) || isRecordFolder(posix.dirname(place.file)))
      )
        return false;
      const next = read(place.file, last.after() ?? stood.text);
      return next !== undefined && isInForce(next) && keepsDecision(stood.text, next.text);
    };
    if (isKept(lastOf(deleted))) return true;
    if (created().some(({ change, version }) => isTwin(stood, version) && isKept(lastOf(change)))) return true;
    return (await twinsOnDisk(stood)).some(({ path }) => checkout.committed(path) === undefined);
  }

  async function stoodElsewhere(next: Version, { movedFrom }: Change): Promise<boolean> {
    const moved = movedFrom && read(movedFrom.file, checkout.readAt(movedFrom));
    if (isAccepted(moved) && keepsDecision(moved.text, next.text)) return true;
    if (gone().some((old) => isAccepted(old) && isTwin(old, next))) return true;
    return (await twinsOnDisk(next)).some(({ id, status }) => status === "accepted" && idKey(id) === idKey(next.id));
  }

  async function actOf(change: Change): Promise<Act | undefined> {
    const { file, appends } = change;
    const before = read(file, change.before());
    // This runs git, which a folder on the move would do for every record.
    const isPlain = change.action === "delete" ? isAccepted(before) : change.movedFrom && !before;
    const committed = isPlain ? undefined : read(file, committedTextOf(change, checkout));
    // What HEAD has accepted still stands, so that a change made in steps is a change.
    const stood = [before, committed].filter(isAccepted);
    const [standing] = stood;
    if (change.action === "delete") {
      return standing && !(await livesOn(before ?? standing, change)) ? actOn("delete", standing) : undefined;
    }
    const isGuess = change.after() === undefined;
    const next = read(file, isGuess && appends !== undefined ? `${change.before() ?? ""}\n${appends}` : change.after());
    const unread = next?.problems.find(({ rule }) => rule === "unreadable");
    if (unread) throw new CannotVerify(`${file}: ${unread.message}`);
    if (!standing) {
      // Where only the new text of an edit is known, its words have to do.
      const accepted = isAccepted(next) ? next : isGuess && SAYS_ACCEPTED.test(appends ?? "") ? before : undefined;
      if (!accepted || (await stoodElsewhere(accepted, change))) return undefined;
      return { ...actOn("accept", accepted), obstacle: reviewObstacle(accepted) };
    }
    if (next) {
      const keeps = (old: Version) => keepsDecision(old.text, next.text);
      if (isInForce(next) && stood.some(keeps)) return undefined;
      const isAsBefore = before && before.status === next.status && keeps(before);
      // An acceptance that was never committed may be taken back.
      const isUndo =
        !isAccepted(committed) &&
        next.status === (committed?.status ?? "proposed") &&
        (keeps(standing) || next.text === committed?.text);
      if (isAsBefore || isUndo) return undefined;
    }
    return checkout.isUnmerged(file) ? undefined : { ...actOn("change", standing), isGuess: isGuess && !next };
  }

  const acts: Act[] = [];
  for (const change of own) {
    const act = await actOf(change);
    if (act) acts.push(act);
  }
  return acts;
}

/** The records that `askfirst adr accept` is run on. */
export async function actsOfCommands({ commands }: ShellEvent, { root, adr, outline }: Folder): Promise<Act[]> {
  const { loadCorpus, recordsNamed, reviewObstacle } = await import("@askfirst/adr/reader");
  return commands.flatMap((invocation): Act[] => {
    const args = (askfirstArguments(invocation) ?? []).flatMap((word) =>
      /^--(?:dir|by)=/.test(word) ? word.split(/=(.*)/s, 2) : word,
    );
    const operands = args.filter(
      (word, at) => !word.startsWith("-") && !["--dir", "--by"].includes(args[at - 1] ?? ""),
    );
    const [group, verb, id] = operands;
    if (group !== "adr" || verb !== "accept" || !id || args.includes("--help")) return [];
    const fromRoot = (path = "") => relative(root, resolve(invocation.cwd ?? root, path)).replaceAll("\\", "/");
    const dir = args.includes("--dir") ? fromRoot(args[args.indexOf("--dir") + 1]) : outline.dir;
    const [record, ...more] = recordsNamed(loadCorpus(root, dir, { vocabulary: adr }), id, fromRoot(id));
    return [
      record && !more.length
        ? { ...actOn("accept", record), obstacle: reviewObstacle(record) }
        : { verb: "accept", id },
    ];
  });
}
