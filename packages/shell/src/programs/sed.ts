import type { Program, Run, Word } from "../program.js";
import { editInPlace } from "./in-place.js";
import { parseOptions } from "./options.js";
import { allKnown, names } from "./paths.js";
import { newBudget } from "./regex.js";
import { type SedMode, sedResult } from "./sed-result.js";
import { parseSedScript } from "./sed-script.js";

/** BSD sed takes the suffix as a word of its own: `-i ''` and `-i .bak` become `-i` and `-i.bak`. So does its `-I`. */
function attachSuffix(run: Run): Word[] {
  const args = run.args.map((word) => word?.replace(/^(-[anEru]*)I/, "$1i"));
  const at = args.findIndex((word) => /^-[anEru]*i$/.test(word ?? ""));
  const [suffix, next] = args.slice(at + 1);
  if (at < 0 || suffix === undefined || at + 3 > args.length) return args;
  // To GNU sed, `-i bak` is a script, which a file would follow.
  const mayBeSuffix = () => /^\w[\w.~-]*$/.test(suffix) && at + 3 < args.length && !run.kind(next) && run.under("BSD");
  const isSuffix = args[at] !== run.args[at] || /^(\.[\w.~-]+|~)?$/.test(suffix) || mayBeSuffix();
  return isSuffix ? args.toSpliced(at, 2, args[at] + suffix) : args;
}

export const sed: Program = (run) => {
  const options = parseOptions(attachSuffix(run), {
    valued: names("-e --expression -f --file -l --line-length"),
    attached: ["-i"],
  });
  const files = [...options.operands];
  const sources = options.given.flatMap(({ name, value }) => {
    if (name === "-f" || name === "--file") return [value === "-" ? run.stdin : run.read(value)];
    return name === "-e" || name === "--expression" ? [value] : [];
  });
  if (sources.length === 0) sources.push(...files.splice(0, 1));
  const commands = allKnown(sources) ? parseSedScript(sources.join("\n")) : undefined;
  if (!commands) run.opaque("a sed script that is not known");
  for (const { name, flags, file } of commands ?? []) {
    if (name === "e" || flags.includes("e")) run.opaque("sed runs a command");
    if (file) run.write(file);
  }

  const mode: SedMode = {
    dialect: options.has("-E", "-r", "--regexp-extended") ? "extended" : "basic",
    quiet: options.has("-n", "--quiet", "--silent") || /^#n(\n|$)/.test(sources[0] ?? ""),
    budget: newBudget(),
  };
  const evaluated = options.has("-z", "--null-data", "--posix", "--debug") ? undefined : commands;
  const inPlace = options.given.findLast(({ name }) => name === "-i" || /^--in(-|$)/.test(name));
  if (inPlace) {
    // `q` ends the whole run, so the files after it may be left as they were.
    const quits = files.length > 1 && commands?.some(({ name }) => name === "q");
    const edit = (text: Word) => (evaluated && !quits ? sedResult(evaluated, text, mode) : undefined);
    editInPlace(run, files, inPlace.value ?? "", edit);
  } else if (evaluated && files.length <= 1) {
    // Picking piped lines by position would rest on the order of a listing, which is not certain.
    const byPosition = evaluated.some(
      ({ name, addresses }) => name === "q" || addresses.length > 1 || addresses.some((at) => typeof at !== "object"),
    );
    const piped = byPosition ? undefined : run.stdin;
    run.print(sedResult(evaluated, files.length === 0 ? piped : run.read(files[0]), mode));
  }
};
