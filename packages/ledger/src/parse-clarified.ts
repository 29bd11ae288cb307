import type { ListItem, Nodes, Paragraph } from "mdast";
import { plainText } from "./cell-text.js";
import { afterLabel, LITERAL, readLine, startsEntry, unmarked } from "./clarified-line.js";
import { descendants, firstLine, lastLine, readDocument } from "./document.js";
import { orPastLimit } from "./limits.js";
import type { Clarified, ClarifiedEntry, ClarifiedItem, ClarifiedLabels } from "./types.js";

export const DEFAULT_LABELS: ClarifiedLabels = {
  section: ["Clarified"],
  branch: ["Branch", "Dal"],
  assumption: ["Assumption", "Varsayım"],
};

const BREAK = "\ufdd1";
const BOX = /^\[([ xX~/-]?)\](?:\s+|$)/;
const STARTS_WITH_ARROW = /^(?:->|→)/;

interface Passage {
  words: string;
  line: number;
  last: number;
  /** False for prose, where only a labelled line is an entry. */
  listed: boolean;
}

export interface Layout {
  entries: { entry: ClarifiedEntry; last: number }[];
  items: ClarifiedItem[];
  /** The last section's heading, or its last bullet: what a new bullet follows. */
  end: Nodes | undefined;
}

function passagesOf(paragraph: Paragraph, listed: boolean, labels: ClarifiedLabels): Passage[] {
  const lines = plainText(paragraph, (node) => {
    if (node.type === "break") return BREAK;
    return node.type === "text" || node.type === "inlineCode" ? node.value.replace(/\r\n?|\n/g, BREAK) : undefined;
  }).split(BREAK);
  const passages: Passage[] = [];
  for (const [index, text] of lines.entries()) {
    const line = firstLine(paragraph) + index;
    const words = text.trim().replace(/^[•◦‣–]\s+/, "");
    const starts = startsEntry(text.trim(), labels);
    const held = passages.at(-1);
    if (held && !starts)
      Object.assign(held, { words: held.words && words ? `${held.words} ${words}` : held.words || words, last: line });
    else passages.push({ words, line, last: line, listed: listed || starts });
  }
  return passages;
}

function ownText(item: ListItem): string {
  return item.children.flatMap((child) => (child.type === "paragraph" ? [plainText(child)] : [])).join(" ");
}

const isCheckbox = (node: Nodes): node is ListItem =>
  node.type === "listItem" && (typeof node.checked === "boolean" || BOX.test(ownText(node)));

function citesIn(text: string): string[] {
  const cites = [...text.matchAll(/\bQ(\d+[a-z]?)(?: ?(?:[-–]|\.\.) ?Q(\d{1,3}))?\b/gi)].flatMap(([, from, to]) => {
    const between = Array.from({ length: Number(to) - Number(from) || 0 }, (_, step) => Number(from) + step + 1);
    return [from, ...between].map((number) => `Q${number}`);
  });
  return [...new Set(cites)];
}

function itemOf(node: ListItem): ClarifiedItem {
  const words = unmarked(ownText(node));
  const done = node.checked ?? /^\[x\]/i.test(words);
  const text = words.replace(BOX, "");
  return { done, text, cites: citesIn(text), line: firstLine(node) };
}

export function readLayout(text: string, labels: ClarifiedLabels): Layout {
  const { tree } = readDocument(
    text.replace(/\\[\\&]|&#\d+;/g, (found) => (found[0] === "&" ? LITERAL : "") + found),
    "work ledger",
  );
  const passages: Passage[] = [];
  let end: Nodes | undefined;
  // The level of the section's heading, and 0 outside one.
  let level = 0;

  function collect(node: Nodes, listed: boolean): void {
    if (isCheckbox(node)) level = 0;
    if (level === 0) return;
    if (node.type === "list" || node.type === "listItem") {
      for (const [index, child] of node.children.entries()) collect(child, index === 0);
    } else if (node.type === "paragraph") {
      for (const passage of passagesOf(node, listed, labels)) {
        const held = passages.at(-1);
        // An answer may stand in a bullet of its own, under its question.
        if (held && STARTS_WITH_ARROW.test(passage.words) && readLine(held.words, labels)?.answer === "") {
          Object.assign(held, { words: `${held.words} ${passage.words}`, last: passage.last });
        } else if (passage.listed) passages.push(passage);
      }
    }
  }

  for (const node of tree.children) {
    if (node.type === "heading") {
      if (node.depth <= level) level = 0;
      const tail = afterLabel(plainText(node), labels.section);
      if (level === 0 && tail !== undefined && !/^[\p{L}\p{N}]/u.test(tail)) [level, end] = [node.depth, node];
    } else if (node.type === "list") {
      for (const item of node.children) {
        collect(item, true);
        if (level > 0) end = item;
      }
    } else collect(node, false);
  }

  const entries = passages.flatMap(({ words, line, last }) => {
    const entry = readLine(words, labels);
    return entry ? [{ entry: { ...entry, line }, last: Math.min(last, lastLine(tree)) }] : [];
  });
  return { entries, items: [...descendants(tree)].filter(isCheckbox).map(itemOf), end };
}

/** Reads the union of a work ledger's Clarified sections, and all of its checkboxes. */
export function parseClarified(text: string, labels: ClarifiedLabels = DEFAULT_LABELS): Clarified {
  return orPastLimit<Clarified>(
    () => {
      const { entries, items, end } = readLayout(text, labels);
      return { found: end !== undefined, entries: entries.map(({ entry }) => entry), items };
    },
    ({ message }) => ({ found: false, entries: [], items: [], unread: message }),
  );
}
