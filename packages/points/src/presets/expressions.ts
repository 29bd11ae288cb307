// The regular expressions of the starter points, each as the list of forms that it covers.
const anyOf = (...forms: RegExp[]) => forms.map((form) => form.source).join("|");

export const DROP = `(?i)${anyOf(
  /\bdrop\s+(?:table|column|schema|database|(?:materialized\s+)?view|type|index|constraint|sequence)\b/,
  /^drop\s+(?!default\b|not\s+null\b|identity\b|expression\b)\w/,
  /\balter\s+table\b.{1,500}\bdrop\s+(?!default\b|not\s+null\b|identity\b|expression\b)/,
  // Rails, Alembic, Django, knex, Sequelize, TypeORM, Laravel and Liquibase
  /\b(?:drop|remove)_?(?:(?:join_)?table|column|field|index|constraint|reference|schema|view)s?(?:_?if_?exists)?(?:[(:]|\s+[:"']|\s+\w+Name=)/,
  /\bDeleteModel\(|\bSchema::drop(?:IfExists)?\(|^t\.remove\b/,
  /\b(?:drop|remove)_?(?:foreign_?key|check_?constraint|belongs_to|timestamps|soft_?deletes|enum|type|sequence)\b/,
  // Ecto
  /^drop(?:_if_exists)?[ (]+\w+\(|^remove(?:_if_exists)?[ (]+:|^(?:drop|remove)(?:_if_exists)?\($/,
  // MongoDB
  /\bdrop_?(?:collection|database|indexes)\(|\.drop\((?:[){]|ctx\b|context\.)|\{ ?["']?drop(?:Database|Indexes)?["']?: ?["'1]/,
)}`;

/** What a formatter changes besides white space. */
export const PUNCTUATION = /["'`;,]/.source;

/** That, and the body of a test whose skip is on the same line. */
export const SKIPPED_BODY = anyOf(/,\s*(?:async\b|function\b|\([^()]*\)\s*=>).*/, new RegExp(PUNCTUATION));

export const NOT_A_COMMENT = /^\s*[^\s#]/.source;

/** The versions of actions, tools, images and runners, with the comments and quotes that come and go around them. */
export const VERSIONS = `(?i)${anyOf(
  /@(?:[0-9a-f]{40}|sha256:[0-9a-f]{64}|v?\d+(?:\.(?:\d+|x)){0,2})(?![\w.-])/,
  /(?<=(?:version|toolchain|\b(?:node|python|go|ruby|java|rust)):)[ ["']{1,9}v?\d[\d.xv"', ]*\]?/,
  /(?<=(?:image|container): \S{1,200}:)v?\d[\d.]*/,
  /(?<=(?:ubuntu|macos|windows)-)\d[\d.]*/,
  /(?=[v\d])(?<=^\s*(?:- )?name:.{0,200}(?:[ @(/]|(?:node|python|go|ruby|java|jdk|php)-?))v?\d+(?:\.(?:\d+|x)){0,2}\b/,
  /(?<=\w==)\d+\.[\d.]+/,
  /^\s*- ["']?\d+(?:\.(?:\d+|x)){0,2}["']?$/,
  /\s#[^"'#]*$|["']/,
)}`;
