// What holds no data and is made again further on has only been changed, and what the migration itself made was scratch.
import { opened } from "./tokens.js";

const KINDS = "index|constraint|view|trigger|function|procedure|policy|key";
const NAME = String.raw`[\w$#."\x60[\]\\]+`;
const SQL_DROP = new RegExp(
  String.raw`\bdrop\s+(?:materialized\s+|foreign\s+|temporary\s+)?(${KINDS}|table)\s+(?:concurrently\s+)?(?:if\s+exists\s+)?(${NAME})(?!${NAME}|\s*,\s*(?!\s|add\b|drop\b))`,
  "gi",
);
const SQL_MADE = new RegExp(
  String.raw`\b(?:create|add)\s+(?:\w+\s+){0,3}?(${KINDS}|table)\s+(?:concurrently\s+)?(?:if\s+not\s+exists\s+)?(${NAME})`,
  "gi",
);
const RENAMED = new RegExp(String.raw`\bto\s+(${NAME})`, "gi");
const CALL =
  /(?:\b(?:drop|remove|create|add)(?:\w*[ (]+)?|\.(?=index|unique))\w*?(?:index|unique\b|constraint|foreign_?key)(?=\w*(?:\(| :))/i;

const plain = (name: string) => name.replace(/^.*\.|["`[\]\\]/g, "").toLowerCase();

/** A framework's call that drops or makes an index or a constraint, with its quoted words and symbols. */
function callAt(statement: string, at: number, statements: string[]) {
  if (!/\b(?:drop|remove|create|add)\w*(?:\($|[ (]?\w*(?:index|constraint|key))|\.(?:index|unique)\(/i.test(statement))
    return undefined;
  let text = statement;
  for (const line of statements.slice(at + 1, at + 20)) if (opened(text) > 0) text += line;
  const call = CALL.exec(text)?.[0];
  const names: string[] = text.match(/(?<=["'`]|[ ([]:)\w+/g) ?? [];
  return call ? { drops: /^(?:drop|remove)/i.test(call), isIndex: /(?:index|unique)$/i.test(call), names } : undefined;
}

/** The statements, less each drop that loses nothing. */
export function withoutRemade(statements: string[]): string[] {
  const made = new Map<string, number[]>();
  const keyOf = (kind: string, name: string) => `${/^table$/i.test(kind)} ${plain(name)}`;
  const calls = statements.map(callAt);
  for (const [at, statement] of statements.entries()) {
    for (const [, kind = "", name = ""] of statement.matchAll(SQL_MADE)) {
      // `IF NOT EXISTS` may have found a table that was there before.
      if (/^table$/i.test(kind) && /\bif\s+not\s+exists\b/i.test(statement) && !/\btemp/i.test(statement)) continue;
      made.set(keyOf(kind, name), [made.get(keyOf(kind, name))?.[0] ?? at, at]);
    }
    for (const [, name = ""] of statement.matchAll(RENAMED)) made.delete(keyOf("table", name));
  }
  return statements.flatMap((statement, at) => {
    const call = calls[at];
    // After its name and its table, a constraint is given a type that the making call does not repeat.
    const remakes = (later: typeof call) =>
      later?.drops === false &&
      later.isIndex === call?.isIndex &&
      call.names.slice(0, call.isIndex ? undefined : 2).every((name) => later.names.includes(name));
    if (call?.drops && call.names.length && calls.slice(at).some(remakes)) return [];
    const rest = statement.replace(SQL_DROP, (drop, kind: string, name: string, from: number) => {
      const [first = Number.POSITIVE_INFINITY, last = -1] = made.get(keyOf(kind, name)) ?? [];
      const after = statement.slice(from + drop.length);
      if (/^table$/i.test(kind)) return first < at || name.startsWith("#") ? "" : drop;
      const isRemade = last > at || (last === at && after.search(SQL_MADE) >= 0);
      return isRemade && !/^(?:\([^)]*\))?\s*cascade\b/i.test(after) ? "" : drop;
    });
    return rest.trim() || [];
  });
}
