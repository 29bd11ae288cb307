import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fromMarkdown } from "mdast-util-from-markdown";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];

/** Every node of a page, in the order of its text. */
export const nodesOf = (page: string) => flat(fromMarkdown(readFileSync(join(ROOT, page), "utf8")));

export const textOf = (node) =>
  flat(node)
    .map(({ value = "" }) => value)
    .join("");
