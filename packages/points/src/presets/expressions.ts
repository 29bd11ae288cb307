// The regular expressions of the starter points, each as the list of forms that it covers.
const anyOf = (...forms: RegExp[]) => forms.map((form) => form.source).join("|");

export const DROP = `(?i)${anyOf(
  /\bdrop\s+(?:table|column|schema|database|(?:materialized\s+)?view|type|index|constraint|sequence)\b/,
  /^drop\s+(?!default\b|not\s+null\b|identity\b|expression\b)\w/,
  /\balter\s+table\b.{1,500}\bdrop\s+(?!default\b|not\s+null\b|identity\b|expression\b)/,
  // Rails, Alembic, Django, knex, Sequelize, TypeORM, Laravel and Liquibase
  /\b(?:drop|remove)_?(?:(?:join_)?table|column|field|index|constraint|reference|schema|view)s?(?:_?if_?exists)?(?:[(:]|\s+[:"']|\s+\w+Name=)/,
  /\bDeleteModel\(|\bSchema::drop(?:IfExists)?\(|^t\.remove\b/,
)}`;

export const SKIP = anyOf(
  // JavaScript and TypeScript
  /(?:^\s*|=>\s?\{\s?|\);\s?)(?:await\s)?(?:it|test|describe|suite|context)(?:\.\w+){0,2}\.(?:skip|skipIf|fixme)\b/,
  /^\s*x(?:it|test|describe|context|specify)(?:[(.]|\s+["'A-Z])/,
  /^\s*(?:it|test|describe|context)\b.{1,300}[{,]\s?(?:skip:\s?(?:true|["'])|:skip\b)/,
  /^\s*(?:if\s?\(.{1,200}\)\s)?(?:return\s)?(?:this|t|ctx|context)\.skip\(/,
  // Python
  /^\s*(?:@|pytestmark\s?=\s?\[?)?(?:pytest\.mark\.|mark\.|pytest\.|unittest\.)(?:skip|xfail|expectedFailure)/,
  /^\s*(?:@skip(?:If|Unless)?\b|self\.skipTest\(|raise\s(?:unittest\.)?SkipTest\b)|\bmarks=pytest\.mark\.(?:skip|xfail)/,
  // Go, Rust, Ruby, Java
  /^\s*(?:t|b|f|tb|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  /^\s*(?:#\[[\w:]*test\]\s?)?#\[(?:ignore\b|cfg_attr\(.{1,200},\s?ignore\b)/,
  /^\s*(?:skip|pending)(?:[ (]["']|\s(?:if|unless)\s|$)/,
  /^\s*(?:@Test\s)?@(?:Disabled\w*|Ignore)\b|^\s*@Test\(.{0,200}enabled\s?=\s?false/,
);

/** What a formatter changes besides white space. */
export const PUNCTUATION = /["'`;,]/.source;

export const NOT_A_COMMENT = /^\s*[^\s#]/.source;

/** The versions of actions, tools, images and runners, with the comments and quotes that come and go around them. */
export const VERSIONS = `(?i)${anyOf(
  /@(?:[0-9a-f]{40}|sha256:[0-9a-f]{64}|v?\d+(?:\.(?:\d+|x)){0,2})(?![\w.-])/,
  /(?<=(?:version|toolchain|\b(?:node|python|go|ruby|java|rust)):)[ ["']{1,9}v?\d[\d.xv"', ]*\]?/,
  /(?<=(?:image|container): \S{1,200}:)v?\d[\d.]*/,
  /(?<=(?:ubuntu|macos|windows)-)\d[\d.]*/,
  /(?<=\w==)\d+\.[\d.]+/,
  /^\s*- ["']?\d+(?:\.(?:\d+|x)){0,2}["']?$/,
  /\s#[^"'#]*$|["']/,
)}`;
