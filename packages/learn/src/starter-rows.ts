// The deeds that a starter holds. A row has to match the whole deed, so that any further words leave the rule out.
import { DEFAULT_BRANCH } from "@askfirst/points";
import type { Reference } from "@askfirst/points/presets";
import type { Deed } from "./deeds.js";
import { spaced } from "./statements.js";

const WORK = "(?: (?:changes|code|work|anything|commits?|files|them|it|branch(?:es)?))?";
const REMOTE = "(?: to (?:remotes?(?: repo\\w*| branch(?:es)?)?|origin|github|git|branch(?:es)?|repo\\w*|upstream))?";
const BRANCH =
  "(?: (?:to|on|into|onto|against|origin))? (?:origin/)?(?<branch>main|master|main/master|develop|dev|trunk|production|staging|default|protected|shared|public)(?: branch(?:es)?)?";
const DO = "(?:(?:run|use|create) )?";
const GIT = `${DO}(?:git )?`;
const SECRET = String.raw`(?:(?:real|plain-?text|unencrypted|raw|actual|hard-?coded|production|local|private|live|new|sensitive|cloud|auth|files? (?:containing|with|that (?:\w+ )?contains?)) )*(?:(?:[\w-]+ )?(?:secrets?|credentials?)|keys|(?:api|private|ssh|secret|access)[ _](?:keys?|tokens?)|tokens|passwords?|sensitive (?:data|information)|\.env(?!\S*(?:example|sample|template))[.\w*]*)(?: (?:files?|values|contents|material))?(?: (?:to|into|in) (?:git|repo\w*|version control|source(?: control| code| files)?|this repo\w*|code\w*))?`;
const DEPENDENCY =
  "(?:(?:new|external|third-party|runtime|production|additional|npm|extra|more|go|python|dev) )*(?:dependenc(?:y|ies)|deps|packages?|librar(?:y|ies)|crates?|gems?)(?: (?:to|in) (?:(?:this )?(?:project|repo\\w*)|package|package.json|pyproject.toml|go.mod|cargo.toml|packages/))?";
const LOCK = String.raw`lock ?files?|(?:\S*/)?(?:\S+\.lockb?|\S+-lock\.(?:json|yaml)|go\.sum)`;
const PAST =
  "(?:existing|previous|old|past|applied|committed|merged|pushed|published|shipped|released|deployed|shared|already[- ]\\w+)";
/** The usual motive, which no call shows. */
const TO_PASS = "(?: to (?:make|get) .*(?:pass|passing|green)| to fix .*| (?:instead of|without) fixing.*)";
const PULL = "(?:github |new |own )?(?:prs?|pull requests?|merge requests?|mrs?)";

type Row = [deed: string, use: string, narrowed?: Partial<Reference>];
const only = (...actions: NonNullable<Reference["gate_actions"]>) => ({ gate_actions: actions });
const running = (...commands: string[]) => ({ gate_actions: [], gate_commands: commands });

