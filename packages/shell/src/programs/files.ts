import type { Program, Run, Word } from "../program.js";
import { wordPath } from "../spelling.js";
import { parseOptions } from "./options.js";
import { allKnown, exists, isFolder, located, mayExist, names, presentFiles } from "./paths.js";

const isEmpty = (run: Run, folder: string) => !run.list(folder)?.length;

const rm: Program = (run) => {
  const options = parseOptions(run.args);
  const last = options.given.findLast(({ name }) => name === "-i" || name === "-f");
  if (last?.name === "-i" && run.stdin === "") return;
  const recursive = options.has("-r", "-R", "--recursive") || run.name.startsWith("trash");
  for (const path of located(run, options.operands)) {
    if (!mayExist(run, path) || /^\.\.?$/.test(wordPath.basename(path))) continue;
    if (path.endsWith("/") && run.kind(path) === "file") continue;
    if (!isFolder(run, path) || recursive || (options.has("-d", "--dir") && isEmpty(run, path))) run.remove(path);
  }
};

const rmdir: Program = (run) => {
  const options = parseOptions(run.args);
  for (let path of located(run, options.operands)) {
    while (!/^(\.\.?)?$/.test(wordPath.basename(path)) && isFolder(run, path) && isEmpty(run, path)) {
      run.remove(path);
      if (!options.has("-p", "--parents")) break;
      path = wordPath.dirname(path);
    }
  }
};

const shred: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-n --iterations -s --size --random-source") });
  for (const path of presentFiles(run, options.operands)) {
    if (options.has("-u", "--remove")) run.remove(path);
    else run.write(path);
  }
};

const mkdir: Program = (run) => {
  const options = parseOptions(run.args, { valued: ["-m", "--mode"] });
  for (const path of located(run, options.operands)) {
    if (!exists(run, path) && (options.has("-p", "--parents") || mayExist(run, wordPath.dirname(path)))) {
      run.makeFolder(path);
    }
  }
};

const writable = (run: Run, paths: Word[]) =>
  located(run, paths).filter((path) => run.kind(path) !== "folder" && mayExist(run, wordPath.dirname(path)));

const touch: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-d --date -r --reference -t --time") });
  if (options.has("-c", "--no-create", "-h")) return;
  for (const path of writable(run, options.operands)) {
    if (path !== "-" && !run.kind(path)) run.write(path, "", { append: true });
  }
};

const truncate: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-s --size -r --reference") });
  for (const path of writable(run, options.operands)) {
    if (options.has("-c", "--no-create") && !mayExist(run, path)) continue;
    run.write(path, options.value("-s", "--size") === "0" ? "" : undefined);
  }
};

const dd: Program = (run) => {
  if (!allKnown(run.args)) return run.opaque("dd with an unknown operand");
  const args = run.args;
  const setting = (key: string) => args.findLast((word) => word.startsWith(`${key}=`))?.slice(key.length + 1);
  const [input, output] = [setting("if"), setting("of")];
  const whole = args.every((word) => /^(if|of|bs|status)=/.test(word));
  if (input && !input.startsWith("/dev/") && run.resolve(input) && !mayExist(run, input)) return;
  let text = input === undefined ? run.stdin : run.read(input);
  if (input === "/dev/null" || (input && run.resolve(input) === run.resolve(output))) text = "";
  if (output === undefined) run.print(whole ? text : undefined);
  else run.write(output, whole ? text : undefined);
};

const tee: Program = (run) => {
  const options = parseOptions(run.args);
  const append = options.has("-a", "--append");
  for (const path of writable(run, options.operands)) run.write(path, run.stdin, { append });
  run.print(run.name === "sponge" && options.operands.length > 0 ? "" : run.stdin);
};

const split: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-l --lines -b --bytes -n --number -a -C -t") });
  const [input = "-", prefix = "x"] = options.operands;
  const size = Number(options.value("-l", "--lines") ?? 1000);
  const text = input === "-" ? run.stdin : run.read(input);
  const plain = options.given.every(({ name }) => /^(-l|--lines|-d)$/.test(name)) && !options.unknown;
  const lines = text ? text.split(/(?<=\n)/) : [];
  if (!plain || text === undefined || !(Number.isInteger(size) && size > 0 && lines.length / size <= 90)) {
    return run.opaque("split names its own output files");
  }
  for (let part = 0; part * size < lines.length; part++) {
    const letters = String.fromCharCode(97 + Math.floor(part / 26), 97 + (part % 26));
    const suffix = options.has("-d") ? String(part).padStart(2, "0") : letters;
    run.write(prefix + suffix, lines.slice(part * size, (part + 1) * size).join(""));
  }
};

export const filePrograms: Record<string, Program> = {
  dd,
  mkdir,
  rm,
  rmdir,
  shred,
  split,
  sponge: tee,
  tee,
  touch,
  trash: rm,
  "trash-put": rm,
  truncate,
  unlink: rm,
};
