import { posix } from "node:path";
import { idKey } from "./ids.js";
import { readFileName } from "./read/file-name.js";
import type { AdrRecord, Corpus } from "./record.js";

type Named = Pick<AdrRecord, "id" | "path">;

/** The folder that holds a record. `0001-slug/README.md` lies in the one above its own. */
export function folderOf(path: string): string {
  const folder = posix.dirname(path);
  const hasOwn =
    /\/(?:readme|index|adr|decision|record)\.\w+$/i.test(path) && readFileName(path)?.stem === posix.basename(folder);
  return hasOwn ? posix.dirname(folder) : folder;
}

/**
 * Tells the series in which a path's number has to be unique. Where several folders count from one, each is a series
 * with the folders under it. Everything else is the series "".
 */
export function seriesIn(records: Named[]): (path: string) => string {
  const starts = new Set(records.filter(({ id }) => /^\D*0*[01]$/.test(id)).map(({ path }) => folderOf(path)));
  if (starts.size < 2) return () => "";
  const deepestFirst = [...starts].sort((a, b) => b.length - a.length);
  return (path) => deepestFirst.find((folder) => folder === "." || path.startsWith(`${folder}/`)) ?? "";
}

/**
 * The records that `given` could mean: by id in any spelling, by path from the root, as `subfolder/id`, or else by the
 * start of an id or of a file's name.
 */
export function recordsNamed<T extends Named>({ records }: { records: T[] }, given: string, path = given): T[] {
  const [, folder, id = ""] = /^(?:(.*)\/)?(.*)$/s.exec(given) ?? [];
  const within = folder ? records.filter((record) => `/${folderOf(record.path)}`.endsWith(`/${folder}`)) : records;
  const [key, start] = [idKey(id), id.toLowerCase()];
  const opens = (name = "") => start !== "" && name.toLowerCase().startsWith(start);
  const ways = [
    () => records.filter((record) => record.path === path),
    () => within.filter((record) => idKey(record.id) === key),
    () => within.filter((record) => opens(record.id) || opens(readFileName(record.path)?.stem)),
  ];
  return ways.reduce((found: T[], way) => (found.length ? found : way()), []);
}

const DOCUMENT = /\.(?:adoc|asciidoc|asc|rst|org|txt|textile|wiki|tex|html?|pdf|docx?|odt|mdx?|markdown)$/i;

/** A document's path as the name rules read it, whatever its format. */
export const asMarkdown = (path: string) => path.replace(DOCUMENT, ".md");

/** The files that are named as records and were not read. They keep their numbers. */
export function unreadIn({ records, others = [] }: Pick<Corpus, "records" | "others">): Named[] {
  const named = others.flatMap((path) => {
    const name = readFileName(asMarkdown(path));
    return name?.id && name.needs === "nothing" ? { id: name.id, path } : [];
  });
  // An export of a record, or an attachment to it, is no other record.
  const keyOf = ({ id, path }: Named) => `${folderOf(asMarkdown(path))} ${idKey(id)}`;
  const read = new Set(named.length ? records.map(keyOf) : []);
  return named.filter((file) => !read.has(keyOf(file)));
}
