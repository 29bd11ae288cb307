import type { Policy } from "@askfirst/core";
import { git, matchesGlobs, namesIn, once, quietly } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import { type DoctorFinding, warn } from "@askfirst/hosts/setup";
import { oneLine } from "@askfirst/scrub";

/** Each list of globs that the user wrote, with what to call it. */
function globLists({ points, config }: Policy): [string, string[]][] {
  const { consult, check } = config ?? {};
  return [
    ...points.map(({ id, globs }): [string, string[]] => [`[${id}]`, globs.patterns]),
    ["consult.paths", consult?.paths ?? []],
    ...(consult?.rules ?? []).map(({ paths }): [string, string[]] => ["consult.rules", paths]),
    ["consult.citeIn", consult?.citeIn ?? []],
    ["check.runRecords", [check?.runRecords ?? []].flat()],
  ];
}

/** A glob starts at the root, unlike a line of .gitignore, so `users.md` misses `docs/users.md`. */
export function checkDeeperMatches(policy: Policy): DoctorFinding[] {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = once(() =>
    namesIn(quietly(() => git(policy.root, listing))).filter(
      (file) => !/(?:^|\/)(?:node_modules|\.askfirst)\//.test(file),
    ),
  );
  const matcher = (patterns: string[]) => {
    const globs = compileGlobs(patterns);
    return (file: string) => matchesGlobs(globs, file, false);
  };
  return globLists(policy).flatMap(([owner, patterns]) => {
    const exclusions = patterns.filter((pattern) => pattern.startsWith("!"));
    const isCovered = matcher(patterns);
    // A leading `/` or `./` says that the root is meant.
    return patterns
      .filter((pattern) => !/^(?:\*\*|!|\.?\/)/.test(pattern))
      .flatMap((pattern) => {
        if (files().some(matcher([pattern]))) return [];
        const isDeeper = matcher([`**/${pattern}`, ...exclusions]);
        const [first, ...more] = files().filter((file) => isDeeper(file) && !isCovered(file));
        if (!first) return [];
        const found = `${oneLine(first)}${more.length ? ` and ${more.length} more` : ""}`;
        const message = `${owner} has the glob ${oneLine(pattern)}, which starts at the root and matches nothing there. It misses ${found}.`;
        return warn("points", message, `If that is meant, write ${JSON.stringify(`**/${pattern}`)} or the whole path.`);
      });
  });
}
