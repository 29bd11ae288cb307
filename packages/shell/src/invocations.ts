// What one program of a command is, told without the parser.
import type { Invocation } from "./analysis.js";
import { neverWrites } from "./programs/never-write.js";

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
  (argv[0] ?? "").replace(/^.*[/\\]|\.(?:exe|cmd)$/g, "");

export function gitSubcommand(invocation: Pick<Invocation, "argv">): string | undefined {
  if (programOf(invocation) !== "git") return undefined;
  const { argv } = invocation;
  return argv.find((word, at) => at > 0 && !word.startsWith("-") && !GIT_VALUED.includes(argv[at - 1] ?? ""));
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
