/** Markers count in a file's first 8 KiB. */
const MARKER_BYTES = 8192;

const MARKER = /^\s*(?:\/\/[/!]?|\{?\/\*+!?|\*|#+|--|;+|%+|<!--|\{#|\(\*|"""|'''|')\s*@adr:?[ \t]+(.*)/;
const PROSE_MARKER = /^ {0,3}(?:<!--|\{\/\*)\s*@adr:?[ \t]+(.*)/;
const FENCE = /^\s*(?:(?:\/\/[/!]?|\*|#)\s*)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
// A function, since building a Unicode class is slow and most hook calls never need it.
const referenceAtStart = () => /^[\p{L}\d]+(?:[-_:][\p{L}\d]+)*/u;

function headOf(text: string): string {
  const head = text.slice(0, MARKER_BYTES + 1);
  const bytes = Buffer.from(head);
  // A reference that the bound cuts in two would name another record.
  if (bytes.length <= MARKER_BYTES) return head;
  const kept = bytes.toString("utf8", 0, MARKER_BYTES + 1);
  return kept.slice(0, Math.max(kept.lastIndexOf("\n"), kept.lastIndexOf("\r"), 0));
}

function referencesIn(list: string): string[] {
  const ids: string[] = [];
  for (const item of list.split(",").map((piece) => piece.trim())) {
    const id = referenceAtStart().exec(item)?.[0];
    if (!id || !/\d/.test(id)) break;
    ids.push(id);
    if (id !== item) break;
  }
  return ids;
}

/** The ids that `@adr` comments name, as written. Given a Markdown `file`, a heading or a bullet is no comment. */
export function markersIn(text: string, file = ""): string[] {
  if (!text.slice(0, MARKER_BYTES).includes("@adr")) return [];
  const marker = /\.(?:mdx?|markdown)$/i.test(file) ? PROSE_MARKER : MARKER;
  const lines = headOf(text).replace(/^\uFEFF/, "");
  const ids = new Set<string>();
  let open: string | undefined;
  for (const line of lines.split(/\r\n?|\n/)) {
    const [, fence, tail] = FENCE.exec(line) ?? [];
    if (open) open = fence?.startsWith(open) && !tail?.trim() ? undefined : open;
    // In source code a row of tildes is a heading's underline or a divider.
    else if (fence && (marker === PROSE_MARKER || !fence.startsWith("~~~~"))) open = fence;
    else for (const id of referencesIn(marker.exec(line)?.[1] ?? "")) ids.add(id);
  }
  return [...ids];
}
