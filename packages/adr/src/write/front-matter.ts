import { isMap, isNode, isScalar, isSeq, parseDocument, stringify, type YAMLMap } from "yaml";

export type Value = string | (string | object)[] | { [key: string]: Value };

const BLOCK = /^(\uFEFF?\s*?---[ \t]*\r?\n)((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;

export const lineEnding = (text: string) => /\r?\n/.exec(text)?.[0] ?? "\n";

export const splice = (text: string, start: number, end: number, put: string) =>
  text.slice(0, start) + put + text.slice(end);

/** Where the body starts: 0 without front matter. */
export const bodyStart = (text: string) => BLOCK.exec(text)?.[0].length ?? 0;

/** Dates aside, whatever some YAML reader could take for syntax, a number or a boolean is quoted. */
function inline(value: Value): string {
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
  if (typeof value !== "string") {
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${key}: ${inline(item)}`)
      .join(", ")} }`;
  }
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return value;
  const plain =
    /^\p{L}[\p{L}\p{N} ./-]*$/u.test(value) && stringify(value, { version: "1.1", lineWidth: 0 }) === `${value}\n`;
  return plain ? value : JSON.stringify(value);
}

function itemLines(item: string | object): string[] {
  if (typeof item === "string") return [`- ${JSON.stringify(item)}`];
  return Object.entries(item).map(
    ([key, value], at) => `${at ? " " : "-"} ${key}: ${key === "type" ? inline(value) : JSON.stringify(value)}`,
  );
}

function entryLines(key: string, value: Value): string[] {
  if (Array.isArray(value) && typeof value[0] === "object")
    return [`${key}:`, ...value.flatMap(itemLines).map((line) => `  ${line}`)];
  if (typeof value === "string" || Array.isArray(value)) return [`${key}: ${inline(value)}`];
  return [
    `${key}:`,
    ...Object.entries(value).flatMap(([name, item]) => entryLines(name, item).map((line) => `  ${line}`)),
  ];
}

const nested = (keys: string[], value: Value) => keys.reduceRight<Value>((inner, key) => ({ [key]: inner }), value);
const lineStart = (text: string, at: number) => text.lastIndexOf("\n", at - 1) + 1;
const indentAt = (text: string, at: number) => " ".repeat(at - lineStart(text, at));
const nextLine = (text: string, end: number) => text.indexOf("\n", end - 1) + 1 || text.length;

function intoFlow(yaml: string, start: number, isEmpty: boolean, last: unknown, item: string): string {
  const at = isNode(last) && last.range ? last.range[1] : start + 1;
  return splice(yaml, at, at, isEmpty ? item : at === start + 1 ? `${item}, ` : `, ${item}`);
}

function addEntry(yaml: string, map: YAMLMap | undefined, key: string, value: Value, eol: string): string {
  const [start = 0, end = yaml.length] = map?.range ?? [];
  if (map?.flow) return intoFlow(yaml, start, !map.items.length, map.items.at(-1)?.value, `${key}: ${inline(value)}`);
  const indent = map ? indentAt(yaml, start) : "";
  const at = map ? nextLine(yaml, end) : yaml.length;
  return splice(
    yaml,
    at,
    at,
    entryLines(key, value)
      .map((line) => indent + line + eol)
      .join(""),
  );
}

function put(yaml: string, map: YAMLMap | undefined, [key = "", ...rest]: string[], value: Value, eol: string): string {
  const node = map?.get(key, true) as unknown;
  if (!isNode(node) || !node.range) return addEntry(yaml, map, key, nested(rest, value), eol);
  if (rest.length && isMap(node)) return put(yaml, node, rest, value, eol);
  const [start, end] = node.range;
  if (Array.isArray(value) && isSeq(node)) {
    const items = value.map((item) => JSON.stringify(item));
    if (node.flow) return intoFlow(yaml, start, !node.items.length, node.items.at(-1), items.join(", "));
    const at = nextLine(yaml, end);
    return splice(
      yaml,
      at,
      at,
      value
        .flatMap(itemLines)
        .map((line) => indentAt(yaml, start) + line + eol)
        .join(""),
    );
  }
  const written = yaml.slice(start, end).trimEnd();
  const earlier = Array.isArray(value) && isScalar(node) && node.value ? [node.source ?? String(node.value)] : [];
  const whole = nested(rest, Array.isArray(value) ? [...earlier, ...value] : value);
  const quote = /^["']/.exec(written)?.[0];
  const keepsQuote = quote && typeof whole === "string" && !/["'\\]/.test(whole);
  const text = keepsQuote ? quote + whole + quote : inline(whole);
  const padded = `${yaml[start - 1] === ":" ? " " : ""}${text}${yaml[start] === "#" ? " " : ""}`;
  return splice(yaml, start, start + written.length, padded);
}

/** Sets a dotted key, or adds to it when `value` is a list, and leaves every other byte. Opens front matter if there is none. */
export function putField(text: string, key: string, value: Value): string {
  if (text.includes("\r") && !text.includes("\n"))
    return putField(text.replaceAll("\r", "\n"), key, value).replaceAll("\n", "\r");
  const eol = lineEnding(text);
  const [, opening, yaml = ""] = BLOCK.exec(text) ?? [];
  if (opening === undefined) {
    const at = text.startsWith("\uFEFF") ? 1 : 0;
    return putField(splice(text, at, at, `---${eol}---${eol}${eol}`), key, value);
  }
  const { contents } = parseDocument(yaml);
  const edited = put(yaml, isMap(contents) ? contents : undefined, key.split("."), value, eol);
  return splice(text, opening.length, opening.length + yaml.length, edited);
}
