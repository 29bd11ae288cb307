// What one program of a command is, told without the parser.
import type { Invocation } from "./analysis.js";
import { neverWrites } from "./programs/never-write.js";

export { parseOptions } from "./programs/options.js";
export type { Invocation };

const GIT_VALUED = ["-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env"];
const GIT_READS =
  "blame cat-file check-ignore describe diff grep help log ls-files ls-tree merge-base rev-list rev-parse shortlog show status version";
const GIT_LISTS =
  /^(?:branch|tag|remote|stash list|stash show|worktree list|reflog|reflog show|config (?:--get|--list|-l|get|list)\b.*)$/;
/** What these write, or start, is in the analysis. They do nothing else. */
const ONLY_FILES = `awk basename bash cat cd command cp dirname echo ed env exit export fd find head ls mkdir mktemp mv patch popd printf pushd pwd
  read rg rm sed set sh sort tail tee time timeout touch tree type uniq xargs xxd yq zsh`;

export const programOf = ({ argv }: Pick<Invocation, "argv">) =>
  (argv[0] ?? "").replace(/^.*[/\\]|^=|\.(?:exe|cmd|bat|ps1)$/gi, "");

/** Whether a word names git, or is a variable that would. */
export const isGit = (word: string) =>
  word.toLowerCase().includes("git") &&
  /(?:^=?|[/\\])git(?:\.exe)?$|^"?\$\{?git(?:_?(?:bin|cmd|exe))?\}?"?$/i.test(word);

export function gitSubcommand(invocation: Pick<Invocation, "argv">): string | undefined {
  if (programOf(invocation) !== "git") return undefined;
  const { argv } = invocation;
  return argv.find((word, at) => at > 0 && !word.startsWith("-") && !GIT_VALUED.includes(argv[at - 1] ?? ""));
}

/** Programs whose arguments are text, files or names, and PowerShell's Verb-Noun commands. */
const ONLY_NAMES =
  /^(?:echo|print|printf|rg|[ef]?grep|ag|findstr|sls|man|tldr|which|where|whence|whereis|type|gcm|shellcheck|(?:write|get|select|set|add|out|new|test|remove|copy|move)-\w+)$/i;
/** As a program's own name only: further on, these are as likely to be a folder or a profile. */
const TAKES_FILES = /^(?:awk|cat|cd|code|cp|gh|help|info|ls|mkdir|mv|nano|open|rm|sed|touch|n?vim?)$/;
/** A subcommand that is followed by the names of packages or topics. */
const TAKES_NAMES =
  /^(?:add|help|i|info|install|list|remove|rm|search|show|uninstall|update|upgrade|use|view|which|why)$/;
/** Test runners and builds, whose arguments pick tests or targets. */
const TAKES_TARGETS =
  /^(?:pytest|jest|vitest|mocha|rspec|phpunit) |^(?:cargo|go|dotnet|swift|mix|deno|bun|p?npm|yarn|bazel) (?:test|bench|build|check|vet)$/;
const MOST_LAUNCHER_WORDS = 200;

function onlyNames(argv: string[]): boolean {
  const program = programOf({ argv });
  if (program === "git") return !/^(?:bisect|submodule)$/.test(gitSubcommand({ argv }) ?? "");
  return ONLY_NAMES.test(program) || TAKES_TARGETS.test(`${program} ${argv[1]}`);
}

/**
 * Where in `argv` a command may begin, starting with 0. A program that is not known may be a launcher, as
 * `mise exec --` is, so any later word may be a program, up to one that only names what follows it.
 */
export function launchedAt(invocation: Invocation): number[] {
  const { argv, opaque, wraps } = invocation;
  const program = programOf(invocation);
  if (!opaque || wraps || onlyNames(argv) || TAKES_FILES.test(program) || neverWrites(program)) return [0];
  const starts = [0];
  let isNaming = false;
  for (const [at, word] of argv.slice(0, MOST_LAUNCHER_WORDS).entries()) {
    if (word === "--" && !onlyNames(argv.slice(starts.at(-1)))) isNaming = false;
    if (at === 0 || isNaming || word.startsWith("-") || /^[^/\\]*\s/.test(word)) continue;
    starts.push(at);
    const isAfterOptions = () => argv.slice(1, at).every((one, before) => one[0] === "-" || argv[before]?.[0] === "-");
    const isSubcommand =
      at === 1 ||
      (/^(?:p?npm|yarn|bun)$/.test(program) && isAfterOptions()) ||
      /^(?:pip|tool|global)$/.test(argv[at - 1] ?? "");
    const isValue = /^-[^-]|^--./.test(argv[at - 1] ?? "");
    isNaming = (isSubcommand && TAKES_NAMES.test(word)) || (!isValue && onlyNames(argv.slice(at, at + 9)));
  }
  return starts;
}

/** Whether a program does nothing but read, apart from the effects that the analysis lists. A push or a request does. */
export function actsOnlyOnFiles(invocation: Invocation): boolean {
  const [program, subcommand] = [programOf(invocation), gitSubcommand(invocation)];
  if (invocation.opaque) return false;
  if (subcommand === undefined) {
    return ONLY_FILES.split(/\s+/).includes(program) || (neverWrites(program) && !/kill|^ch|facl|xattr/.test(program));
  }
  const rest = invocation.argv
    .slice(invocation.argv.indexOf(subcommand))
    .filter((word) => !/^(?:-[avr]+|--show-current)$/.test(word));
  return GIT_READS.split(" ").includes(subcommand) || GIT_LISTS.test(rest.join(" "));
}
