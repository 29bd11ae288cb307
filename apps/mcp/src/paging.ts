import { createHash } from "node:crypto";
import { Refusal } from "./refusal.js";

/** Hosts cut off or set aside a longer reply. */
const PAGE_CHARS = 24_000;
const RESTART = 'Call again without "cursor", and read from the first page.';

const digestOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

export type Pager = <T>(items: T[], limit: number) => { items: T[]; total: number; nextCursor: string | null };

function offsetIn(cursor: string, request: string, state: string): number {
  const [, offset, itsRequest, itsState] = /^(\d{1,9})\.(\w{16})\.(\w{16})$/.exec(cursor) ?? [];
  if (itsRequest !== request) {
    throw new Refusal("bad-cursor", `This cursor is not from this tool with these arguments. ${RESTART}`);
  }
  if (itsState !== state) {
    throw new Refusal("stale-cursor", `The corpus or the results have changed since this cursor was given. ${RESTART}`);
  }
  return Number(offset);
}

/** Pages the results of one request. A cursor holds its place, its request and what was paged, so none is stored. */
export function pagerFor(request: unknown, fingerprint: string, cursor: string | undefined): Pager {
  return <T>(all: T[], limit: number) => {
    // Answers and markers change without the fingerprint, so the results count too.
    const [asked, state] = [digestOf(request), digestOf([fingerprint, all])];
    const start = cursor ? offsetIn(cursor, asked, state) : 0;
    const items: T[] = [];
    let chars = 0;
    for (const item of all.slice(start, start + limit)) {
      chars += JSON.stringify(item).length;
      if (chars > PAGE_CHARS && items.length > 0) break;
      items.push(item);
    }
    const end = start + items.length;
    return { items, total: all.length, nextCursor: end < all.length ? `${end}.${asked}.${state}` : null };
  };
}

/** Pieces that join back to `text`, with no character cut in two. An empty text is one piece. */
export function piecesOf(text: string): string[] {
  return text.match(/.{1,12000}/gsu) ?? [""];
}
