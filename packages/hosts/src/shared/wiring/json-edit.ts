// jsonc-parser's own `modify` reformats the lines around an edit. Here a removal undoes an append byte for byte.
import { createScanner, type JSONPath, type Node, parseTree } from "jsonc-parser";

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, from: number, to: number, piece = "") => text.slice(0, from) + piece + text.slice(to);
const beforeSpace = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;

/** Of a key that is given twice the last counts, as it does for `JSON.parse`. */
function childOf({ type, children = [] }: Node, step: string | number): Node | undefined {
  if (typeof step === "number") return type === "array" ? children[step] : undefined;
  return type === "object" ? children.findLast((pair) => pair.children?.[0]?.value === step)?.children?.[1] : undefined;
}

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return path.reduce<Node | undefined>((node, step) => node && childOf(node, step), tree);
}

function required(text: string, path: JSONPath): Node {
  const node = nodeAt(text, path);
  if (!node) throw new Error(`There is no JSON value at "${path.join(".")}".`);
  return node;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function endsInLineComment(text: string): boolean {
  const scanner = createScanner(text, false);
  while (scanner.getPosition() < text.length) scanner.scan();
  return text.startsWith("//", scanner.getTokenOffset());
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function styleOf(text: string) {
  const root = required(text, []);
  const first = root.children?.[0];
  const oneLine = first !== undefined && !text.slice(root.offset, endOf(root)).includes("\n");
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = (first && indentAt(text, first.offset)) || "  ";
  const render = (value: unknown, indent: string) =>
    oneLine ? JSON.stringify(value) : JSON.stringify(value, null, unit).replaceAll("\n", eol + indent);
  return { oneLine, eol, unit, render };
}

/** Adds `value` at the end of the list at `path`, or under `key` at the end of the object there. */
export function append(text: string, path: JSONPath, value: unknown, key?: string): string {
  const container = required(text, path);
  const { oneLine, eol, unit, render } = styleOf(text);
  const last = container.children?.at(-1);
  const outer = indentAt(text, container.offset);
  const ownLine = last && text.slice(container.offset, last.offset).includes("\n");
  const indent = ownLine ? indentAt(text, last.offset) : outer + unit;
  const name = key === undefined ? "" : `${JSON.stringify(key)}:${oneLine ? "" : " "}`;
  const item = (oneLine ? "" : eol + indent) + name + render(value, indent);
  const close = endOf(container) - 1;
  // After any comment, so that the comment stays with what it describes.
  const at = beforeSpace(text, close);
  const opensUp = !oneLine && at === container.offset + 1 && !text.slice(at, close).includes("\n");
  if (!last) return splice(text, at, at, opensUp ? item + eol + outer : item);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${item},`);
  return splice(splice(text, at, at, item), endOf(last), endOf(last), ",");
}

export function replace(text: string, path: JSONPath, value: unknown): string {
  const node = required(text, path);
  return splice(text, node.offset, endOf(node), styleOf(text).render(value, indentAt(text, node.offset)));
}

/** Takes the list item or property at `path` out, with its comma. Comments around it stay. */
export function remove(text: string, path: JSONPath): string {
  const value = required(text, path);
  const item = value.parent?.type === "property" ? value.parent : value;
  const siblings = item.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(item) - 1];
  const following = commaAfter(text, item);
  const rest = following === undefined ? text : splice(text, following, following + 1);
  const start = beforeSpace(rest, item.offset);
  // Without the line break, a `//` comment above would swallow what follows the item.
  const keepSpace = endsInLineComment(rest.slice(0, start)) && !/^[ \t]*\r?\n/.test(rest.slice(endOf(item)));
  const without = splice(rest, keepSpace ? item.offset : start, endOf(item));
  const leading = following === undefined && previous ? commaAfter(text, previous) : undefined;
  return leading === undefined ? without : splice(without, leading, leading + 1);
}

/** What stands between the brackets at `path`, where they hold no item. */
export function emptyInside(text: string, path: JSONPath): string | undefined {
  const node = nodeAt(text, path);
  return node?.children?.length === 0 ? text.slice(node.offset + 1, endOf(node) - 1) : undefined;
}

export function replaceInside(text: string, path: JSONPath, inside: string): string {
  const node = required(text, path);
  return splice(text, node.offset + 1, endOf(node) - 1, inside);
}
