import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { filesBelow, isGlob } from "./paths.js";

const FILTERS = names(`-f --filter --exclude --include --exclude-from --include-from --files-from --max-size
  --min-size --compare-dest --backup-dir --suffix --write-batch --only-write-batch --read-batch`);
const SELECTS = names(
  "-F -C --cvs-exclude -R --relative -u --update --existing --ignore-existing -b --backup -d --dirs",
);
const DELETES = names("--del --delete --delete-before --delete-during --delete-delay --delete-after");
const RSYNC_VALUED = names(`-e --rsh --rsync-path --port --timeout --bwlimit --chmod --chown --log-file --info
  --out-format --link-dest --copy-dest -T --temp-dir --partial-dir -B -M --password-file`);

const isRemote = (path: string) => /^[^/]+:/.test(path);
const allKnown = (words: Word[]): words is string[] => !words.includes(undefined);

export function rsync(run: Run) {
  const options = parseOptions(run.args, { valued: [...FILTERS, ...RSYNC_VALUED] });
  if (options.has("--log-file")) run.write(options.value("--log-file"));
  if (options.has("-n", "--dry-run", "--list-only")) return;
  const { operands } = options;
  if (!allKnown(operands)) return run.opaque("rsync on paths that are not known");
  const sources = operands.slice(0, -1);
  const target = operands.at(-1) ?? "";
  const removesSources = options.has("--remove-source-files");
  if (sources.length === 0 || (isRemote(target) && !removesSources)) return;
  if (options.has(...FILTERS, ...SELECTS)) return run.opaque("rsync picks its files by a filter");
  const recursive = options.has("-r", "--recursive", "-a", "--archive");

  for (const source of sources) {
    if (isRemote(source)) {
      download(run, source, target, recursive);
      continue;
    }
    const kind = run.kind(source);
    if (!kind) run.opaque("rsync does not find its source");
    if (!kind || (kind === "folder" && !recursive)) continue;
    const files = kind === "folder" ? filesBelow(run, source) : [""];
    if (!files) return run.opaque("rsync copies too many files to list");
    const intoFolder = kind === "folder" || sources.length > 1 || target.endsWith("/") || run.kind(target) === "folder";
    const to = intoFolder && !source.endsWith("/") ? wordPath.join(target, wordPath.basename(source)) : target;

    if (!isRemote(target)) {
      if (kind === "folder" && options.has(...DELETES)) {
        if (sources.length > 1) run.opaque("rsync deletes what several sources lack");
        else removeExtras(run, files, to);
      }
      for (const file of files) copyChanged(run, wordPath.join(source, file), wordPath.join(to, file));
    }
    if (removesSources) for (const file of files) run.remove(wordPath.join(source, file));
  }
}

function copyChanged(run: Run, from: string, to: string) {
  const content = run.kind(to) === "file" ? run.read(to) : undefined;
  if (content === undefined || content !== run.read(from)) run.copy(from, to);
}

function removeExtras(run: Run, kept: string[], folder: string) {
  if (run.kind(folder) !== "folder") return;
  const present = filesBelow(run, folder);
  if (!present) return run.opaque("rsync deletes among too many files to list");
  const keep = new Set(kept);
  for (const file of present) if (!keep.has(file)) run.remove(wordPath.join(folder, file));
}

export function scp(run: Run) {
  const options = parseOptions(run.args, { valued: names("-c -D -F -i -J -l -o -P -S -X") });
  const target = options.operands.at(-1);
  if (options.operands.length === 0 || (target !== undefined && isRemote(target))) return;
  if (target === undefined) return run.opaque("scp to a path that is not known");
  for (const source of options.operands.slice(0, -1)) {
    if (source === undefined) run.opaque("scp from a path that is not known");
    else if (isRemote(source)) download(run, source, target, options.has("-r"));
    else if (run.kind(source) !== "folder" || options.has("-r"))
      run.copy(source, run.kind(target) === "folder" ? wordPath.join(target, wordPath.basename(source)) : target);
  }
}

function download(run: Run, source: string, target: string, recursive: boolean) {
  const name = wordPath.basename(source.slice(source.indexOf(":") + 1));
  if (run.kind(target) === "file") return run.write(target);
  if (recursive || name === "" || isGlob(name)) return run.opaque(`${run.name} fetches files that it does not name`);
  run.write(run.kind(target) === "folder" || target.endsWith("/") ? wordPath.join(target, name) : target);
}
