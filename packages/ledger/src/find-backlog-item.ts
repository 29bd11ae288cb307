import type { Nodes } from "mdast";
import { plainText } from "./cell-text.js";
import { descendants, firstLine, readDocument } from "./document.js";

/** The nodes that hold each item's own words. A nested list's items are items in their own right. */
function items(node: Nodes): { line: number; parts: Nodes[] }[] {
  if (node.type === "heading") return [{ line: firstLine(node), parts: [node] }];
  if (node.type === "table")
    return node.children.slice(1).map((row) => ({ line: firstLine(row), parts: row.children }));
  if (node.type !== "listItem") return [];
  return [{ line: firstLine(node), parts: node.children.filter((child) => child.type === "paragraph") }];
}

function itemText(node: Nodes, withUrls: boolean): string {
  return plainText(node, (each) => {
    // A struck-out item is done, but it is there.
    if (each.type === "delete") return each.children.map((child) => itemText(child, withUrls)).join(" ");
    return withUrls && each.type === "link" ? ` ${each.url} ` : undefined;
  });
}

function wholeId(pattern: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}][-._]?)${pattern}(?![-._]?[\\p{L}\\p{N}])`, "iu");
}

/** Finds the table row, list item or heading that carries an id. */
export function findBacklogItem(text: string, reference: string): { line: number } | undefined {
  // A ledger's link to the backlog reads "BL-7 (backlog.md#bl-7)".
  const id = reference.trim().replace(/ \([^()]*\)$/, "");
  if (!/[\p{L}\p{N}]/u.test(id)) return undefined;
  const pattern = wholeId(id.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const family = /^(?:\p{L}+-|#)/u.exec(id)?.[0];
  const anyOfFamily = family && new RegExp(`(?<=^\\[?|\\| )${family}${/\d$/.test(id) ? "\\d" : "\\S"}`, "iu");

  for (const { line, parts } of [...descendants(readDocument(text, "backlog").tree)].flatMap(items)) {
    const words = parts.map((part) => itemText(part, id.includes("://"))).join(" | ");
    const at = words.search(pattern);
    const ownId = anyOfFamily ? words.search(anyOfFamily) : -1;
    // "BL-8: blocked by BL-7" is item BL-8, and only mentions BL-7.
    if (at >= 0 && (ownId < 0 || ownId >= at)) return { line };
  }
  return undefined;
}
