import { readBytes } from "@askfirst/files";
import type { Format, Link } from "./format.js";
import { parseEntry, readLines } from "./lines.js";
import { liveness, type Node, type Span, type TranscriptIndex } from "./offsets.js";

const NODES_IN_MEMORY = 5_000;
const MOST_ASIDES = 20_000;
const NODES_SAVED = 24;
const LINES_RECALLED = 64;

/** Watches the conversation's tree go by, and notices when a turn starts from an earlier place. */
export function trackBranches(path: string, format: Format, index: TranscriptIndex) {
  let recent = new Map(index.nodes);
  let older = new Map<string, Node>();

  const linkOn = (bytes: Buffer, offset: number): Link | undefined => {
    const entry = parseEntry(bytes, format.entryStart);
    return entry && format.decode(entry, offset).link;
  };

  const nodeOf = ({ role, parent }: Link, end: number): Node => [
    end,
    role === "aside" || role === "result" ? role : "message",
    parent,
  ];

  /**
   * Only a rewind to a place that is no longer remembered pays for this second pass.
   * It brings the lines just before that place too, since the walk to a message goes on through them.
   */
  function recall(id: string, before: number): Map<string, Node> {
    const needle = Buffer.from(JSON.stringify(id));
    const passed: Span[] = [];
    let found: Span[] = [];
    for (const { offset, bytes } of readLines(path, 0)) {
      if (offset >= before) break;
      if (passed.push([offset, bytes.length]) > LINES_RECALLED) passed.shift();
      if (bytes.includes(needle) && linkOn(bytes, offset)?.id === id) found = [...passed];
    }
    const nodes = new Map<string, Node>();
    for (const [offset, length] of found) {
      const link = linkOn(readBytes(path, offset, length), offset);
      if (link) nodes.set(link.id, nodeOf(link, offset + length));
    }
    return nodes;
  }

  function nodeFinder(before: number): (id: string) => Node | undefined {
    let recalled = new Map<string, Node>();
    return (id) => {
      const known = recent.get(id) ?? older.get(id) ?? recalled.get(id);
      if (!known) recalled = recall(id, before);
      return known ?? recalled.get(id);
    };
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
  function continuesFrom(link: Link, offset: number): number | undefined {
    const find = nodeFinder(offset);
    let { id: child, parent } = link;
    for (let step = 0; step < MOST_ASIDES; step++) {
      if (!parent) return 0;
      // A second child of an anchor takes the place of the first kept line.
      const head = index.anchors.find(([id, , next]) => id === parent && next !== null && next !== child)?.[1];
      const node = find(head ?? parent);
      if (!node) return undefined;
      const [end, role, above] = node;
      if (head === undefined && role !== "aside") {
        return role === "result" && end < index.lastMessageEnd ? pastSiblings(end, offset) : end;
      }
      [child, parent] = [head ?? parent, above];
    }
    return undefined;
  }

  /**
   * A rewind writes no line, so one just before a partial summary shows only in the count: the file holds
   * more messages than the host did. The cut is at the first turn beyond that count.
   */
  function uncounted({ parent }: Link, counted: number, before: number): number | undefined {
    const start = parent ? nodeFinder(before)(parent)?.[0] : 0;
    if (start === undefined) return undefined;
    const isLive = liveness(index.jumps);
    let [lines, messages] = [0, 0];
    let firstBeyond: [Link, number] | undefined;
    for (const { offset, bytes } of readLines(path, start)) {
      if (offset >= before) break;
      const link = isLive(offset) ? linkOn(bytes, offset) : undefined;
      if (!link) continue;
      // Across an earlier summary the host's count says nothing about the file.
      if (link.compacts) return undefined;
      if (link.role === "turn" && lines >= counted) firstBeyond ??= [link, offset];
      lines++;
      if (link.role !== "aside") messages++;
    }
    return firstBeyond && messages > counted ? continuesFrom(...firstBeyond) : undefined;
  }

  function noteAnchors({ id, parent, role, partial }: Link): void {
    const anchor = index.anchors.find(([anchorId, , next]) => anchorId === parent && next === null);
    // If a prompt comes first, a second child may as well be a rewind to that prompt, which drops no kept line.
    if (anchor && role === "turn") index.anchors.splice(index.anchors.indexOf(anchor), 1);
    else if (anchor) index.anchors[index.anchors.indexOf(anchor)] = [anchor[0], anchor[1], id];
    if (partial?.kept) index.anchors.push([partial.kept.anchor, partial.kept.head, null]);
  }

  function goesBackTo(link: Link, offset: number): number | undefined {
    if (index.lastMessageEnd === 0) return undefined;
    if (link.backTo !== undefined) return link.backTo;
    if (link.partial) return uncounted(link, link.partial.lines, offset);
    return link.role === "turn" ? continuesFrom(link, offset) : undefined;
  }

  return {
    /** Returns the offset that the conversation went back to, if this line is a rewind. */
    follow(link: Link, offset: number, end: number): number | undefined {
      const to = goesBackTo(link, offset);
      const rewound = to !== undefined && to < index.lastMessageEnd;
      if (rewound) index.jumps.push([offset, to]);
      if (link.role !== "aside") index.lastMessageEnd = end;
      noteAnchors(link);
      if (recent.size >= NODES_IN_MEMORY) [older, recent] = [recent, new Map()];
      recent.set(link.id, nodeOf(link, end));
      return rewound ? to : undefined;
    },
    latestNodes: () => [...[...older].slice(-NODES_SAVED), ...recent].slice(-NODES_SAVED),
  };
}
