import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type * as z from "zod/mini";
import { nearestWord } from "./nearest-word.js";
import type { Parsed, Problem } from "./problem.js";

type Issue = z.core.$ZodIssue;
type Path = (string | number)[];

const SYNTAX: Record<string, [message: string, fix: string]> = {
  InvalidSymbol: ["This is not JSON.", 'Put keys and text in straight double quotes, as in "key": "text".'],
  PropertyNameExpected: ["A key is missing.", 'Write one in double quotes, as in "key": value.'],
  ValueExpected: ["A value is missing.", "Write text in double quotes, a number, true, false, [] or {}."],
  ColonExpected: ["A colon is missing.", "Put : between the key and its value."],
  CommaExpected: ["A comma is missing.", "Put , after the value before this one."],
  CloseBraceExpected: ["An object is not closed.", "Add the missing }."],
  CloseBracketExpected: ["A list is not closed.", "Add the missing ]."],
  EndOfFileExpected: ["There is text after the end of the JSON.", "Remove it, or the } that ends it too early."],
  UnexpectedEndOfComment: ["A comment is not closed.", "Add the missing */."],
  UnexpectedEndOfString: ["A string is not closed.", 'Add the missing " on this line.'],
  InvalidEscapeCharacter: ["A string has an unknown escape.", "Write a backslash as \\\\."],
};

/** Finding the line of a problem reads the file up to it. */
const MAX_PROBLEMS = 100;
const KEYS_ARE = "Unknown key. The keys are ";

const KINDS: Record<string, string> = {
  string: "text in double quotes",
  array: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
};

function positionOf(text: string, offset: number): Pick<Problem, "line" | "column"> {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function syntaxProblem(text: string, { error, offset }: ParseError): Problem {
  const at = positionOf(text, offset);
  if (/^(?:<{7}|={7}|>{7})/.test(text.slice(offset, offset + 7))) {
    return { ...at, message: "This is a merge conflict.", fix: "Keep one side and remove the markers." };
  }
  const [message, fix] = SYNTAX[printParseErrorCode(error)] ?? ["This is not valid JSON.", "Correct the value."];
  return { ...at, message, fix };
}

/** A repeated key silently drops the first value, which in a config is a rule that someone relies on. */
function plainValue(node: Node, repeated: Node[]): unknown {
  if (node.type === "array") return node.children?.map((child) => plainValue(child, repeated));
  if (node.type !== "object") return node.value;
  const entries = new Map<string, unknown>();
  for (const [key, value] of node.children?.map((property) => property.children ?? []) ?? []) {
    if (!key || !value) continue;
    if (entries.has(key.value) && !/^(?:\$|\/\/)/.test(key.value)) repeated.push(key);
    entries.set(key.value, plainValue(value, repeated));
  }
  return Object.fromEntries(entries);
}

function bound(origin: string, side: string, limit: number | bigint): string {
  const plural = limit === 1 ? "" : "s";
  if (origin === "string") return `text of ${side} ${limit} character${plural}`;
  return origin === "array" ? `a list of ${side} ${limit} item${plural}` : `${side} ${limit}`;
}

function expectation(issue: Issue): string | undefined {
  if (issue.code === "invalid_type") return KINDS[issue.expected] ?? issue.expected;
  if (issue.code === "invalid_value") return issue.values.map((value) => JSON.stringify(value)).join(" or ");
  if (issue.code === "invalid_union") {
    return [...new Set(issue.errors.flatMap(([first]) => (first && expectation(first)) ?? []))].join(" or ");
  }
  if (issue.code === "too_small")
    return bound(issue.origin, issue.inclusive === false ? "over" : "at least", issue.minimum);
  if (issue.code === "too_big")
    return bound(issue.origin, issue.inclusive === false ? "under" : "at most", issue.maximum);
  return undefined;
}

function schemaProblems(text: string, tree: Node, issue: Issue, above: Path = []): Problem[] {
  const path = [...above, ...(issue.path as Path)];
  const at = (place: Path): Pick<Problem, "line" | "column"> => {
    const node = findNodeAtLocation(tree, [...place]);
    if (!node) return at(place.slice(0, -1));
    return positionOf(text, (node.parent?.type === "property" ? node.parent : node).offset);
  };
  if (issue.code === "invalid_union") {
    // The alternative whose outer shape fits is the one that the author meant.
    const meant = issue.errors.find((errors) => errors.every((e) => e.path.length || e.code === "unrecognized_keys"));
    if (meant) return meant.slice(0, MAX_PROBLEMS).flatMap((inner) => schemaProblems(text, tree, inner, path));
  }
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.startsWith(KEYS_ARE) ? issue.message.slice(KEYS_ARE.length) : undefined;
    return issue.keys.slice(0, MAX_PROBLEMS).map((key) => {
      const near = nearestWord(key, known?.split(", ") ?? []);
      const fix = near ? `Did you mean "${near}"?` : `Remove it${known ? `; the keys here are ${known}` : ""}.`;
      return { ...at([...path, key]), message: `Unknown key ${JSON.stringify(key)}.`, fix };
    });
  }
  const name = path.map((step, i) => (typeof step === "number" ? `[${step}]` : i ? `.${step}` : step)).join("");
  const expected = expectation(issue);
  if (!expected) return [{ ...at(path), message: `${name ? `${name}: ` : ""}${issue.message}` }];
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return [{ ...at(path), message: `${name} is missing.`, fix: `Add it: ${expected}.` }];
  const found = text.slice(node.offset, node.offset + Math.min(node.length, 40)).replace(/\s+/g, " ");
  const near = issue.code === "invalid_value" && nearestWord(String(node.value), issue.values.map(String));
  const fix = near && near !== String(node.value) ? `Did you mean "${near}"?` : `It has to be ${expected}.`;
  return [{ ...at(path), message: `${name || "The file"} is ${found}.`, fix }];
}

/** Parameters for `z.strictObject`, so that `parseJson` can suggest the key that was meant. */
export function listingKeys(shape: object): { error: (issue: { code?: string }) => string | undefined } {
  return {
    error: (issue) => (issue.code === "unrecognized_keys" ? KEYS_ARE + Object.keys(shape).join(", ") : undefined),
  };
}

/** Parses JSON as people save it (a BOM, comments, trailing commas) and checks it. Each problem has its line. */
export function parseJson<T>(source: string, schema: z.ZodMiniType<T>, { lastKeyWins = false } = {}): Parsed<T> {
  const text = source.replace(/^\uFEFF/, "");
  const errors: ParseError[] = [];
  const repeated: Node[] = [];
  let tree: Node | undefined;
  let value: unknown;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
    value = tree && plainValue(tree, lastKeyWins ? [] : repeated);
  } catch {
    return { ok: false, problems: [{ line: 1, message: "The JSON is nested too deeply.", fix: "Flatten it." }] };
  }
  if (errors[0] && text.trim()) return { ok: false, problems: [syntaxProblem(text, errors[0])] };
  if (!tree) return { ok: false, problems: [{ line: 1, message: "The file is empty.", fix: "Write a JSON object." }] };
  const root = tree;
  const result = schema.safeParse(value);
  const problems = [
    ...repeated.slice(0, MAX_PROBLEMS).map((key) => ({
      ...positionOf(text, key.offset),
      message: `The key ${JSON.stringify(key.value)} is given twice.`,
      fix: "Merge the two.",
    })),
    ...(result.error?.issues.slice(0, MAX_PROBLEMS).flatMap((issue) => schemaProblems(text, root, issue)) ?? []),
  ];
  return result.success && !problems.length ? { ok: true, value: result.data } : { ok: false, problems };
}
