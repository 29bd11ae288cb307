import type { Program, Run } from "../program.js";
import { parseOptions } from "./options.js";
import { names } from "./paths.js";

/** Writes only the file that one of `flags` names. */
const writesOption =
  (flags: string, valued = ""): Program =>
  (run) => {
    const options = parseOptions(run.args, { valued: names(`${flags} ${valued}`) });
    for (const path of options.values(...names(flags))) if (path !== "-") run.write(path);
  };

function writeSecondOperand(run: Run, args: Run["args"], valued: string): void {
  const { operands } = parseOptions(args, { valued: names(valued) });
  if (operands.length > 1 && operands[1] !== "-") run.write(operands[1]);
}

/** Starts other programs, or writes where only it knows, when given one of `flags`. */
const opaqueWith =
  (flags: string, valued = ""): Program =>
  (run) => {
    const options = parseOptions(run.args, { valued: names(valued) });
    const flag = names(flags).find((name) => options.has(name));
    if (flag) run.opaque(`${run.name} ${flag}`);
  };

const xxd: Program = (run) => {
  // Its long options have one dash, and `-ps` is no cluster.
  const args = run.args.map((word) => (word && /^-[a-zA-Z]{2,}$/.test(word) ? word.slice(0, 2) : word));
  writeSecondOperand(run, args, "-c -g -l -o -s -n -R");
};

const yq: Program = (run) => {
  const options = parseOptions(run.args, { valued: names("-o -p -I --output-format --input-format --indent") });
  const inPlace = options.has("-i", "--inplace", "--in-place");
  if (options.has("-s", "--split-exp")) return run.opaque("yq names its own output files");
  if (!inPlace) return;
  const operands = options.operands.filter((word, at) => at > 0 || !/^(e|ea|eval|eval-all)$/.test(word ?? ""));
  const files = run.kind(operands[0]) === "file" ? operands : operands.slice(1);
  run.write(files[0]);
  // Of the two programs with this name, one changes the first file and the other changes all.
  if (files.length > 1) run.opaque("yq -i on several files");
};

const fd: Program = (run) => {
  const start = run.args.findIndex((word) => /^(-[HIuisaLpgF]*[xX]|--exec(-batch)?)$/.test(word ?? ""));
  if (start < 0) return opaqueWith("-x -X --exec --exec-batch", "-e -t -E -d -S -j -c -o")(run);
  const command = run.args.slice(start + 1).map((word) => (word?.includes("{") ? undefined : word));
  if (command.includes(";")) return run.opaque("fd with several commands");
  run.exec([...command, undefined], { maybe: true });
};

export const readers: Record<string, Program> = {
  base32: writesOption("-o --output"),
  base64: writesOption("-o --output", "-w"),
  cloc: opaqueWith("--out --report-file --sql --strip-comments"),
  fd,
  fdfind: fd,
  iconv: writesOption("-o --output", "-f -t"),
  rg: opaqueWith("--pre", "-e -g -t -T -f -r --regexp"),
  sdiff: writesOption("-o --output", "-w -I"),
  shuf: writesOption("-o --output", "-n -i"),
  tree: writesOption("-o", "-L -I -P -H -T"),
  uniq: (run) => writeSecondOperand(run, run.args, "-f -s -w --skip-fields --skip-chars --check-chars"),
  xxd,
  yq,
};
