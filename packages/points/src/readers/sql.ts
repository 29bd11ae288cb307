import { type Token, tokensOf } from "./tokens.js";

/** The markers of goose, sql-migrate, dbmate, Play, MyBatis and tern. */
const MARKER =
  /^(?:--|#)[\s-]*(?:\+goose\s+|\+?migrate[\s:]+|!|\/\/\s*@|create above \/ (?=drop below))(up|down|undo|drop)s?\b/i;
/** A comment that says nothing but the direction. */
const HEADING = /^\W*(?:migration\W+)?(up|down|rollback)(?:\W+(?:migration|script|section))?(?:\s*\(\w+\))?\W*$/i;
/** A statement whose quoted text is run. In any other it is data. */
const RUNS =
  /^\s*(?:do\b|prepare\b|(?:set|select|declare)\s+@)|\b(?:exec|execute|sp_executesql)\b(?!\s+(?:function|procedure|on)\b)|:=/i;

/** Nothing says whether a backslash escapes a quote, so the reading with fewer implausible strings is taken. */
function sqlTokens(text: string): Token[] {
  const standard = tokensOf("sql", text);
  if (!/\\['"]/.test(text)) return standard;
  const faults = (tokens: Token[]) =>
    tokens.filter(
      ({ kind, text }, at) =>
        kind === "string" && (/^['"](?:.*;\s*\n|$)|[^'"`$]$/s.test(text) || /^\w/.test(tokens[at + 1]?.text ?? "")),
    ).length;
  const escaping = tokensOf("mysql", text);
  return faults(escaping) < faults(standard) ? escaping : standard;
}

/** The statements outside rollback sections, without comments and data. */
export function sqlStatements(text: string): string[] {
  const statements: string[] = [];
  let current = "";
  let forward = true;
  let hasUp = false;
  function add(pieces: string[]) {
    for (const [at, piece] of pieces.entries()) {
      if (at > 0 && current.trim()) statements.push(current.replace(/\s+/g, " ").trim());
      current = at > 0 ? piece : current + piece;
    }
  }
  for (const { kind, text: token } of sqlTokens(text)) {
    if (kind === "comment") {
      const heading = HEADING.exec(token.slice(0, 200))?.[1]?.toLowerCase();
      // At the top of a file, such a word only opens a note on how to go back.
      const isSection: boolean = heading === "up" || hasUp || (heading === "down" && statements.length > 0);
      const section: string | undefined = MARKER.exec(token)?.[1]?.toLowerCase() ?? (isSection ? heading : undefined);
      add(section ? ["", ""] : [" "]);
      if (section) forward = section === "up";
      hasUp ||= section === "up";
    } else if (!forward) continue;
    else if (kind === "code") add(token.split(/;|^[ \t]*GO[ \t]*$/im));
    else if (/^["`]/.test(token) && !RUNS.test(current.slice(-300))) add([/\s/.test(token) ? '""' : token]);
    else if (RUNS.test(current.slice(-300)) || (token.startsWith("$") && /\bas\s*$/i.test(current.slice(-40)))) {
      const quote = /^(?:\$\w*\$|[eE]?.)/.exec(token)?.[0] ?? "";
      const body = token.slice(quote.length, quote.startsWith("$") ? -quote.length : -1);
      add(sqlStatements(quote.endsWith("'") ? body.replaceAll("''", "'") : body).map((one) => ` ${one} `));
    } else add(["''"]);
  }
  add(["", ""]);
  return statements;
}
