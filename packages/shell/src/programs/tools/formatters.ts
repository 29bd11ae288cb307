import type { Program, Run, Word } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { isGlob } from "./paths.js";

/** Lists are written with spaces. */
interface Formatter {
  /** It writes only with one of these options. Without this key, it writes by default. */
  writesWith?: string;
  /** It writes nothing with one of these. */
  checksWith?: string;
  valued?: string;
  /** Options that name a report to write. */
  reports?: string;
  /** Long options take one dash, as in Go. */
  oneDash?: boolean;
  /** It also formats the modules that a file includes. */
  follows?: boolean;
}

const BIOME: Formatter = {
  writesWith: "--write --fix --apply --apply-unsafe",
  checksWith: "--stdin-file-path",
  valued: "--config-path --stdin-file-path --reporter --only --skip",
};
const GO: Formatter = { writesWith: "-w", valued: "-r --local --srcdir --lang", oneDash: true };
const RUFF_VALUED = "--config --select --ignore --extend-select --exclude --line-length --target-version";
const SQLFLUFF_VALUED = "-d --dialect -r --rules -e --exclude-rules --config -t --templater -f --format";
const TERRAFORM: Formatter = { checksWith: "--check --write=false", oneDash: true };
const NEVER: Formatter = { writesWith: "" };

/** A key is a program, or a program and its subcommand. Other subcommands are opaque. */
const FORMATTERS: Record<string, Formatter> = {
  autopep8: { writesWith: "-i --in-place", valued: "--max-line-length --select --ignore --exclude" },
  "biome check": BIOME,
  "biome ci": NEVER,
  "biome format": BIOME,
  "biome lint": BIOME,
  black: { checksWith: "--check --diff -c --code", valued: "-l --line-length -t --config --exclude --include -c" },
  "cargo fmt": { checksWith: "--check", valued: "-p --package --manifest-path", follows: true },
  "clang-format": { writesWith: "-i", checksWith: "-n --dry-run", valued: "--style", oneDash: true },
  "deno fmt": { checksWith: "--check", valued: "-c --config --ext" },
  "dprint check": NEVER,
  "dprint fmt": { checksWith: "--stdin", valued: "-c --config --stdin --excludes" },
  eslint: {
    writesWith: "--fix",
    valued: "-c --config --ext -f --format --rule --ignore-path --ignore-pattern --max-warnings --fix-type",
    reports: "-o --output-file",
  },
  gofmt: GO,
  gofumpt: GO,
  goimports: GO,
  isort: {
    checksWith: "-c --check --check-only --diff -d --stdout --show-config",
    valued: "--profile -l --line-length --settings-path --sp -s --skip -p --src",
  },
  markdownlint: {
    writesWith: "-f --fix",
    valued: "-c --config -i --ignore -p --ignore-path -r --rules",
    reports: "-o --output",
  },
  "markdownlint-cli2": { writesWith: "--fix", valued: "--config" },
  prettier: {
    writesWith: "-w --write",
    valued: "--config --ignore-path --parser --plugin --log-level --print-width --tab-width --stdin-filepath",
  },
  rubocop: {
    writesWith: "-a -A -x --autocorrect --autocorrect-all --auto-correct --fix-layout --auto-gen-config",
    valued: "-c --config --only --except -f --format -r --require",
    reports: "-o --out",
  },
  "ruff check": {
    writesWith: "--fix --fix-only --add-noqa",
    checksWith: "--diff --no-fix",
    valued: RUFF_VALUED,
    reports: "-o --output-file",
  },
  "ruff format": { checksWith: "--check --diff", valued: RUFF_VALUED },
  rustfmt: { checksWith: "--check --emit=stdout", valued: "--edition --config --config-path --emit", follows: true },
  shfmt: { writesWith: "-w --write", valued: "-i --indent --ln --filename", oneDash: true },
  "sqlfluff fix": { valued: SQLFLUFF_VALUED.replace(" -f --format", "") },
  "sqlfluff format": { valued: SQLFLUFF_VALUED },
  "sqlfluff lint": { ...NEVER, valued: SQLFLUFF_VALUED, reports: "--write-output" },
  stylelint: {
    writesWith: "--fix",
    valued: "-c --config -i --ignore-path -f --formatter --custom-syntax",
    reports: "-o --output-file",
  },
  stylua: { checksWith: "-c --check", valued: "-f --config-path -g --glob" },
  "terraform fmt": TERRAFORM,
  "tofu fmt": TERRAFORM,
  yapf: { writesWith: "-i --in-place", valued: "--style -l --lines -e --exclude" },
};

function describe(run: Run) {
  const [first, ...rest] = run.args;
  if (rest.length === 0 && ["--version", "-V", "version", "--help", "-h"].includes(first ?? "")) return;
  const plain = FORMATTERS[run.name];
  const formatter = plain ?? FORMATTERS[`${run.name} ${first}`];
  if (formatter) format(run, formatter, plain ? run.args : rest);
  else run.opaque(`${run.name} ${first ?? "with these arguments"} is not described`);
}

function format(run: Run, formatter: Formatter, given: Word[]) {
  const { writesWith, checksWith = "", valued = "", reports = "" } = formatter;
  const args = formatter.oneDash ? given.map((word) => word?.replace(/^-(?=[a-z]{2})/, "--")) : given;
  const options = parseOptions(args, { valued: names(`${valued} ${reports}`) });
  const uses = (list: string) => names(list).some((name) => name && (options.has(name) || args.includes(name)));

  if (reports) for (const path of options.values(...names(reports))) run.write(path);
  if (uses("--init")) return run.opaque(`${run.name} writes its settings`);
  if (uses(`${checksWith} --help --version`) || (writesWith !== undefined && !uses(writesWith))) return;
  if (options.operands.length === 0 || formatter.follows) run.opaque(`${run.name} finds files by itself`);
  for (const path of options.operands) {
    const kind = run.kind(path);
    if (kind === "file") run.write(path, undefined, { by: "format" });
    else if (kind || run.resolve(path) === undefined || isGlob(path ?? "") || /\{|\.\.\./.test(path ?? ""))
      run.opaque(`${run.name} finds files by itself`);
  }
}

export const formatters: Record<string, Program> = Object.fromEntries(
  Object.keys(FORMATTERS).map((key) => [key.replace(/ .*/, ""), describe]),
);
