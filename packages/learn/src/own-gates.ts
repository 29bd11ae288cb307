// The paths and commands that a deed names itself.
import type { DeclaredPoint } from "@askfirst/points/presets";
import type { Deed } from "./deeds.js";
import type { Rule } from "./rule.js";
import { spaced } from "./statements.js";

const EXTENSION =
  /\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|mdx?|mdc|txt|rst|py|rb|go|rs|java|kts?|cs|php|swift|dart|exs?|[ch](?:pp)?|sh|sql|s?css|html|xml|ini|cfg|conf|props|properties|gradle|proto|prisma|tf|csv|snap|pbxproj|xcodeproj|mod|nix|vue|svelte|graphql|pot?|\*)$/;
const PLAIN_NAME =
  /^(?:\.[a-z][\w.*-]+|LICENSE|NOTICE|OWNERS|VERSION|CHANGELOG|README|(?:Make|Docker|Gem|Jenkins)file)$/;
const PLACE =
  /^(?:(?:(?:auto-?)?generated|existing|vendored|translated|compiled|built|build|new) )*(?:(?:files?|anything|everything|code|contents?|docs|commands|outputs?|artifacts|sources) |(?<=(?:generated|vendored) )(?:[\w-]+ ){1,3})?(?:(?:in|under|inside|within|to|of) )?(?:(?:file|folder|directory) )?`?(?<path>[^\s`]+)`?(?: (?:files?|folders?|director(?:y|ies)|contents))?$/i;
const PRONOUN = /^(?:|it|them|(?:this|that|these|those)(?: \w+)?|files?)$/i;
const TOPIC =
  /^(?:[\w ]{1,30}: )?(?:(?:the|all|any|generated|files?|code|everything|anything|in|under) )*(`[^`]+`(?:(?:,|,? and) `[^`]+`)*)/i;
const GENERATED =
  /(?<!\b(?:in|of|from) )(`[^` ]+`(?:(?:,|,? and) `[^`]+`)*)(?: \w+)? (?:is|are) (?:\w+[ -])?(?:auto)?generated|generated (?:(?!by|from|with|via|using)\w+ ){0,4}(`[^`]+`)/i;
const SECRETS = /\b(?:secrets|credentials|api keys|^tokens|passwords)\b|`\.env(?:\.local)?`/i;
const LABEL =
  /^(?:important|critical|note|rules?|warning|git\b[\w ]*|commits?|version control|no [\w -]+|(?:never|do not|don't)\b[^`]*)\W*$/i;
const PROGRAMS = new Set(
  `git gh glab npm npx pnpm yarn bun bunx deno node pip pip3 pipx uv poetry conda python python3 pytest go cargo make
  mvn gradle dotnet bundle rails rake composer php mix swift xcodebuild flutter docker docker-compose kubectl helm
  terraform aws gcloud az wrangler vercel supabase prisma drizzle-kit alembic rm sudo pkill killall tsc jest vitest
  ruff mypy black eslint prettier bazel cmake xcrun ./gradlew brew apt apt-get chmod`.split(/\s+/),
);

/** What "edit it" is about: the paths that open the sentence, or the one before. */
export function withTopic(deed: Deed, { topics, kind }: Rule): Deed[] {
  if (!PRONOUN.test(deed.object) || (deed.verb === "delete" && /^files?$/i.test(deed.object))) return [deed];
  // "Never commit" is about every commit, but "Build output: never commit" is not.
  const isGeneral =
    kind !== "never" || topics.every((topic) => LABEL.test(topic) || /^[^`]*\b(?:user|human|I)\b[^`]*$/.test(topic));
  const needsObject = ["edit", "create", "run", "use"].includes(deed.verb);
  const isOfHistory = ["force-push", "rebase", "amend"].includes(deed.verb);
  if (!needsObject && !deed.object && (isGeneral || isOfHistory)) return [deed];
  const [nearest = ""] = topics;
  if (deed.verb === "commit" && SECRETS.test(nearest)) return [{ ...deed, object: "secrets" }];
  const named = topics.flatMap((topic) => (TOPIC.exec(topic) ?? GENERATED.exec(topic))?.slice(1) ?? []).find(Boolean);
  if (!named && deed.verb === "edit" && /generated (?:files|code)\b/i.test(nearest))
    return [{ ...deed, object: "generated files" }];
  const objects = named?.match(/`[^`]+`/g) ?? [/^(?:\w+\/)+[\w.-]*/.exec(nearest)?.[0] ?? ""].filter(Boolean);
  return objects.map((object) => ({ verb: deed.verb, object }));
}

function globsOf(object: string, exists: (path: string) => boolean): string[] {
  if (/^changelogs?(?: files?)?$/i.test(object)) return ["**/CHANGELOG.md"];
  const written = PLACE.exec(object)?.groups?.path ?? "";
  const path = written.replace(/^\.\//, "").replace(/<[\w-]+>|\{[\w-]+\}/g, "*");
  if (!/^[\p{L}\p{N}_.*][\p{L}\p{N}_.*/{},@[\]()+-]*$/u.test(path) || path.includes("..") || /^[*./]+$/.test(path))
    return [];
  if (path.endsWith("/") || /\/\*{1,2}$/.test(path)) return [path.replace(/\/\**$/, "/**")];
  const isFile = EXTENSION.test(path) || PLAIN_NAME.test(path);
  if (/(?:folders?|director(?:y|ies))$/.test(object) && object.includes("`") && !EXTENSION.test(path))
    return [`${path}/**`];
  if (/^`(?:dist|build|vendor|node_modules|target)`$/.test(object)) return [`${path}/**`];
  if (!path.includes("/")) return isFile ? [exists(path) ? path : `**/${path}`] : [];
  if (isFile) return [path];
  // Without backticks, "input/output" is prose.
  return object.includes("`") && !path.startsWith("origin/") ? [path, `${path}/**`] : [];
}

function commandOf({ verb, object }: Deed, { rest }: Rule): string | undefined {
  const code =
    /^(?:bare |raw |plain )?(?:`([^`]+)`|((?:npm|yarn|pnpm|bun|pip)(?: (?:run [\w:-]+|install|test|build|dev|start))?|npx|poetry|pytest|sudo))(?: commands?| (?:to|for) (?:run|install|build)\w* \w+)?$/.exec(
      object,
    );
  const command = spaced(code?.[1] ?? code?.[2] ?? "")
    .replace(/<[\w-]+>/g, "*")
    .replace(/ (?:\.\.\.|…)$/, "");
  const [program = ""] = command.split(" ");
  if (!/^[\w./][\w ./:=*@-]*$/.test(command) || /^\w+=/.test(program)) return undefined;
  const isScript = /^(?:\.\/|scripts?\/|bin\/)[\w./-]*\w$/.test(program);
  // "Run `dev`" names a package script, and "use `any`" a type.
  const isRun =
    verb === "run" && /^[a-z][\w-]*$/.test(program) && !/^(?:dev|build|test|start|lint|deploy|format)$/.test(program);
  if (!PROGRAMS.has(program) && !isScript && !isRun) return undefined;
  // The point would hold the way that the rule recommends, as `pytest` does `uv run pytest`.
  const isRecommended = rest
    .match(/`[^`]+`/g)
    ?.some((other) => other !== object && ` ${spaced(other).slice(1, -1)} `.includes(` ${command} `));
  return isRecommended ? undefined : command;
}

export function ownGate(deed: Deed, rule: Rule, exists: (path: string) => boolean): Partial<DeclaredPoint> | undefined {
  if (["run", "use", ""].includes(deed.verb)) {
    const command = commandOf(deed, rule);
    return command ? { gate_commands: [command] } : undefined;
  }
  if (!["edit", "create", "delete"].includes(deed.verb)) return undefined;
  const globs = globsOf(deed.object, exists);
  if (globs.length === 0) return undefined;
  const around = [rule.phrase, rule.rest, ...rule.topics].join(" ");
  const isByHand = /manual|by hand|hand[- ](?:edit|writ)|directly|generat/i.test(around) && deed.verb !== "delete";
  return {
    gate_globs: globs,
    ...(deed.verb !== "edit" && { gate_on: [deed.verb as "create" | "delete"] }),
    ...(isByHand && { by_hand: true }),
  };
}
