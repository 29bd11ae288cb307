import { posix } from "node:path";
import { today } from "../judge/fields.js";
import { readFileName, splitStem } from "../read/file-name.js";
import type { AdrRecord } from "../record.js";
import { commonest } from "./wording.js";

type Named = Pick<AdrRecord, "id" | "path">;

const DATED = /^((?:19|20)\d\d([-_.]?)[01]\d\2[0-3]\d)([T_-]?\d{6}|[T_-]?\d{4}(?=\D))?(?:([-_. ]+)(.*))?$/;
const SLUG_BYTES = 80;

const stemOf = (path: string) => readFileName(path)?.stem ?? "";

/** A numbered name's prefix, digits and the separator before its slug. */
function numberedParts(stem: string): RegExpExecArray | null {
  const parts = splitStem(stem);
  return parts ? /^(.*?)(\d+)(?:\.\d+|[a-z])?([-_. ]*)$/i.exec(stem.slice(0, stem.length - parts.slug.length)) : null;
}

/** Records with the same form share a sequence of numbers. */
export function nameForm({ path }: Named): string {
  const stem = stemOf(path);
  return DATED.test(stem)
    ? "<date>"
    : (numberedParts(stem)?.[1]
        ?.toLowerCase()
        .replace(/[-_ ]$/, "") ?? "<slug>");
}

function slugOf(title: string, joiner: string): string {
  const unaccented = title
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .normalize("NFC")
    .toLowerCase();
  let slug = "";
  for (const character of (unaccented.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join(joiner)) {
    if (Buffer.byteLength(slug + character) > SLUG_BYTES) break;
    slug += character;
  }
  slug = slug.replace(/[-_]$/, "");
  // Leading digits could be taken for part of the number.
  return /^\d|^$/.test(slug) ? ["decision", slug].filter(Boolean).join(joiner) : slug;
}

/** The next file name in the form of `series`, and its number as written there. */
export function nextName(title: string, now: Date, series: Named[], all: Named[]): { name: string; number?: string } {
  const last = series.at(-1)?.path ?? "0000-start.md";
  const stems = series.length ? series.map(({ path }) => stemOf(path)) : [stemOf(last)];
  const hasOwnFolder = !posix.basename(last).startsWith(stemOf(last));
  const extension = hasOwnFolder ? `/${posix.basename(last)}` : posix.extname(last);
  const slug = slugOf(title, commonest(stems.flatMap((stem) => /\p{Ll}([-_])\p{Ll}/u.exec(stem)?.[1] ?? []))[0] ?? "-");
  const dated = DATED.exec(stemOf(last));
  const numbered = dated ? [] : stems.map((stem) => numberedParts(stem)).filter((parts) => parts !== null);
  if (numbered.length) {
    const prefix = commonest(numbered.map((parts) => parts[1]))[0];
    const separator = commonest(numbered.map((parts) => parts[3]))[0];
    const written = numbered.map((parts) => parts[2] ?? "");
    const width = commonest(written.filter((digits) => digits.startsWith("0")).map(({ length }) => length))[0] ?? 0;
    const taken = [...written, ...series.flatMap(({ id }) => /\d+$/.exec(id)?.[0] ?? [])];
    const highest = taken.map(Number).reduce((a, b) => Math.max(a, b));
    const number = String(highest + 1).padStart(width, "0");
    return { name: `${prefix}${number}${separator ? separator + slug : ""}${extension}`, number };
  }
  const clock = [now.getHours(), now.getMinutes(), now.getSeconds()]
    .map((part) => String(part).padStart(2, "0"))
    .join("");
  const time = dated?.[3]?.replace(/\d+/, (digits) => clock.slice(0, digits.length)) ?? "";
  const stem = dated ? today(now).replaceAll("-", dated[2] ?? "") + time + (dated[4] ?? "-") + slug : slug;
  const used = new Set(all.map(({ path }) => stemOf(path).toLowerCase()));
  let free = stem;
  for (let count = 2; used.has(free.toLowerCase()); count++) free = `${stem}-${count}`;
  return { name: free + extension };
}
