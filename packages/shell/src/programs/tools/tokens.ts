// Just enough of four languages to tell code from strings and comments.

export type Language = "python" | "javascript" | "ruby" | "php";

export interface Token {
  /** Empty for a string or a regular expression. */
  text: string;
  /** The value of a string that holds nothing computed. */
  literal?: string | undefined;
}

const NAME = /[\w$]+/y;
const OPERATOR = /[=!<>+\-*/.|&]=+|=>|->|::|[\s\S]/y;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;
const HEREDOC = /<<[<~-]?(['"]?)([A-Z_]+)\1/y;
const COMMENT: Record<Language, RegExp> = {
  python: /#.*/y,
  ruby: /#.*/y,
  javascript: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y,
  php: /(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)/y,
};
const QUOTE: Record<Language, RegExp> = {
  python: /([rRbBfFuU]{0,2})("""|'''|["'])/y,
  ruby: /()(["'`])/y,
  javascript: /()(["'`])/y,
  php: /()(["'`])/y,
};

export function tokenize(source: string, language: Language): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at = pattern.lastIndex;
    return match;
  };
  while (at < source.length) {
    if (take(/[ \t\r]+|\\\n/y) || take(COMMENT[language])) continue;
    const quote = take(QUOTE[language]);
    if (quote) {
      const [, prefix = "", mark = ""] = quote;
      const start = at;
      while (at < source.length && !source.startsWith(mark, at)) at += source[at] === "\\" ? 2 : 1;
      const body = source.slice(start, at);
      at += mark.length;
      tokens.push({ text: "", literal: isPlain(body, prefix, mark, language) ? body : undefined });
      continue;
    }
    const heredoc = (language === "ruby" || language === "php") && take(HEREDOC);
    if (heredoc) {
      const rest = take(/.*/y)?.[0] ?? "";
      if (!take(new RegExp(`[\\s\\S]*?\\n[ \\t]*${heredoc[2]}\\b`, "y"))) at = source.length;
      tokens.push({ text: "" }, ...tokenize(rest.replaceAll("<<", ""), language));
      continue;
    }
    const expectsValue = /^([(,=:[!&|?;{~\n]|return)$/.test(tokens.at(-1)?.text ?? ";");
    if (expectsValue && (language === "javascript" || language === "ruby") && take(REGEX)) tokens.push({ text: "" });
    else tokens.push({ text: (take(NAME) ?? take(OPERATOR))?.[0] ?? "" });
  }
  return tokens;
}

function isPlain(body: string, prefix: string, mark: string, language: Language): boolean {
  if (body.includes("\\")) return false;
  if (language === "python") return !/f/i.test(prefix) || !body.includes("{");
  if (language === "javascript") return mark !== "`" || !body.includes("${");
  return mark === "'" || (mark === '"' && !body.includes(language === "ruby" ? "#{" : "$"));
}
