const ROLLBACK_FILE =
  /(?:^|[/._-])(?:down|rollback|undo)\.sql$|(?:^|\/)(?:(?:down|revert|rollbacks?)\/[^/]+|U\d[\d._]*__[^/]*\.sql)$/i;
const SECTION = /^(?:--|#)\s*(?:\+goose\s+|\+migrate\s+|migrate:|!|\/\/\s*@)(up|down|undo)s?\b/i;
const TERN_DIVIDER = "---- create above / drop below ----";
const SQL_TOKEN = /--.*|(?<=^[ \t]{0,8})#.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|'[^']*'|"[^"]*"|;|[^-#/'";]+|[\s\S]/gm;

// Each string can be matched in one way only, or a run of them would backtrack exponentially.
const quoted = (q: string) =>
  String.raw`${q}{3}[^${q}]*(?:${q}(?!${q}{2})[^${q}]*)*${q}{3}|${q}(?!${q}{2})(?:\\.|[^${q}\\\n])*${q}`;
const STRING = String.raw`${quoted('"')}|${quoted("'")}|\x60[^\x60]*\x60`;
const HASH_TOKEN = new RegExp(`${STRING}|#.*`, "g");
const SLASH_TOKEN = new RegExp(String.raw`${STRING}|//.*|/\*[\s\S]*?(?:\*/|$)`, "g");

const DOWN = String.raw`(?:[dD]own(?:grade\w*|[A-Z_\d]\w*)?|safeDown)`;
const MODIFIER = "(?:export|public|pub|protected|override|static|async|void|function|func|fn|def|const|let|var)";
const ROLLBACK_START = new RegExp(
  [
    String.raw`^(?:${MODIFIER} +)+(?:self\.)?${DOWN}\b`,
    String.raw`^(?:module\.)?exports\.down\b`,
    "^down *[(:=]",
    String.raw`^\w+\.down +(?:do\b|\{)|^down +do\b`,
    String.raw`^def +(?:backwards?|reverse|rollback|revert)\w*\(`,
    String.raw`^(?:-\s+)?rollback:|^<rollback\b`,
  ].join("|"),
);
const FORWARD_START = new RegExp(String.raw`^(?:${MODIFIER} +|exports\.)*up(?:grade)? *[(:=]`);

const tidy = (statements: string[]) => statements.map((one) => one.replace(/\s+/g, " ").trim()).filter(Boolean);

function sqlStatements(text: string): string[] {
  const statements: string[] = [];
  let current = "";
  let forward = true;
  for (const [token] of text.matchAll(SQL_TOKEN)) {
    const section = token.startsWith(TERN_DIVIDER) ? "down" : SECTION.exec(token.replace(/^# -+/, "#"))?.[1];
    if (section || token === ";") {
      statements.push(current);
      current = "";
      if (section) forward = section.toLowerCase() === "up";
    } else if (forward) {
      // Quoted text is data, unless it is about to be run.
      const isData = token.startsWith("'") && !/\bexec(?:ute)?\b/i.test(current.slice(-40));
      current += /^(?:--|#|\/\*)/.test(token) ? " " : isData ? "''" : token;
    }
  }
  return tidy([...statements, current]);
}

const count = (line: string, characters: RegExp) => line.match(characters)?.length ?? 0;

/** Lines without comments. A string that spans lines is joined, so that its indentation ends no block. */
function codeLines(file: string, text: string): string[] {
  const source = /\.xml$/i.test(file) ? text.replace(/<!--[\s\S]*?(?:-->|$)/g, "") : text;
  return source
    .replace(/\.(?:py|rb|exs?|ya?ml)$/i.test(file) ? HASH_TOKEN : SLASH_TOKEN, (token, at: number) => {
      const isDocstring =
        /^(?:"""|''')/.test(token) && /(?:^|:\s*\n|^\s*\n)\s*$/.test(source.slice(Math.max(0, at - 40), at));
      if (isDocstring || /^[#/]/.test(token)) return "";
      return token.includes("\n") ? token.replace(/(?<=\s)--\s.*/g, "").replace(/\s+/g, " ") : token;
    })
    .split(/\r?\n/);
}

function codeStatements(file: string, text: string): string[] {
  const statements: string[] = [];
  let rollback: { indent: number; open: number } | undefined;
  for (const line of codeLines(file, text)) {
    const code = line.trim();
    const indent = line.search(/\S/);
    if (!code || /^--\s/.test(code)) continue;
    const continues = rollback && (rollback.open > 0 || indent > rollback.indent || code.startsWith("{"));
    if (!continues || FORWARD_START.test(code)) rollback = ROLLBACK_START.test(code) ? { indent, open: 0 } : undefined;
    const bare = code.replace(HASH_TOKEN, "");
    if (rollback) rollback.open += count(bare, /[({[]/g) - count(bare, /[)}\]]/g);
    else statements.push(code);
  }
  return tidy(statements);
}

/** Django's `RunSQL(forward, reverse)` takes the way back as an argument. */
function withoutReverseSql(text: string): string {
  const sql = String.raw`(?:[rf]?(?:${STRING})\s*)+`;
  const value = String.raw`(?:${sql}|\[[^\]]*\])`;
  return text.replace(
    new RegExp(String.raw`\breverse_sql\s*=\s*\(?\s*${value}|(RunSQL\(\s*${value}),\s*${value}`, "g"),
    "$1",
  );
}

/** What a migration does on the way forward: statements of SQL, or lines of code. */
export function readMigration(file: string, text: string): string[] {
  if (ROLLBACK_FILE.test(file)) return [];
  if (/\.(?:sql|cql|ddl)$/i.test(file)) return sqlStatements(text);
  return codeStatements(file, file.endsWith(".py") ? withoutReverseSql(text) : text);
}
