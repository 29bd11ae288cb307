import { parseCitations } from "@askfirst/ledger";
import { oneLine } from "@askfirst/scrub";
import { type CompletedCall, isLookUp, serverOf, toolsOf } from "@askfirst/transcript";
import { proseOf } from "./prose.js";
import type { AuditFinding } from "./report.js";
import type { Written } from "./written.js";

export interface Cited {
  /** Missing where a URL stands alone. */
  server?: string;
  reference: string;
  file: string;
  line?: number;
}

const CITATION = /\[source:(?!\s*<)[^\]]{1,2000}/gi;
const URLS = /https?:\/\/[^\s"'`<>()[\]\\]+/gi;
const MOST_URLS = 500_000;

/** A page's address as a number, since a string cut from a tool's result would keep the whole result in memory. */
function pageKey(url: string): number {
  const page = url.replace(/^https?:\/\/(?:www\.)?|#.*/gi, "").toLowerCase();
  let end = page.length;
  while (end > 0 && "/.,;:!?*".includes(page.charAt(end - 1))) end--;
  let key = 0;
  for (let at = 0; at < end; at++) key = (key * 131 + page.charCodeAt(at)) % 35_184_372_088_777;
  return key;
}

/** The citations that a write adds. Malformed ones are for `check`. */
export function addedCitations({ change: { file }, before, after, whole }: Written): Cited[] {
  if (after.search(CITATION) === -1) return [];
  const old = before.replace(/\s+/g, " ");
  const isNew = (raw: string) => !old.includes(raw.replace(/\s+/g, " "));
  if (!after.match(CITATION)?.some(isNew)) return [];
  // Parsing Markdown is slow, so only the paragraphs with a new citation are kept, on their own lines.
  const kept = proseOf(file, after)
    .split("\n\n")
    .map((paragraph) => (paragraph.match(CITATION)?.some(isNew) ? paragraph : paragraph.replace(/[^\n]+/g, "")))
    .join("\n\n")
    .replace(/^[ \t]+/gm, "");
  return parseCitations(kept).flatMap(({ raw, server, reference = "", line }) =>
    (server ? !server.startsWith("<") : reference.search(URLS) !== -1) && isNew(raw)
      ? [{ server, reference, file, line: whole ? line : undefined }]
      : [],
  );
}

/** Remembers which servers and pages a conversation consulted. */
export function consultedSources() {
  const servers = new Set<string>();
  const pages = new Set<number>();
  return {
    note({ call, result }: CompletedCall): void {
      const names = toolsOf(call).flatMap(serverOf);
      if (names.length === 0 || !isLookUp({ call, result })) return;
      for (const name of names) servers.add(name.toLowerCase());
      // An address in a search query was neither fetched nor found.
      const { query: _query, prompt: _prompt, ...target } = call.input;
      for (const [url] of `${JSON.stringify(target)} ${result.text}`.matchAll(URLS)) {
        if (pages.size < MOST_URLS) pages.add(pageKey(url));
      }
    },
    judge({ server, reference, ...place }: Cited): AuditFinding[] {
      const [url] = reference.match(URLS) ?? [];
      const isConsulted = !server || servers.has(server.toLowerCase());
      if (isConsulted && (!url || pages.has(pageKey(url)))) return [];
      const fault = isConsulted ? "no look-up fetched or returned that page" : "that source was never consulted";
      const severity = isConsulted && pages.size === MOST_URLS ? "warning" : "error";
      const message = `"${oneLine(`${server ?? ""} ${reference}`.trim(), 300)}" is cited, but ${fault} in this conversation.`;
      return [{ rule: "citation", severity, message, ...place }];
    },
  };
}
