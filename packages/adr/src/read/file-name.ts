import { fold } from "./lexicon.js";

export interface FileName {
  /** `undefined` where the name holds no number and no date. */
  id: string | undefined;
  stem: string;
  slug: string;
  /** What the text must state for the file to be a record. */
  needs: "nothing" | "status" | "status-and-date";
}

const MARKDOWN = /\.(md|markdown|mdx)$/i;
const DATED = /^(?:adr[-_]?)?(?:(?:19|20)\d\d([-_.]?)(?:0[1-9]|1[0-2])\1[0-3]\d(?:T?\d{4,6})?|1\d{9}(?:\d{3})?)(?!\d)/i;
const PLAIN = /^(?:adr[-_ .]?)?((?:19|20)\d\d-\d{2,4}|\d+(?:\.\d{1,2}(?=[-_])|[a-z])?)(?![a-z\d])/i;
const PREFIXED = /^((?:[a-z][a-z\d]*[-_ ])*?[a-z]+[-_ ]?)(\d+)(?![a-z\d])/i;
const SERIES = /(?:^|[-_ ])(?:[abmst]dr|madr|dr|rfc|rfd|kep|decision)(?:[-_ ]|$)/i;
const PLACEHOLDER = /^(?:adr[-_]?)?(?:n{3,}|x{3,}|0+x+|y{4}(?:-?mm-?dd)?)(?![a-z])/i;

const words = (list: string) => new Set(list.split(" ").map(fold));
const FOLDER_PAGES = words("readme index adr decision record");
const INDEXES = words("readme index toc summary contents contributing changelog license sidebar agents claude");
const TEMPLATES = words(
  "template templates skeleton modèle gabarit vorlage plantilla modelo modello sjabloon szablon mall mal skabelon " +
    "шаблон şablon テンプレート 模板 템플릿",
);
const FILLERS = words("adr adrs madr decision record architecture short long full minimal bare md en de fr es ja zh");

export const isMarkdown = (path: string) => MARKDOWN.test(path);

/** Whether a folder's own name says that it holds records. */
export const isRecordFolder = (folder: string) =>
  /(?:^|[/._ -])(?:m?adrs?|decisions|decision[-_ ]?(?:records?|log))$/i.test(folder);

/** Whether a file's name says that it is a record, wherever it lies. */
export const saysAdr = (path: string) =>
  /(?:^|\/)(?:[a-z]+-)?adr[-_ ]?\d[^/]*(?:\/(?:readme|index)\.\w+)?$/i.test(path);

export function isTemplate(path: string): boolean {
  const [file = "", folder = ""] = path.split("/").reverse();
  const parts = [folder, ...file.replace(MARKDOWN, "").split(/[-_. ]+/)];
  return (
    isMarkdown(file) &&
    !INDEXES.has(fold(parts[1] ?? "")) &&
    (PLACEHOLDER.test(file) || parts.some((word) => TEMPLATES.has(fold(word))))
  );
}

/** The id that a name starts with, the rest of the name, and whether the id can be nothing else. */
export function splitStem(stem: string): { id: string; slug: string; certain: boolean } | undefined {
  const rest = (match: RegExpExecArray) => stem.slice(match[0].length).replace(/^[-_. ]+/, "");
  const dated = DATED.exec(stem);
  if (dated) return { id: stem, slug: rest(dated), certain: true };
  const plain = PLAIN.exec(stem);
  if (plain) return { id: plain[1] ?? "", slug: rest(plain), certain: true };
  const prefixed = PREFIXED.exec(stem);
  if (!prefixed) return undefined;
  const [id, prefix = "", digits = ""] = prefixed;
  const certain = SERIES.test(prefix) || /^0\d\d/.test(digits);
  return certain || /^[A-Z]+[-_]$/.test(prefix) ? { id, slug: rest(prefixed), certain } : undefined;
}

/** What a path tells of its record, or `undefined` where it cannot hold one. */
export function readFileName(path: string): FileName | undefined {
  if (!isMarkdown(path)) return undefined;
  const [file = "", folder = ""] = path.split("/").reverse();
  let stem = file.replace(MARKDOWN, "");
  if (stem.startsWith(".")) return undefined;
  let parts = splitStem(stem);
  if (!parts && FOLDER_PAGES.has(fold(stem))) {
    parts = splitStem(folder);
    // `2024/` and `01-backend/` sort records into groups.
    if (!parts || /^(19|20)\d\d(-\d\d)?$/.test(folder)) return undefined;
    if (/^\d\d?(\D|$)/.test(folder)) parts.certain = false;
    stem = folder;
  }
  if (PLACEHOLDER.test(stem)) return undefined;
  const slug = parts?.slug ?? stem;
  const name: FileName = { id: parts?.id, stem, slug, needs: parts?.certain ? "nothing" : "status" };
  const telling = slug
    .split(/[-_. ]+/)
    .map(fold)
    .filter((word) => word && !FILLERS.has(word));
  const template = telling.some((word) => TEMPLATES.has(word));
  const counted = parts !== undefined && /[1-9]/.test(parts.id);
  if (telling.length && telling.every((word) => TEMPLATES.has(word) || INDEXES.has(word))) {
    return counted ? { ...name, needs: "status" } : undefined;
  }
  if (!counted && (template || TEMPLATES.has(fold(folder)))) return { ...name, needs: "status-and-date" };
  return name;
}
