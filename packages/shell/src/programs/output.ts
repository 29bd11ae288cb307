import type { Program, Run, Word } from "../program.js";
import { wordPath } from "../spelling.js";
import { type Options, parseOptions } from "./options.js";
import { allKnown, names, readAll } from "./paths.js";
import { echo, printf } from "./printf.js";

const onlyHas = (options: Options, allowed: string) => options.given.every(({ name }) => names(allowed).includes(name));
const asLines = (items: string[]) => items.map((item) => `${item}\n`).join("");

const cat: Program = (run) => {
  const options = parseOptions(run.args);
  if (onlyHas(options, "-u")) run.print(readAll(run, options.operands));
};

const basename: Program = (run) => {
  const { given, operands } = parseOptions(run.args);
  const [path, suffix = ""] = operands;
  if (given.length > 0 || !path || !allKnown(operands) || operands.length > 2) return;
  const name = wordPath.basename(path) || "/";
  run.print(`${name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name}\n`);
};

const dirname: Program = (run) => {
  const { given, operands } = parseOptions(run.args);
  if (given.length === 0 && allKnown(operands)) run.print(asLines(operands.map((path) => wordPath.dirname(path))));
};

const mktemp: Program = (run) => {
  const options = parseOptions(run.args, { valued: ["-p", "--suffix"] });
  if (options.has("-u", "--dry-run")) return;
  const [template] = options.operands;
  const folder = options.has("-p", "--tmpdir") ? options.value("-p", "--tmpdir") : "";
  const inDefault = folder === "" && (options.operands.length === 0 || options.has("-t", "--tmpdir"));
  if (!inDefault && !/^\/tmp(\/[^/]*)?$/.test(run.resolve(folder === "" ? template : folder) ?? "")) {
    return run.opaque("mktemp picks a name outside the temporary folder");
  }
  run.print(`${run.temporary(options.has("-d", "--directory") ? "folder" : "file")}\n`);
};

const ls: Program = (run) => {
  const options = parseOptions(run.args);
  const paths = options.operands.length > 0 ? options.operands : ["."];
  if (!onlyHas(options, "-1 -d -A") || !allKnown(paths) || paths.some((path) => !run.kind(path))) return;
  if (options.has("-d") || paths.every((path) => run.kind(path) === "file")) run.print(asLines(paths.toSorted()));
  else if (paths.length === 1) {
    const shown = run.list(paths[0])?.filter((name) => options.has("-A") || !name.startsWith("."));
    run.print(shown && asLines(shown.toSorted()));
  }
};

/** Only of a named file: the order of a piped listing depends on the disk and the locale. */
const slice =
  (end: "head" | "tail"): Program =>
  (run) => {
    const args = run.args.map((word, at) => (at === 0 ? word?.replace(/^-(\d+)$/, "-n$1") : word));
    const options = parseOptions(args, { valued: ["-n", "--lines"] });
    const count = options.has("-n", "--lines") ? options.value("-n", "--lines") : "10";
    if (!onlyHas(options, "-n --lines") || options.operands.length !== 1 || !/^\+?\d+$/.test(count ?? "")) return;
    const lines = run.read(options.operands[0])?.split(/(?<=\n)/);
    if (!lines) return;
    const start = count?.startsWith("+") ? Number(count) - 1 : lines.length - Number(count);
    run.print((end === "head" ? lines.slice(0, Number(count)) : lines.slice(Math.max(start, 0))).join(""));
  };

/** Known only where byte order and dictionary order agree, so that the locale does not matter. */
function sorted(run: Run, options: Options): Word {
  const text = onlyHas(options, "-o --output -u -r") ? readAll(run, options.operands) : undefined;
  if (!text || text.length > 20_000 || /[^\n -~]/.test(text)) return text === "" ? "" : undefined;
  const all = text.replace(/\n$/, "").split("\n").sort();
  const distinct = [...new Set(all)];
  const keys = distinct.map((line) => line.toLowerCase().replace(/[^a-z\d]/g, ""));
  if (keys.some((key, at) => at > 0 && key <= (keys[at - 1] ?? ""))) return undefined;
  const lines = options.has("-u") ? distinct : all;
  return asLines(options.has("-r") ? lines.reverse() : lines);
}

const sort: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-o --output -k --key -t --field-separator -S -T") });
  if (options.has("--compress-program")) run.opaque("sort runs a program");
  if (options.has("-o", "--output")) run.write(options.value("-o", "--output"), sorted(run, options));
  run.print(options.has("-o", "--output") ? "" : sorted(run, options));
};

const pwd: Program = (run) => {
  const folder = run.resolve(".");
  run.print(folder && `${folder}\n`);
};

/** Programs whose output may become a path or a file's content. */
export const printers: Record<string, Program> = {
  basename,
  cat,
  dirname,
  echo,
  head: slice("head"),
  ls,
  mktemp,
  printf,
  pwd,
  sort,
  tail: slice("tail"),
};
