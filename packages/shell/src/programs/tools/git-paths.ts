// The git subcommands that change files which they name.

import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { wildcardMatcher } from "../find-expression.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { filesBelow, isGlob, under } from "./paths.js";

export function gitRemove(run: Run) {
  const options = parseOptions(run.args, {});
  if (options.has("-n", "--dry-run")) return;
  if (options.has("--cached")) {
    // The next commit deletes these for everyone else. Untracking all, to add it again, only applies .gitignore anew.
    run.opaque("git untracks files that stay on the disk");
    if (options.operands.includes(".")) return;
  }
  const paths = options.has("--pathspec-from-file") ? undefined : expandPathspecs(run, options.operands);
  if (!paths) return run.opaque("git rm on paths that are not known");
  if (!options.has("-r") && paths.some((path) => run.kind(path) === "folder" && !run.isLink(path))) return;
  for (const path of paths) {
    if (run.resolve(path) === undefined || run.kind(path) || run.isLink(path)) removeTracked(run, path);
  }
}

export function gitUpdateIndex(run: Run) {
  if (run.args.every((word) => /^(?:-q|--(?:really-)?refresh)$/.test(word ?? ""))) return;
  run.opaque("git may untrack or hide files");
  if (run.args.includes("--force-remove")) for (const path of parseOptions(run.args).operands) run.remove(path);
}

function removeTracked(run: Run, path: string) {
  if (!run.kind(`${path}/.git`)) return run.remove(path);
  for (const entry of run.list(path) ?? [undefined]) if (entry !== ".git") run.remove(under(path, entry));
}

export function gitMove(run: Run) {
  const options = parseOptions(run.args, {});
  if (options.has("-n", "--dry-run") || (options.operands.length < 2 && !options.operands.includes(undefined))) return;
  const target = options.operands.at(-1);
  if (target === undefined) return run.opaque("git mv to a path that is not known");
  const intoFolder = run.kind(target) === "folder";
  for (const source of options.operands.slice(0, -1)) {
    const to = intoFolder ? under(target, source && wordPath.basename(source)) : target;
    if (!run.kind(to) || options.has("-f", "--force")) run.move(source, to);
  }
}

export function gitRestore(run: Run) {
  const options = parseOptions(run.args, { valued: ["-s", "--source"] });
  if (options.has("-S", "--staged") && !options.has("-W", "--worktree")) return;
  const source = options.has("-s", "--source") ? options.value("-s", "--source") : "HEAD";
  takeFrom(run, source, options.has("--pathspec-from-file") ? [undefined] : options.operands);
}

export function gitCheckout(run: Run) {
  const divider = run.args.indexOf("--");
  const options = parseOptions(divider < 0 ? run.args : run.args.slice(0, divider), {
    valued: names("-b -B --orphan"),
  });
  const { operands } = options;
  const paths = divider < 0 ? [] : run.args.slice(divider + 1);
  if (options.has("--pathspec-from-file")) paths.push(undefined);
  if (paths.length > 0) return takeFrom(run, operands.length > 0 ? operands[0] : "HEAD", paths);
  if (divider >= 0 || options.has("-b", "-B", "--orphan", "--detach", "-t", "--track")) return run.usesHistory();

  const [first, ...rest] = operands;
  if (options.has("--ours", "--theirs") || (first !== undefined && (run.kind(first) || isGlob(first))))
    return takeFrom(run, "HEAD", operands);
  if (rest.length > 0) return takeFrom(run, first, rest);
  run.usesHistory();
}

function takeFrom(run: Run, revision: Word, pathspecs: Word[]) {
  const restores = revision === "HEAD" || revision === "@";
  for (const path of expandPathspecs(run, pathspecs) ?? [undefined]) {
    if (path !== undefined && run.kind(path) !== "folder" && !path.endsWith("/"))
      run.write(path, undefined, restores ? { by: "restore" } : undefined);
    else if (!restores) run.opaque("git takes files that it does not name from another revision");
    else run.usesHistory();
  }
  // A pattern also matches files that only the revision has.
  if (!pathspecs.some((path) => path !== undefined && isGlob(path) && !run.kind(path))) return;
  if (restores) run.usesHistory();
  else run.opaque("git takes a pattern from another revision");
}

function expandPathspecs(run: Run, pathspecs: Word[]): string[] | undefined {
  // Magic such as `:!name` changes what the other pathspecs mean.
  if (pathspecs.some((pathspec) => pathspec?.startsWith(":"))) return undefined;
  const paths: string[] = [];
  for (const pathspec of pathspecs) {
    const found = pathspec === undefined ? undefined : expandPathspec(run, pathspec);
    if (!found) return undefined;
    paths.push(...found);
  }
  return paths;
}

function expandPathspec(run: Run, pathspec: string): string[] | undefined {
  if (!isGlob(pathspec) || run.kind(pathspec)) return [pathspec];
  if (/[[\\]/.test(pathspec)) return undefined;
  const folder = pathspec.slice(0, pathspec.lastIndexOf("/", pathspec.search(/[*?]/)) + 1);
  if (folder && run.resolve(folder) !== undefined && !run.kind(folder)) return [];
  // In a pathspec, `*` also matches a slash.
  const matches = wildcardMatcher(pathspec, false);
  return filesBelow(run, folder || ".", ".git")
    ?.map((file) => folder + file)
    .filter((path) => matches?.(path));
}
