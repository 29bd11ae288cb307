// Tells comments and strings from code. A form that spans lines may end with the text, so that none backtracks.
export interface Token {
  kind: "code" | "comment" | "string";
  text: string;
}

interface Syntax {
  comments: RegExp[];
  strings: RegExp[];
}

const SLASHES = [/\/\/.*/, /\/\*[\s\S]*?(?:\*\/|$)/];
const HASH = /#.*/;
const ONE_LINE = [/(?<!\\)"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"/, /(?<!\\)'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/];
const DOUBLE = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const SINGLE = /'[^'\\]*(?:(?:\\[\s\S]|'')[^'\\]*)*'?/;
const TRIPLE = [/"""(?:[^"\\]+|\\[\s\S]|"(?!""))*"{0,3}/, /'''(?:[^'\\]+|\\[\s\S]|'(?!''))*'{0,3}/];
const BACKTICKS = /`[^`]*`?/;
const TEMPLATE = /`(?:[^`\\$]+|\\[\s\S]|\$\{(?:[^{}]|\{[^{}]*\}){0,999}\}|\$)*`?/;
const PATTERN =
  /\/(?<=(?:[(,=:[!&|?{;~]|=>|\breturn|\bmatch)\s{0,40}\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,99}\]){1,999}\//;
const HEREDOC = /<<[~<-]?(?<mark>["']?)(?<tag>[A-Z][A-Z_\d]*)\k<mark>(?=[.,;)\r\n])[\s\S]*?(?:\n[ \t]*\k<tag>\b|$)/;
const DOCSTRING = /(?="""|''')(?<=(?:^|:[ \t]*\r?\n|(?:^|\n)#.*\n)\s*[ru]?)(?<doc>"""|''')[\s\S]*?(?:\k<doc>|$)/;

const SQL_COMMENTS = [
  /--.*/,
  /\/\*(?!!)[\s\S]*?(?:\*\/|$)/,
  /#(?![>#]|-\s*')(?<![\w#.]#)(?:(?!\w)|(?<=(?:^|[\n;,])[ \t]*#)).*/,
];
const SQL_QUOTES = [
  /(?<![\w$])(?<tag>\$(?:[A-Za-z_]\w*)?\$)(?<!(?:DELIMITER|delimiter|END|end|;)\s*\$\$)[\s\S]*?\k<tag>/,
  BACKTICKS,
];

/** By extension. The last is for the rest of C's family. */
const SYNTAXES: [RegExp, Syntax][] = [
  [
    /^(?:sql|cql|ddl)$/,
    {
      comments: SQL_COMMENTS,
      strings: [...SQL_QUOTES, new RegExp(`\\b[eE]${SINGLE.source}`), /'[^']*(?:''[^']*)*'?/, /"[^"]*"?/],
    },
  ],
  [/^mysql$/, { comments: SQL_COMMENTS, strings: [...SQL_QUOTES, SINGLE, DOUBLE] }],
  [/^[cm]?[jt]sx?$/, { comments: SLASHES, strings: [...ONE_LINE, TEMPLATE, PATTERN] }],
  [/^py$/, { comments: [HASH, DOCSTRING], strings: [...TRIPLE, ...ONE_LINE] }],
  [/^(?:rb|gemspec)$/, { comments: [HASH, /\n=begin[\s\S]*?(?:\n=end|$)/], strings: [HEREDOC, ...ONE_LINE, PATTERN] }],
  [/^exs?$/, { comments: [HASH, /@\w*doc\s+(?:~S)?"""[\s\S]*?(?:"""|$)/], strings: [...TRIPLE, DOUBLE] }],
  [/^ya?ml$/, { comments: [/(?<!\S)#.*/], strings: ONE_LINE }],
  [/^xml$/, { comments: [/<!--[\s\S]*?(?:-->|$)/], strings: [/"[^"<\n]*"/] }],
  [/^php$/, { comments: [...SLASHES, /#(?!\[).*/], strings: [HEREDOC, DOUBLE, SINGLE] }],
  [/^rs$/, { comments: SLASHES, strings: [/\b[bc]?r(?<tag>#*)"[\s\S]*?(?:"\k<tag>|$)/, DOUBLE, /'(?:\\.|[^\\\n])'/] }],
  [/^go$/, { comments: SLASHES, strings: [...ONE_LINE, BACKTICKS] }],
  [/^/, { comments: SLASHES, strings: [/"""[\s\S]*?(?:"""|$)/, /@\$?"[^"]*(?:""[^"]*)*"?/, ...ONE_LINE, /`[^`\n]*`/] }],
];

export const languageOf = (file: string) => file.slice(file.lastIndexOf(".") + 1).toLowerCase();

const compiled = new Map<string, RegExp>();

function expressionFor(language: string): RegExp {
  const { comments = [], strings = [] } = SYNTAXES.find(([names]) => names.test(language))?.[1] ?? {};
  const either = (forms: RegExp[]) => forms.map(({ source }) => source).join("|");
  const expression = compiled.get(language) ?? new RegExp(`(?<comment>${either(comments)})|${either(strings)}`, "g");
  compiled.set(language, expression);
  return expression;
}

/** The whole text, in order. `language` is a file's extension, or `mysql` for SQL in which a backslash escapes. */
export function tokensOf(language: string, text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: found, index, groups } of text.matchAll(expressionFor(language))) {
    tokens.push(
      { kind: "code", text: text.slice(end, index) },
      { kind: groups?.comment ? "comment" : "string", text: found },
    );
    end = index + found.length;
  }
  return [...tokens, { kind: "code", text: text.slice(end) }];
}

const blank = (text: string) => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

/** The text without comments, and `bare`, with no string of more than a word either. Every place stays where it was. */
export function codeOf(language: string, text: string): { code: string; bare: string } {
  let [code, bare] = ["", ""];
  for (const token of tokensOf(language, text)) {
    const kept = token.kind === "comment" ? blank(token.text) : token.text;
    code += kept;
    bare +=
      token.kind !== "string" || /^["']\w*["']$/.test(kept)
        ? kept
        : `"${" ".repeat(kept.length)}`.slice(0, kept.length - 1).concat('"');
  }
  return { code, bare };
}

/** How many more brackets `bare` code opens than it closes. */
export const opened = (bare: string) => bare.split(/[({[]/).length - bare.split(/[)}\]]/).length;
