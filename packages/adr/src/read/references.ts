import { idKey } from "../ids.js";
import { readFileName, splitStem } from "./file-name.js";
import type { Span } from "./span.js";

const NOTHING = /^\W*(?:n\/?a|none|nothing|no|tbd|aucune?|keine?|ninguno|nenhum|nessuno|geen|brak|ingen)(?!\w)/i;
const MENTION =
  /(?<![A-Za-z\d-])(?:[Aa][Dd][Rr][-_ ]?#?\d[\w.-]*|[A-Z][A-Z\d]*(?:-[A-Za-z]+)*-\d+|\d[\w.-]*)(?![\d/年년月월日일])/g;

function idOfLink(url: string): string | undefined {
  const path = url.replace(/[#?].*/s, "").replace(/\/$/, "");
  // A page elsewhere, such as a pull request, is no record of this corpus.
  if (/^[a-z][a-z\d+.-]*:/i.test(path) && !/\.(?:md|html?)$/i.test(path)) return undefined;
  const name = readFileName(`${path.replace(/\.(?:html?|md|mdx|markdown)$/i, "")}.md`);
  return name?.id ?? (name && /^[^:]*\.md$/.test(path) ? name.stem : undefined);
}

function idOfMention(mention: string, before: string): string | undefined {
  const stem = mention.replace(/\.(?:md|html?)$|[.-]+$/i, "");
  if (/^[\d.-]+$/.test(stem) && /^\d+[.-]\d+[.-]\d|^\d+\.\d/.test(stem)) return undefined;
  const parts = splitStem(stem);
  if (!parts) return undefined;
  if (/^adr|^0/i.test(stem) || (parts.certain && stem !== String(Number(stem)))) return parts.id;
  // A bare number or `ABC-12` is an id only where one is expected: first, or next in a list.
  return /^[^\p{L}\d]*(?:\p{L}{1,6}[\s:]+)?[[#]?$|\d\s*(?:,|&|and)\s*#?$/u.test(before) ? parts.id : undefined;
}

/** The ids that a value names, in order. A link's target counts before its text. */
export function referencesIn({ text, links }: Pick<Span, "text" | "links">): string[] {
  if (NOTHING.test(text) && !links.some((link) => link.from === 0)) return [];
  const found: { at: number; id: string }[] = [];
  let rest = text;
  for (const { url, from, to } of links) {
    const id = idOfLink(url);
    if (id) found.push({ at: from, id });
    const start = Math.max(from, 0);
    if (id || !/adr/i.test(text.slice(start, to))) rest = rest.slice(0, start).padEnd(to, "…") + rest.slice(to);
  }
  for (const match of rest.matchAll(MENTION)) {
    const id = idOfMention(match[0], text.slice(0, match.index));
    if (id) found.push({ at: match.index, id });
  }
  return distinctIds(found.sort((a, b) => a.at - b.at).map(({ id }) => id));
}

export function distinctIds(ids: string[]): string[] {
  if (ids.length < 2) return ids;
  const byKey = new Map<string, string>();
  for (const id of ids) if (!byKey.has(idKey(id))) byKey.set(idKey(id), id);
  return [...byKey.values()];
}
