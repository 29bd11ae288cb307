import type { Program, Run } from "../program.js";
import { wordPath } from "../spelling.js";
import { type Options, parseOptions } from "./options.js";
import { exists, inside, isFolder, located, mayExist, names, WALK_LIMIT } from "./paths.js";

const VALUED = "-t --target-directory -S --suffix";

/** Each source with the name that it gets. Empty where the program would stop with an error. */
function destinations(run: Run, options: Options): [from: string, to: string][] {
  const sources = [...options.operands];
  const named = options.has("-t", "--target-directory");
  if (!named && sources.length < 2 && !options.unknown) return [];
  const [target] = located(run, [named ? options.value("-t", "--target-directory") : sources.pop()]);
  if (target === undefined) return [];
  const keepsLink = run.name === "ln" && options.has("-n", "-h", "--no-dereference");
  const folder = keepsLink ? isFolder(run, target) : run.kind(target) === "folder";
  if (folder && !options.has("-T", "--no-target-directory")) {
    const name = (from: string) => (options.has("--parents") ? from : wordPath.basename(from));
    // BSD cp takes `a/` for what is in it.
    const spills = (from: string) => run.name === "cp" && from.endsWith("/") && run.under("BSD");
    return located(run, sources).map((from) => [from, spills(from) ? target : inside(target, name(from))]);
  }
  const known = located(run, sources);
  if (named || known.length > 1 || !mayExist(run, wordPath.dirname(target))) return [];
  if (target.endsWith("/")) return known.filter((from) => isFolder(run, from)).map((from) => [from, target]);
  // What it is made from is unknown, but the name that it lands on is not.
  if (known.length === 0 && sources.length === 1 && sources[0] === undefined) run.write(target);
  return known.map((from) => [from, target]);
}

/** Whether `to` gets replaced, once any backup of it is made. */
function makeWay(run: Run, options: Options, from: string, to: string): boolean {
  if (run.resolve(from) === run.resolve(to)) return false;
  if (!exists(run, to)) return true;
  const update = options.value("--update");
  if (options.has("-n", "--no-clobber") && run.name !== "ln") return false;
  if (update?.startsWith("none")) return false;
  const last = options.given.findLast(({ name }) => /^(-i|--interactive|-f|--force)$/.test(name))?.name;
  const asks = run.name === "cp" ? options.has("-i", "--interactive") : last === "-i" || last === "--interactive";
  if (asks && run.stdin === "") return false;
  if (options.has("-u", "--update") && update !== "all") {
    run.opaque(`${run.name} -u depends on the files' times`);
    return false;
  }
  const method = options.value("--backup") ?? "";
  if (!options.has("-b", "--backup", "-S", "--suffix") || /^(none|off)$/.test(method)) return true;
  let backup = to + (options.has("-S", "--suffix") ? (options.value("-S", "--suffix") ?? "~") : "~");
  if (options.unknown) run.opaque("a backup with an unknown name");
  const numbered = /^(t|numbered)$/.test(method);
  if (numbered || (!/^(simple|never)$/.test(method) && exists(run, `${to}.~1~`))) {
    let number = 1;
    while (exists(run, `${to}.~${number}~`)) number++;
    backup = `${to}.~${number}~`;
  }
  run.copy(to, backup);
  return true;
}

const cp: Program = (run) => {
  const options = parseOptions(run.args, { valued: names(VALUED) });
  const recursive = options.has("-r", "-R", "-a", "--recursive", "--archive");
  let budget = WALK_LIMIT;
  const copy = (from: string, to: string): void => {
    if (!mayExist(run, from) && !from.startsWith("/dev/")) return;
    const folder = run.kind(from) === "folder";
    if (folder && (!recursive || run.kind(to) === "file" || run.resolve(from) === run.resolve(to))) return;
    if (run.kind(to) === "folder") {
      // Folders merge, so what the target already holds is left alone.
      const children = folder ? run.list(from) : [];
      budget -= children?.length ?? 0;
      if (children && budget >= 0) for (const name of children) copy(inside(from, name), inside(to, name));
      else run.opaque("cp merges folders that are large or unknown");
    } else if (makeWay(run, options, from, to)) {
      if (options.has("--parents")) run.makeFolder(wordPath.dirname(to));
      if (options.has("-s", "--symbolic-link")) run.symlink(from, to);
      else if (from.startsWith("/dev/") && !folder) run.write(to, deviceText(run, from));
      else run.copy(from, to);
    }
  };
  for (const [from, to] of destinations(run, options)) copy(from, to);
};

function deviceText(run: Run, device: string) {
  if (device === "/dev/null") return "";
  return device === "/dev/stdin" ? run.stdin : run.read(device);
}

const mv: Program = (run) => {
  const options = parseOptions(run.args, { valued: names(VALUED) });
  if (options.has("--exchange")) return run.opaque("mv --exchange");
  for (const [from, to] of destinations(run, options)) {
    if (!mayExist(run, from) || /^\.\.?$/.test(wordPath.basename(from))) continue;
    if (run.resolve(to)?.startsWith(`${run.resolve(from)}/`)) continue;
    if (exists(run, to) && isFolder(run, from) !== isFolder(run, to)) continue;
    if (isFolder(run, to) && run.list(to)?.length && !options.has("-b", "--backup")) continue;
    if (makeWay(run, options, from, to)) run.move(from, to);
  }
};

const install: Program = (run) => {
  const options = parseOptions(run.args, { valued: names(`${VALUED} -m --mode -o --owner -g --group`) });
  if (options.has("-d", "--directory")) {
    for (const path of located(run, options.operands)) run.makeFolder(path);
    return;
  }
  if (options.has("-D")) {
    const last = options.operands.at(-1);
    run.makeFolder(options.value("-t", "--target-directory") ?? (last && wordPath.dirname(last)));
  }
  for (const [from, to] of destinations(run, options)) {
    if (from.startsWith("/dev/") && !run.kind(from)) run.write(to, deviceText(run, from));
    else if (!mayExist(run, from) || run.kind(from) === "folder" || !makeWay(run, options, from, to)) continue;
    else if (options.has("-s", "--strip")) run.write(to);
    else run.copy(from, to);
  }
};

const ln: Program = (run) => {
  const options = parseOptions(run.args, { valued: names(VALUED) });
  if (options.operands.length === 1 && !options.has("-t", "--target-directory")) options.operands.push(".");
  for (const [from, to] of destinations(run, options)) {
    if (exists(run, to) && (isFolder(run, to) || !options.has("-f", "--force", "-b", "--backup"))) continue;
    const symbolic = options.has("-s", "--symbolic");
    if ((!symbolic && run.kind(from) !== "file") || !makeWay(run, options, from, to)) continue;
    if (symbolic) run.symlink(options.has("-r", "--relative") ? run.resolve(from) : from, to);
    else {
      run.copy(from, to);
      run.opaque("a write to a hard link changes both names");
    }
  }
};

export const transfers: Record<string, Program> = { cp, install, link: ln, ln, mv };
