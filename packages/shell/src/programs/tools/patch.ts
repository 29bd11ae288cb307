import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { applyHunks, type FileDiff, parseDiff, reverseDiff } from "./diff.js";
import { inFolder, under } from "./paths.js";

export function patch(outer: Run) {
  const options = parseOptions(outer.args, {
    valued: names(`-p --strip -d --directory -o --output -i --input -r --reject-file -F --fuzz -B --prefix
      -z --suffix -V --version-control -D --ifdef -Y -g`),
  });
  if (options.has("--dry-run", "--version", "-v", "--help")) return;
  if (outer.args.includes(undefined)) return outer.opaque("patch has an argument that is not known");
  const run = inFolder(outer, options.value("-d", "--directory") ?? ".");
  const [named, diffFile = options.value("-i", "--input") ?? "-"] = options.operands;
  const output = options.value("-o", "--output");
  const files = readDiff(run, diffFile, options.has("-R", "--reverse"));
  if (output === "-") return;
  if (!files || output !== undefined) {
    if (output ?? named) run.write(output ?? named);
    if (!files) run.opaque("patch reads a diff that is not known");
    return;
  }

  const level = options.value("-p", "--strip");
  const strip = (name: Word) => name && (level === undefined ? wordPath.basename(name) : stripped(name, Number(level)));
  for (const file of files) {
    let [from, to] = [file.from && (named ?? strip(file.from)), file.to && (named ?? strip(file.to))];
    if (from && to && !file.relation) {
      const existing = [from, to].filter((path) => run.kind(path)).sort((a, b) => a.length - b.length)[0];
      if (!existing && !startsEmpty(file)) {
        run.opaque("patch does not find its file");
        continue;
      }
      from = to = existing ?? to;
    }
    const hunks = options.has("-D", "--ifdef") ? undefined : file.hunks;
    if (!applyFile(run, { ...file, from, to, hunks })) run.opaque("patch may leave rejects and backups");
  }
  if (options.has("-b", "--backup", "-B", "--prefix", "-z", "--suffix", "-E", "--remove-empty-files"))
    run.opaque("patch makes backups or removes empty files");
}

export function gitApply(run: Run) {
  const options = parseOptions(run.args, { valued: names("-p -C --directory --whitespace --include --exclude") });
  if (options.has("--check", "--stat", "--numstat", "--summary") && !options.has("--apply")) return;
  if (options.has("--cached")) return run.opaque("git apply changes what will be committed");
  const here = run.resolve(".");
  if (here === undefined || run.args.includes(undefined) || options.has("--include", "--exclude"))
    return run.opaque("git apply on paths that are not known");
  if (options.has("--reject")) run.opaque("git apply may leave rejects");
  const altersText = options.has("--recount") || /fix|strip/.test(options.value("--whitespace") ?? "");

  for (const diffFile of options.operands.length > 0 ? options.operands : ["-"]) {
    const files = readDiff(run, diffFile, options.has("-R", "--reverse"));
    if (!files) run.opaque("git apply reads a diff that is not known");
    for (const file of files ?? []) {
      // Names in git's own format start at the top of the worktree; others start here.
      const base = under(file.git ? worktreeRoot(run, here) : here, options.value("--directory") ?? ".");
      const level = Number(options.value("-p") ?? (file.git || (file.to ?? file.from)?.includes("/") ? 1 : 0));
      const locate = (name: Word) => name && under(base, stripped(name, level));
      const to = locate(file.to);
      const from = file.from && to && !file.git && !to.startsWith(locate(file.from) ?? to) ? to : locate(file.from);
      if (wordPath.relative(here, to ?? from ?? here).startsWith("../")) continue;
      const target = from && to && !file.git ? from : to;
      applyFile(run, { ...file, from, to: target, hunks: altersText ? undefined : file.hunks });
    }
  }
}

function readDiff(run: Run, path: Word, reverse: boolean): FileDiff[] | undefined {
  const text = path === "-" || path === "/dev/stdin" ? run.stdin : run.read(path);
  const files = parseDiff(text ?? "");
  if (files.length === 0) return undefined;
  return reverse ? files.map(reverseDiff).reverse() : files;
}

function stripped(name: string, level: number): Word {
  return name.split(/\/+/).slice(level).join("/") || undefined;
}

function worktreeRoot(run: Run, here: string): string {
  for (let folder = here; folder !== wordPath.dirname(folder); folder = wordPath.dirname(folder)) {
    if (run.kind(`${folder}/.git`)) return folder;
  }
  return here;
}

const startsEmpty = (file: FileDiff) => file.hunks?.[0]?.oldStart === 0;

/** Returns whether the diff fits exactly. */
function applyFile(run: Run, file: FileDiff): boolean {
  const { from, to, relation, hunks } = file;
  const isNew = from === undefined || (startsEmpty(file) && !run.kind(from));
  const content = applyHunks(isNew ? (run.kind(to) ? undefined : "") : run.read(from), hunks);
  if (to === undefined) {
    run.remove(from);
    return content !== undefined;
  }
  if (relation === "rename") run.move(from, to);
  if (relation === "copy") run.copy(from, to);
  // With no hunk, it is a plain rename or a change of mode.
  if (!isNew && hunks?.length === 0) return true;
  run.write(to, content);
  return content !== undefined;
}
