import type { Format, Link } from "./format.js";
import { parseEntry, readLines } from "./lines.js";
import type { Node, TranscriptIndex } from "./offsets.js";

const NODES_IN_MEMORY = 20_000;
const NODES_SAVED = 24;

/** Watches the conversation's tree go by, and notices when a turn starts from an earlier place. */
export function trackBranches(path: string, format: Format, index: TranscriptIndex) {
  let recent = new Map(index.nodes);
  let older = new Map<string, Node>();

  const linkOn = (bytes: Buffer, offset: number): Link | undefined => {
    const entry = parseEntry(bytes, format.entryStart);
    return entry && format.decode(entry, offset).link;
  };

  function nodeOf(link: Link, end: number): Node {
    if (link.role === "aside") return [end, "aside", link.parent];
    return [end, link.role === "result" ? "result" : "message"];
  }

  /** Only a rewind to a place that is no longer remembered pays for this second pass. */
  function search(id: string, before: number): Node | undefined {
    const needle = Buffer.from(JSON.stringify(id));
    for (const { offset, bytes } of readLines(path, 0)) {
      if (offset >= before) break;
      const link = bytes.includes(needle) ? linkOn(bytes, offset) : undefined;
      if (link?.id === id) return [offset + bytes.length, link.role === "result" ? "result" : "message"];
    }
    return undefined;
  }

  /** Results of parallel calls are siblings: a turn that hangs from one of them keeps the others. */
  function pastSiblings(end: number, before: number): number {
    let kept = end;
    for (const { offset, bytes } of readLines(path, end)) {
      if (offset >= before) break;
      const role = linkOn(bytes, offset)?.role;
      if (role === "turn" || role === "reply") break;
      if (role === "result") kept = offset + bytes.length;
    }
    return kept;
  }

  /** The end of the message that a turn follows. `undefined` when its line is lost, which shows no rewind. */
  function continuesFrom(parent: string | null, offset: number): number | undefined {
    let id: string | null | undefined = parent;
    for (let step = 0; step < NODES_IN_MEMORY; step++) {
      if (!id) return 0;
      const node: Node | undefined = recent.get(id) ?? older.get(id) ?? search(id, offset);
      if (!node) return undefined;
      const [end, role] = node;
      if (role === "result" && end < index.lastMessageEnd) return pastSiblings(end, offset);
      if (role !== "aside") return end;
      id = node[2];
    }
    return undefined;
  }

  return {
    /** Returns the offset that the conversation went back to, if this line is a rewind. */
    follow(link: Link, offset: number, end: number): number | undefined {
      const to = link.role === "turn" && index.lastMessageEnd > 0 ? continuesFrom(link.parent, offset) : undefined;
      const rewound = to !== undefined && to < index.lastMessageEnd;
      if (rewound) index.jumps.push([offset, to]);
      if (link.role !== "aside") index.lastMessageEnd = end;
      if (recent.size >= NODES_IN_MEMORY) [older, recent] = [recent, new Map()];
      recent.set(link.id, nodeOf(link, end));
      return rewound ? to : undefined;
    },
    latestNodes: () => [...[...older].slice(-NODES_SAVED), ...recent].slice(-NODES_SAVED),
  };
}
