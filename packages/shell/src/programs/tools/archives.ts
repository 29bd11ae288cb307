import type { Run, Word } from "../../program.js";
import { wordPath } from "../../spelling.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { isGlob, under } from "./paths.js";

const TAR_VALUED = names(`-f --file -C --directory -T --files-from -X --exclude-from --exclude --strip-components
  --transform --xform -I --use-compress-program -b -g --listed-incremental -H --format -N --newer --owner --group
  --mode --mtime --sort --to-command --index-file`);

export function tar(run: Run) {
  const options = parseOptions(withDashes(run.args), { valued: TAR_VALUED });
  if (options.has("--version", "--help")) return;
  if (options.has(...names("-I --use-compress-program --to-command --checkpoint-action -g --listed-incremental")))
    run.opaque("tar runs a command or keeps a snapshot");
  if (options.has("--index-file")) run.write(options.value("--index-file"));
  const folder = options.values("-C", "--directory").reduce<Word>(under, ".");

  if (options.has(...names("-c --create -r --append -u --update -A --concatenate --delete"))) {
    const archive = options.value("-f", "--file");
    if (options.has("-f", "--file") && archive !== "-") run.write(archive);
    if (!options.has("--remove-files")) return;
    if (options.has(...names("-C --directory -T --files-from -X --exclude-from --exclude")))
      return run.opaque("tar removes files that it does not name");
    for (const member of options.operands) run.remove(member);
  } else if (options.has("-x", "--extract", "--get")) {
    if (options.has("-O", "--to-stdout", "--to-command")) return;
    if (options.has(...names("--transform --xform --one-top-level -k --keep-old-files --skip-old-files")))
      return run.opaque("tar renames or skips what it extracts");
    if (options.has("-T", "--files-from")) run.opaque("tar reads names from a file");
    const level = options.has("--strip-components") ? Number(options.value("--strip-components")) : 0;
    if (Number.isNaN(level)) return run.opaque("tar extracts to paths that are not known");
    extract(run, folder, options.operands, (member) => member.split(/\/+/).slice(level).join("/"));
  } else if (!options.has("-t", "--list", "-d", "--diff", "--compare")) run.opaque("tar in a mode that is not known");
}

/** `tar czf a.tgz b` means `tar -c -z -f a.tgz b`. */
function withDashes(args: Word[]): Word[] {
  const [first, ...rest] = args;
  if (first === undefined || first.startsWith("-")) return args;
  const flags = [...first].flatMap((letter) =>
    TAR_VALUED.includes(`-${letter}`) ? [`-${letter}`, rest.shift()] : [`-${letter}`],
  );
  return [...flags, ...rest];
}

function extract(run: Run, folder: Word, members: Word[], rename: (member: string) => string) {
  if (members.length === 0) run.opaque(`${run.name} extracts files that it does not name`);
  for (const member of members) {
    const name = member === undefined || isGlob(member) ? "" : rename(member).replace(/^\/+/, "");
    const path = under(folder, name);
    if (name === "" || name.endsWith("/") || run.kind(path) === "folder") {
      run.opaque(`${run.name} extracts files that it does not name`);
      continue;
    }
    if (!run.kind(path)) run.opaque("a member of the archive may be a folder");
    run.write(path);
  }
}

export function zip(run: Run) {
  if (run.args.some((word) => word === "-sf" || word === "--show-files")) return;
  const options = parseOptions(run.args, { valued: names("-b -n -t -P -Z -s -O --out --output-file") });
  if (options.operands.length === 0 || options.has("-h", "--help", "--version")) return;
  const [archive, ...members] = options.operands;
  if (options.has("-T", "--test") && members.length === 0 && archive !== undefined) return;
  const target = options.has("-O", "--out", "--output-file") ? options.value("-O", "--out", "--output-file") : archive;
  if (target !== "-")
    run.write(target === undefined || wordPath.basename(target).includes(".") ? target : `${target}.zip`);
  if (options.has("-s")) run.opaque("zip splits its archive");
  if (!options.has("-m", "--move")) return;
  if (options.has("-x", "-i", "--exclude", "--include", "-@")) return run.opaque("zip removes what a filter picks");
  for (const member of members) {
    if (run.kind(member) !== "folder" || options.has("-r", "--recurse-paths")) run.remove(member);
  }
}

export function unzip(run: Run) {
  const options = parseOptions(run.args, { valued: ["-d", "-P"] });
  if (options.operands.length === 0 || options.has(...names("-l -t -p -c -v -z -Z -h"))) return;
  if (options.has("-x", "-n", "-f", "-u")) return run.opaque("unzip skips some of what it extracts");
  const folder = options.has("-d") ? options.value("-d") : ".";
  extract(run, folder, options.operands.slice(1), (member) => (options.has("-j") ? wordPath.basename(member) : member));
}
