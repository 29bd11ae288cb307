const MARKDOWN = /\.(?:md|mdx|mdc|markdown)$/i;
const TEXT = /(?:\.(?:txt|text|rst|adoc|org|tex|log|feature|html?|xml)|(?:^|\/)[^./]+)$/i;
const JSON_LIKE = /\.(?:json[c5l]?|ndjson|ipynb|csv|tsv)$/i;
const YAML_LIKE = /\.(?:ya?ml|toml|ini|cfg|properties)$/i;
const HASH_COMMENTS =
  /(?:\.(?:py|rb|sh|bash|zsh|fish|pl|r|ex|exs|jl|ps1|tf|nix|mk|conf|env|graphql)|(?:^|\/)(?:\w+file|\.\w+))$/i;
const DASH_COMMENTS = /\.(?:sql|lua|hs|elm)$/i;
const WORKFLOW =
  /(?:^|\/)(?:\.(?:github|gitea|forgejo|circleci|buildkite)\/.*|\.gitlab-ci|action|[\w-]+-pipelines)\.ya?ml$/;
/** What a test says of "the user" is made up, in its comments and its data as in its strings. */
const TEST =
  /(?:^|\/)(?:(?:__)?(?:tests?|e2e|evals?|fixtures?|mocks|snapshots|test[-_]?data)(?:__)?\/|test_[^/]*$)|[._](?:test|spec)\.\w+$|\.(?:feature|snap|bats)$/i;
const FIXTURE = /(?:^|\/)(?:__)?(?:fixtures?|snapshots|test[-_]?data)(?:__)?\//i;
const SCRIPT_KEY = /^( *(?:- +)*)(?:run|(?:\w+_)?script|commands?|cmds?|shell|entrypoint|args) *[:=]/;

const DOUBLE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const SINGLE = String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*)*'`;
const LONG = String.raw`"""[^]*?"""|'''[^]*?'''|\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60`;
const tokens = (comment: string) => new RegExp(`(${comment})|${LONG}|${DOUBLE}|${SINGLE}`, "g");
const BLOCK_COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;
const SLASH_TOKENS = tokens(`//.*|${BLOCK_COMMENT}|<!--[^]*?(?:-->|$)`);
const HASH_TOKENS = tokens("#.*");
const DASH_TOKENS = tokens(`--.*|${BLOCK_COMMENT}`);
const JSON_STRINGS = new RegExp(DOUBLE, "g");
const YAML_STRINGS = /"""[\s\S]*?"""|"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^']*(?:''[^']*)*'/g;
const YAML_VALUES = new RegExp(
  String.raw`^([ \t]*(?:- +)*(?:(?:[\w.$/-]+|${DOUBLE})[ \t]*[:=][ \t]*)?)(${YAML_STRINGS.source}|[[{].*)`,
  "gm",
);

/** Stands where code was, so that no quotation or attribution reaches across it. */
export const BREAK = "\0";

const lineBreaks = (text: string) => text.replace(/[^\n]+/g, "");
const withoutMarks = (text: string) => text.replace(/["'“”„‘’‚«»‹›「」『』]/g, " ");

function contents(literal: string): string {
  const width = literal.startsWith('"""') ? 3 : 1;
  const inner = literal.slice(width, -width);
  const text = literal.startsWith("'")
    ? inner.replaceAll("''", "'")
    : inner.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, character = "") => {
        const decoded = code ? String.fromCharCode(Number.parseInt(code, 16)) : character.replace(/[nrt]/, " ");
        return decoded.replace("\n", " ");
      });
  return BREAK + text + BREAK;
}

function yamlProse(text: string): string {
  return text.replace(YAML_VALUES, (_, key: string, value: string) => key + value.replace(YAML_STRINGS, contents));
}

function withoutScripts(text: string): string {
  let depth: number | undefined;
  const lines = text.split("\n").map((line) => {
    const indent = line.search(/\S|$/);
    if (depth !== undefined && (!line.trim() || indent > depth || (indent === depth && line[indent] === "-")))
      return BREAK;
    depth = SCRIPT_KEY.exec(line)?.[1]?.length;
    return depth === undefined ? line : BREAK;
  });
  return lines.join("\n");
}

function withoutFences(text: string): string {
  if (!text.includes("```") && !text.includes("~~~")) return text;
  let open: string | undefined;
  const lines = text.split("\n").map((line) => {
    const [, fence, info = ""] = /^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?!.*`)|~{3,})(.*)/.exec(line) ?? [];
    if (!open && !fence) return line;
    if (!open) open = fence;
    else if (fence?.startsWith(open) && !info.trim()) open = undefined;
    return BREAK;
  });
  return lines.join("\n");
}

function documentProse(text: string): string {
  return withoutFences(text.replace(/^---\n[\s\S]*?\n---$/my, yamlProse))
    .replace(/^(?<=\n\n)(?: {4}|\t)(?![ \t]*(?:[-*+>]|\d+\.) ).*[=;({].*/gm, BREAK)
    .replace(/<(pre|code|script|style)\b[\s\S]*?(?:<\/\1>|\n\n)/g, (code) => BREAK + lineBreaks(code))
    .replace(/(?<!`)(`{1,3})(?!`)(?:[^\n]|\n(?!\n)){1,1000}?(?<!`)\1(?!`)/g, withoutMarks)
    .replace(/<\/?[a-z][\w-]*(?:\s+[\w:-]+=[^<>]*)?\/?>/g, lineBreaks)
    .replace(/\]\([^\s()]+ "[^"\n]*"\)/g, "]");
}

function comments(text: string, pattern: RegExp): string {
  let prose = "";
  let end = 0;
  for (const { 1: comment, index } of text.matchAll(pattern)) {
    if (!comment) continue;
    const code = text.slice(end, index);
    prose += (code.trim() && BREAK) + lineBreaks(code) + comment.replace(/^[ \t]*(?:\/[/*]+|[#*]+|--)/gm, " ");
    end = index + comment.length;
  }
  return prose.replace(/`[^`\n]+`/g, withoutMarks);
}

export const isDocument = (file: string) => /\.(?:txt|text|rst|adoc|org)$/i.test(file) || MARKDOWN.test(file);
export const isTestData = (file: string) => (isDocument(file) ? FIXTURE : TEST).test(file);
export const isMarkdown = (file: string) => MARKDOWN.test(file);

/** What a file says in words, on the same lines: a document less its code, the strings of data, or a program's comments. */
export function proseOf(file: string, source: string): string {
  const text = source.replaceAll("\r\n", "\n");
  if (JSON_LIKE.test(file)) return text.replace(JSON_STRINGS, contents);
  if (YAML_LIKE.test(file) && !WORKFLOW.test(file)) return yamlProse(withoutScripts(text));
  if (WORKFLOW.test(file)) return comments(withoutScripts(text), HASH_TOKENS);
  if (HASH_COMMENTS.test(file) || (text.startsWith("#!") && !/^#!.*\b(?:node|deno|bun)\b/.test(text)))
    return comments(text, HASH_TOKENS);
  if (MARKDOWN.test(file) || TEXT.test(file)) return documentProse(text);
  return comments(text, DASH_COMMENTS.test(file) ? DASH_TOKENS : SLASH_TOKENS);
}
