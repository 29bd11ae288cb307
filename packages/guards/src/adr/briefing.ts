import { posix } from "node:path";
import { governs, idKey, isManifest, markersIn } from "@askfirst/adr/governs";
import type { AdrConfig } from "@askfirst/config";
import { type Change, type Context, inform, type Origin, type Verdict } from "@askfirst/core";
import { listed, oneLine } from "@askfirst/scrub";
import { type KnownRecord, knownRecords, mayBeReached, type Outline } from "./records.js";

/** A file's own markers are read for this many changes of one call. */
const MARKED_FILES = 50;
const TITLE_CHARS = 200;
const HEADING_CHARS = 1_200;

function textsOf(change: Change): string[] {
  try {
    return [change.before() ?? "", change.after() ?? ""];
  } catch {
    // A file too large to read is no reason to hold its write.
    return [];
  }
}

function lineOf({ id, title, status, path, supersededBy }: KnownRecord): string {
  const stale = `Superseded${supersededBy ? ` by ${oneLine(supersededBy, TITLE_CHARS)}` : ""}, so its marker is out of date`;
  const label =
    status === "accepted" ? "Accepted" : status === "superseded" ? stale : "Rejected, so do not try it again";
  return `- ${label}: ${oneLine(id, TITLE_CHARS)}, "${oneLine(title, TITLE_CHARS)}" (${oneLine(path, TITLE_CHARS)})`;
}

/** Names the records that govern these changes, each once to each agent of a conversation. */
export async function briefing(
  changes: Change[],
  root: string,
  adr: AdrConfig,
  outline: Outline,
  origin: Origin,
  context: Context,
): Promise<Verdict | undefined> {
  const candidates = changes
    .map((change, index) => {
      const texts = index < MARKED_FILES ? textsOf(change) : [];
      return {
        file: change.file,
        texts,
        markers: texts.flatMap((text) => (text.includes("@adr") ? markersIn(text, change.file) : [])).map(idKey),
      };
    })
    .filter(
      ({ file, markers }) => markers.length || mayBeReached(outline, file) || (outline.hasPackages && isManifest(file)),
    );
  if (candidates.length === 0) return undefined;

  const notes = `${context.notes}/adr-told.jsonl`;
  const keyOf = ({ id, status, path }: KnownRecord) => `${origin.worker ?? ""} ${posix.dirname(path)} ${id} ${status}`;
  const told = new Set(context.state.lines<{ keys: string[] }>(notes).flatMap(({ keys }) => keys));
  const records = await knownRecords(root, adr, outline, context);
  const needsVersions =
    candidates.some(({ file }) => isManifest(file)) &&
    records.some(({ scope }) => scope.packages.some((pattern) => /[^!]@/.test(pattern)));
  const inRange = needsVersions ? (await import("@askfirst/adr/versions")).inRange : undefined;
  const isGoverned =
    (record: KnownRecord) =>
    ({ file, texts, markers }: (typeof candidates)[number]) =>
      markers.includes(idKey(record.id)) ||
      (texts.length ? texts : [undefined]).some((text) => governs(record.scope, { file, text }, inRange));
  const unmentioned = records
    .filter((record) => !told.has(keyOf(record)) && candidates.some(isGoverned(record)))
    .sort((a, b) => Number(a.status !== "accepted") - Number(b.status !== "accepted"));

  let room = context.room - HEADING_CHARS;
  const fitting = unmentioned.filter((record) => {
    room -= lineOf(record).length + 1;
    return room >= 0;
  });
  if (fitting.length === 0) return undefined;
  context.state.append(notes, { version: 1, keys: fitting.map(keyOf) });
  const files = candidates
    .filter((candidate) => fitting.some((record) => isGoverned(record)(candidate)))
    .map(({ file }) => file);
  const rest = unmentioned.length - fitting.length;
  return inform({
    code: "governing-records",
    summary: [
      `askfirst (adr): these decision records govern ${listed(files)}. Read them, and keep to them or tell the person why not.`,
      ...fitting.map(lineOf),
      ...(rest ? [`${rest} more are left out. Run: askfirst adr explain PATH`] : []),
    ].join("\n"),
  });
}
