import type { Program, Run, Word } from "../program.js";
import { parseOptions } from "./options.js";
import { allKnown, exists, located, names, presentFiles } from "./paths.js";
import { substituteAll } from "./perl.js";
import { newBudget } from "./regex.js";

const ADDRESS = /^[:\s]*(?:[\d.,;$%+-]|\/[^/]*\/)*\s*/;

/** Follows the commands of ed or ex far enough to see what they save. */
function describeEdits(run: Run, file: Word, commands: string[]): void {
  let inText = false;
  for (const line of commands) {
    const command = line.replace(ADDRESS, "").trim();
    const save = /^(?:wq?a?|W|xa?|write|update|ZZ)!?(?:\s+(?:>>\s*)?([\w./-]+))?$/.exec(command);
    if (inText) inText = line !== ".";
    else if (save) run.write(save[1] ?? file);
    else if (/^[aic]$/.test(command)) inText = true;
    else if (!/^([dpnlHjuQ=]?|qa?!?|quit!?|[mt][\d$]+|s\W[^|]*|[gv]\/[^/]*\/([dp]|s\W[^|]*))$/.test(command)) {
      run.opaque(`an ${run.name} command that is not described`);
    }
  }
}

const editor: Program = (run) => {
  const options = parseOptions(run.args, { valued: run.name === "ed" ? ["-p"] : names("-c --cmd -u -i -S -T") });
  const files = options.operands.filter((word) => word !== "-" && !word?.startsWith("+"));
  const given = [
    ...options.operands.filter((word) => word?.startsWith("+")).map((word) => word?.slice(1)),
    ...options.values("-c", "--cmd"),
  ];
  const lineMode = run.name === "ed" || run.name === "ex" || options.has("-e", "-E");
  if (!lineMode || files.length > 1 || options.has("-S")) run.opaque(`${run.name} may edit other files`);
  if (!allKnown(given) || run.stdin === undefined) {
    run.opaque(`${run.name} with commands that are not known`);
    if (files.length > 0 && !options.has("-R")) run.write(files[0]);
    return;
  }
  const lines = [...given, ...run.stdin.split("\n")];
  describeEdits(run, files[0], run.name === "ed" ? lines : lines.flatMap((line) => line.split("|")));
};

const lineEndings =
  (ending: string): Program =>
  (run) => {
    const options = parseOptions(run.args, { valued: ["-c", "--convmode"] });
    if (options.given.some(({ name }) => /^(-i|--info|-O|--to-stdout)$/.test(name))) return;
    const plain = options.given.every(({ name }) => /^-[qkno]$/.test(name));
    const converted = (path: Word) => {
      const text = run.read(path);
      return plain && !text?.startsWith("\ufeff") ? text?.replace(/\r?\n/g, ending) : undefined;
    };
    if (options.has("-n", "--newfile")) {
      for (const [at, path] of options.operands.entries()) {
        if (at % 2 === 1 || path === undefined) run.write(path, converted(options.operands[at - 1]));
      }
    } else for (const path of presentFiles(run, options.operands)) run.write(path, converted(path));
  };

/** Two programs have this name: Perl's takes an expression, and util-linux's a text and its replacement. */
const rename: Program = (run) => {
  const options = parseOptions(run.args);
  if (options.has("-n", "--no-act", "--nono", "--dry-run")) return;
  const [expression, ...rest] = options.operands;
  const plain = options.given.every(({ name }) => /^(-v|-f|--verbose|--force)$/.test(name));
  if (expression === undefined || options.unknown || !plain || rest.length === 0) {
    return run.opaque("rename with unknown names");
  }
  const isPerl = /^(s|y|tr)[^\w.-]|\$_/.test(expression);
  const replacement = isPerl ? "" : (rest.shift() ?? "");
  const paths = located(run, rest);
  const renamed = isPerl
    ? substituteAll(expression, paths, newBudget())
    : paths.map((path) => path.replace(expression, () => replacement));
  if (!renamed) return run.opaque("rename with unknown names");
  for (const [at, from] of paths.entries()) {
    const to = renamed[at] ?? from;
    const blocked = isPerl && exists(run, to) && !options.has("-f", "--force");
    if (to !== from && exists(run, from) && !blocked) run.move(from, to);
  }
};

export const editors: Record<string, Program> = {
  dos2unix: lineEndings("\n"),
  ed: editor,
  ex: editor,
  nvim: editor,
  rename,
  unix2dos: lineEndings("\r\n"),
  vi: editor,
  vim: editor,
};
