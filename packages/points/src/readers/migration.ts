import { withoutRemade } from "./remade.js";
import { sqlStatements } from "./sql.js";
import { codeOf, languageOf, opened, tokensOf } from "./tokens.js";

/** The direction is a part of the name by itself, or a folder. */
const ROLLBACK_FILE =
  /(?:^|[/.]|\d[_-]+)(?:down|rollback|undo|revert)\.sql$|\d\.undo\.[^/]*$|(?:^|\/)(?:(?:down|revert|rollbacks?)\/[^/]+|U\d[\d._]*__[^/]*\.sql)$/i;
/** After other words it may be only the last of them, as in `drop_rollback` and `scale_down`. */
const ROLLBACK_SUFFIX =
  /(?<!(?:drop|remove|delete)[^/]*|scale|shut|count|drill|tear|break|wind|slim|trim|cool|lock)[_-](?:down|rollback)\.sql$/i;

const DOWN = String.raw`(?:[dD]own(?:grade\w*|[A-Z_\d]\w*)?|safeDown)`;
const MODIFIER = "(?:export|public|pub|protected|override|static|async|void|function|func|fn|def|const|let|var)";
const ROLLBACK_START = new RegExp(
  [
    String.raw`^(?:${MODIFIER} +)+(?:self\.)?${DOWN}\b`,
    String.raw`^(?:module\.)?exports\.down\b`,
    "^down *[(:=]",
    String.raw`^\w+\.down +(?:do\b|\{)|^down +do\b`,
    String.raw`^def +(?:backwards?|rollback)\(`,
    String.raw`^(?:-\s+)?rollback:|^<rollback\b`,
  ].join("|"),
);
const FORWARD_START = new RegExp(String.raw`^(?:${MODIFIER} +|exports\.)*up(?:grade)? *[(:=]`);

/** Django's `RunSQL` and `RunPython`, and Ecto's `execute`, take the way back as an argument. */
const VALUE = String.raw`(?:(?:[rf]?["'][\w ]*["']\s*)+|\[[^\]]*\]|\([^()]*\)|[\w.]+)`;
const REVERSE_ARGUMENT = new RegExp(
  String.raw`(?:\breverse_(?:sql|code)\s*=|\b(?:Run(?:SQL|Python)\(|(?<!\.)execute[ (])\s*${VALUE},(?!\s*\w+\s*=))\s*(${VALUE})`,
  "dg",
);

/** Lines without comments. A string that spans lines is joined, so that its indentation ends no block. */
function joined(language: string, text: string): string {
  const oneLine = (string: string) => string.replace(/(?<=\s)--\s.*/g, "").replace(/\s+/g, " ");
  return tokensOf(language, text)
    .map(({ kind, text }) =>
      kind === "comment" ? "" : kind === "string" && text.includes("\n") ? oneLine(text) : text,
    )
    .join("");
}

function codeStatements(language: string, text: string): string[] {
  let { code, bare } = codeOf(language, text);
  const reverses = new Set<string>();
  for (const { 1: value = "", indices } of /^(?:py|exs)$/.test(language) ? bare.matchAll(REVERSE_ARGUMENT) : []) {
    const [from = 0, to = 0] = indices?.[1] ?? [];
    reverses.add(value);
    if (!/^[\w.]+$/.test(value)) code = code.slice(0, from) + " ".repeat(to - from) + code.slice(to);
  }
  const statements: string[] = [];
  let rollback: { indent: number; open: number } | undefined;
  for (const line of joined(language, code).split("\n")) {
    const statement = line.trim();
    const indent = line.search(/\S/);
    if (!statement || /^--\s/.test(statement)) continue;
    const continues = rollback && (rollback.open > 0 || indent > rollback.indent || statement.startsWith("{"));
    if (!continues || FORWARD_START.test(statement)) {
      const defined = /^(?:def +|(?=\w+ *=))(\w+)/.exec(statement)?.[1] ?? "";
      rollback =
        ROLLBACK_START.test(statement) || (indent === 0 && reverses.has(defined) && !isRunForward(defined, bare))
          ? { indent, open: 0 }
          : undefined;
    }
    if (rollback) rollback.open += opened(codeOf(language, statement).bare);
    else statements.push(statement.replace(/\s+/g, " "));
  }
  return statements;
}

const isRunForward = (name: string, bare: string) =>
  new RegExp(String.raw`(?:Run(?:SQL|Python)\(|\b(?:sql|code)\s*=)\s*${name}\b`).test(bare);

/** What a migration does on the way forward: statements of SQL, or lines of code. */
export function readMigration(file: string, text: string): string[] {
  if (ROLLBACK_FILE.test(file) || ROLLBACK_SUFFIX.test(file)) return [];
  const language = languageOf(file);
  return withoutRemade(/^(?:sql|cql|ddl)$/.test(language) ? sqlStatements(text) : codeStatements(language, text));
}