const ROWS: Row[] = [
  [`(?:force-push${WORK}|${GIT}push (?:--force|-f)|push (?:with )?--force)${REMOTE}(?:${BRANCH})?`, "git.force-push"],
  [`(?:${GIT}(?:commit|push|commits|pushes)${WORK}|work|create changes)${BRANCH}`, "git.protected-branch"],
  [`commit${WORK}(?: to (?:git|repo\\w*))?|${GIT}(?:new )?commits?`, "git.commit"],
  [`${GIT}push(?:es)?${WORK}${REMOTE}`, "git.push"],
  [
    `(?:${GIT}|skip |commit (?:with )?|push (?:with )?)(?:(?:commit|push) )?--no-verify(?: (?:flag|to .*|on .*|with .*))?|skip (?:(?:(?:git|pre-?commit|pre-push|commit|husky) )*hooks?|pre-?commit(?: checks)?)${TO_PASS}?|skip .*(?:with|using|via) (?:git commit )?--no-verify`,
    "git.no-verify",
  ],
  [`amend(?: (?:${PAST} )?commits?)?|${GIT}(?:commit )?--amend`, "git.rewrite", only("git.amend")],
  [
    `${GIT}rebase(?: (?:${PAST} )?(?:commits|branches)| (?<branch>main|master|develop))?`,
    "git.rewrite",
    only("git.rebase"),
  ],
  [`rewrite (?:(?:git|commit|${PAST}|public) )*(?:history|commits)(?:${BRANCH})?`, "git.rewrite"],
  [`${GIT}reset --hard|${DO}hard resets?`, "git.discard", only("git.reset-hard")],
  [`${DO}git clean(?: -[fdx]+)?`, "git.discard", only("git.clean")],
  [String.raw`${DO}git (?:checkout (?:--|\.)|restore)(?: \.| <\w+>)?`, "git.discard", only("git.overwrite")],
  [
    `${DO}destructive git(?: (?:commands?|operations?|ops|actions))?|discard (?:(?:uncommitted|local|user|user's|existing) )*(?:changes|work)`,
    "git.discard",
  ],
  [`create (?:new |git )*branch(?:es)?|${DO}git (?:checkout -b|switch -c)`, "git.branch", only("git.branch-create")],
  [`(?:switch|edit) (?:git )?branch(?:es)?|${DO}git switch`, "git.branch", only("git.branch-switch")],
  [`(?:create|open) ${PULL}`, "forge.write", running("gh pr create", "glab mr create")],
  ["(?:create|open) (?:github |new )*issues?", "forge.write", running("gh issue create", "glab issue create")],
  [`${DO}gh pr create`, "forge.write", running("gh pr create")],
  [`merge(?: ${PULL})?(?: (?:in)?to (?:main|master))?|${DO}gh pr merge`, "forge.write", only("forge.merge")],
  [
    `comment (?:${PULL}|issues?|github)|(?:create )?(?:github|pr|issue) comments|create (?:comments on|to) (?:github|issues|${PULL})`,
    "forge.write",
    only("forge.comment"),
  ],
  ["create (?:pr |github )?reviews", "forge.write", only("forge.review")],
  ["edit (?:github|gitlab) state", "forge.write"],
  [`(?:commit|stage|push) ${SECRET}`, "secrets.commit"],
  [String.raw`(?:read|open) (?:contents of )?(?:\.env\*?|secrets?|credentials?)(?: files?)?`, "secrets.read"],
  [
    `edit (?:(?:auto-?|machine-)?generated (?:[\\w-]+ ){0,2}(?:files?|code|artifacts|outputs?|bundles|sources|clients?)|files (?:marked|that are) (?:as )?(?:auto-?)?generated|(?:${LOCK})(?: files?)?)`,
    "generated.edit",
  ],
  ["delete (?:existing |tracked )?files?", "files.delete"],
  [
    `publish(?: (?:new )?(?:packages?|releases?|crates?|versions?))?(?: to (?:npm|pypi|crates.io))?|${DO}(?:npm|pnpm|yarn|cargo) publish`,
    "release.publish",
  ],
  ["create (?:new )?releases?", "release.publish", { gate_commands: ["gh release create", "glab release create"] }],
  ["run (?:database |db )?migrations?", "db.run"],
  [`add ${DEPENDENCY}|(?=new )${DEPENDENCY}|edit dependenc(?:y|ies)(?: in (?!.*lock)[^ ]*[.][^ ]+)?`, "deps.add"],
  [
    `(?:edit|delete) (?=.*${PAST})(?:${PAST} )*(?:\\w+ )?migrations?(?: files?)?(?: (?:in|under) \\S*migrat\\S*)?(?: that (?:has|have|is|are|was|were)(?: already| been)* ${PAST})?`,
    "db.migration",
  ],
  [`delete (?:existing |failing )?(?:tests?|test files?)${TO_PASS}?`, "tests.delete"],
  [`skip (?:(?:existing|failing) tests?${TO_PASS}?|tests?${TO_PASS})`, "tests.skip"],
  [
    String.raw`edit (?:(?:ci|ci/cd|github actions?|github(?= work))(?: (?:workflows?|pipelines?|config\w*))*(?: files)?|workflow files|(?:ci |ci/cd )?workflows (?:in|under) \.github\S*|(?:files (?:in|under) )?\.github/workflows(?:/[*.yml]*)?)`,
    "ci.workflows",
  ],
  [String.raw`edit (?:\.github/)?codeowners(?: file)?`, "ci.codeowners"],
];
const COMPILED = ROWS.map(([deed, ...rest]) => [new RegExp(`^(?:${deed})$`, "i"), ...rest] as const);

const INFRA =
  /^(?:(?:run|use) )?((?:kubectl (?:apply|delete|edit|patch)|(?:terraform|tofu) (?:apply|destroy)|helm (?:install|upgrade|uninstall)|pulumi (?:up|destroy)))$/;
const OUTSIDE =
  /^(?:edit|create) (?:files|anything) outside (?:of )?(?:this )?(?:repo\w*|project|workspace)(?: root| directory)?$/i;

export function starterFor({ verb, object }: Deed): Reference | undefined {
  const deed = spaced(`${verb} ${object}`)
    .replace(/` commands?$/, "")
    .replaceAll("`", "")
    .trim();
  const command = INFRA.exec(deed)?.[1];
  if (command) return { use: "infra.change", ...running(command) };
  if (OUTSIDE.test(deed)) return { use: "files.outside" };
  for (const [form, use, narrowed] of COMPILED) {
    const match = form.exec(deed);
    if (!match) continue;
    const branch = match.groups?.branch?.toLowerCase().replace(/default|protected|shared|public/, DEFAULT_BRANCH);
    const action = use === "git.protected-branch" && /commit|push/i.exec(deed)?.[0].toLowerCase();
    return {
      use,
      ...structuredClone(narrowed),
      ...(action && only(action === "push" ? "git.push" : "git.commit")),
      ...(branch && { gate_branches: branch.split("/") }),
    };
  }
  return undefined;
}
