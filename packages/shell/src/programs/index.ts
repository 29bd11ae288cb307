import type { Program, Word } from "../program.js";
import { awk } from "./awk.js";
import { compressors } from "./compress.js";
import { editors } from "./editors.js";
import { filePrograms } from "./files.js";
import { find } from "./find.js";
import { neverWrites } from "./never-write.js";
import { printers } from "./output.js";
import { perl } from "./perl.js";
import { readers } from "./readers.js";
import { sed } from "./sed.js";
import { toolPrograms } from "./tools/index.js";
import { transfers } from "./transfer.js";
import { wrappers } from "./wrappers.js";
import { xargs } from "./xargs.js";

const systemPrograms: Record<string, Program> = {
  ...readers,
  ...printers,
  ...filePrograms,
  ...transfers,
  ...compressors,
  ...editors,
  ...wrappers,
  awk,
  find,
  mawk: awk,
  nawk: awk,
  perl,
  sed,
  xargs,
};

/** GNU programs as macOS installs them. A list, because `git` is no `it` and `gsh` is no `sh`. */
const GNU_NAME =
  /^g(awk|sed|find|xargs|grep|tar|patch|cp|mv|rm|rmdir|ln|install|mkdir|mktemp|touch|truncate|dd|tee|split|shred|sort|uniq|shuf|cat|head|tail|ls|wc|cut|tr|date|stat|du|diff|echo|printf|env|timeout|nice|stdbuf|readlink|realpath|basename|dirname|chmod|sha256sum)$/;

/** To the BSD programs, an option after an operand is a file: `rm a -i` asks nothing, and `tee a -a` overwrites. */
const withBsdOptions =
  (program: Program): Program =>
  (run) => {
    const isOption = (word: Word) => /^-./.test(word ?? "");
    const first = run.args.findIndex((word, at) => !isOption(word) && !/^-[tS]$/.test(run.args[at - 1] ?? ""));
    const differs = first >= 0 && !run.args.includes("--") && run.args.slice(first).some(isOption) && run.under("BSD");
    program(differs ? Object.create(run, { args: { value: run.args.toSpliced(first, 0, "--") } }) : run);
  };

const own = (table: Record<string, Program>, name: string) => (Object.hasOwn(table, name) ? table[name] : undefined);

/** The description of the program with this name. One that has none is opaque. */
export function findProgram(name: string): Program | undefined {
  const program = own(systemPrograms, name) ?? own(toolPrograms, name) ?? (neverWrites(name) ? () => {} : undefined);
  if (program && /^(?:cp|mv|rm|tee)$/.test(name)) return withBsdOptions(program);
  if (program || !GNU_NAME.test(name)) return program;
  const plain = findProgram(name.slice(1));
  return (
    plain && ((run) => plain(Object.create(run, { name: { value: name.slice(1) }, under: { value: () => false } })))
  );
}
