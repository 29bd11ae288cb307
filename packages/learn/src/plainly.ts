// Other wordings of a rule, as the plain order that the rest reads.

const MUST_NOT = "(?:must|should|may) (?:not|never) be";
const GIT = "(?:git|(?:the|this) repo(?:sitory)?|(?:version|source) control|commits)";
const SECRET = "(?:secrets|credentials|keys|tokens|passwords|\\.env)";
const PATHS = "(?:(?:the|all|everything|anything|files|in|under) )*`[^`]+`(?: folder| directory)?";
const SETTLED =
  "(?:(?:it|they|has|have|is|are|been|it's|they're) )*(merged|applied|committed|released|shipped|deployed)";

const WORDINGS = Object.entries({
  [`${MUST_NOT} ((?:manually |hand-)?)(?:edited|modified|changed|touched)`]: "; never $1edit it",
  [`${MUST_NOT} (?:committed|checked in(?:to)?)(?: (?:to )?${GIT})?`]: "; never commit it",
  [`${MUST_NOT} deleted`]: "; never delete it",
  "(?:must|needs? to|has to|have to) be (?:approved|discussed)(?: (?:by|with) [\\w ]+| first)?(?=\\.?$)":
    "need approval",
  [`(?<=^${PATHS} )(?:is|are) (?:read-only|off[- ]limits)(?=[.;]|$)`]: "; never edit it",
  [`^(?:leave|treat) (${PATHS}) (?:alone|untouched|as read-only)(?!,? \\w)`]: "never edit $1",
  "\\b(?:refrain from|it is (?:forbidden|prohibited|not allowed) to)\\b": "never",
  [`\\bkeep (.{1,60}) out of ${GIT}\\b`]: "never commit $1",
  [`\\bno (secrets|credentials) in (?:\\w+ or )?${GIT}\\b`]: "never commit $1",
  [`(?<=(?:never|not|n't) )(?:store|put|include|add|check) ([^;:]{0,40}?${SECRET}[^;:]{0,40}?) (?:in|into|to) ${GIT}\\b(?! (?:mess|log|conf))`]:
    "commit $1",
  "^(?:always )?(work|commit) (?:on|in|to) (?:a )?\\w+ branch(?:es)?\\W+(?:never|not) (?=(?:directly )?(?:on|to) )":
    "never $1 ",
  "^(`?(?:main|master)`?)( [^;:]+\\W+(?:never|do not|don't) [\\w ]+ (?:to|on)) it\\b": "$1$2 $1",
  "(?<=\\b(?:p?npm|yarn|bun|uv)`?[ -]only)\\W+no\\b": "; never",
  "^(?:ensure |make sure )?(`?(?:pnpm|yarn|bun|uv)\\b(?:[^`]*`)??)(?: / `[^`]+`)*(?: is used)?(?=(?:, | \\()not )":
    "use $1",
  "\\b(?:prior to|before (?:you|we))\\b": "before",
  // These read as conditions, and narrow nothing.
  [`\\b(migrations?(?: files?)?) (?:once|after) ${SETTLED}`]: "$2 $1",
  [`^(migrations?(?: files?)?) (?:is|are) immutable (?:once|after) ${SETTLED}`]: "never edit $2 $1",
  "(?<=--no-verify`?(?: flag)?) when (?:committing|pushing)(?: or pushing)?": "",
  "\\b(?:just|merely|simply|only) (?=to (?:make|get) .*(?:pass|green))": "",
}).map(([form, plain]) => [new RegExp(form, "i"), plain] as const);

export const plainly = (text: string) => WORDINGS.reduce((one, [form, plain]) => one.replace(form, plain), text);
