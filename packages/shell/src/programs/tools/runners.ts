// Package managers, and their ways of starting another program.

import type { Program, Run, Word } from "../../program.js";
import { parseOptions } from "../options.js";
import { names } from "../paths.js";
import { formatters } from "./formatters.js";
import { under } from "./paths.js";

interface Runner {
  valued: string;
  /** Subcommands that start a program. Without this key, the runner starts one directly. */
  starts?: string;
  /** Subcommands that change no file. */
  queries?: string;
  /** Options that name the folder to run in. */
  folder?: string;
  /** `pnpm prettier` means `pnpm exec prettier`. */
  shorthand?: boolean;
}

const NODE_QUERIES = "ls list view info show outdated why explain help search root bin prefix whoami";
const NPX_VALUED = "-p --package -c --call -w --workspace --prefix --registry --cache --loglevel";
const UV_VALUED = `--from --with -w --with-requirements --with-editable -p --python --project --directory --package
  --extra --group --only-group --env-file --index --index-url`;
const PIP: Runner = { valued: "", starts: "", queries: "list show freeze check help" };

const RUNNERS: Record<string, Runner> = {
  npx: { valued: NPX_VALUED },
  pnpx: { valued: "--package" },
  bunx: { valued: "-p --package" },
  uvx: { valued: UV_VALUED, folder: "--directory" },
  npm: { valued: NPX_VALUED, starts: "exec x", queries: NODE_QUERIES },
  pnpm: {
    valued: "-C --dir -F --filter --package --reporter",
    starts: "exec dlx",
    queries: NODE_QUERIES,
    folder: "-C --dir",
    shorthand: true,
  },
  yarn: { valued: "--cwd -p --package", starts: "exec dlx", queries: NODE_QUERIES, folder: "--cwd", shorthand: true },
  uv: { valued: UV_VALUED, starts: "run", queries: "help", folder: "--directory" },
  pipx: { valued: "--spec --python", starts: "run", queries: "list" },
  poetry: { valued: "-C --directory -P --project", starts: "run", queries: "show check", folder: "-C --directory" },
  pipenv: { valued: "", starts: "run", queries: "graph" },
  bundle: { valued: "", starts: "exec", queries: "list show info outdated" },
  pip: PIP,
  pip3: PIP,
};

const BINARIES = new Map([
  ["@biomejs/biome", "biome"],
  ["markdownlint-cli", "markdownlint"],
]);

function describe(run: Run, runner: Runner) {
  const syntax = { valued: names(runner.valued), stopAtOperand: true };
  const outer = parseOptions(run.args, syntax);
  const [verb, ...rest] = outer.operands;
  if (outer.operands.length === 0 && outer.has("--version", "-v", "-V", "--help", "-h")) return;
  if (verb && names(runner.queries ?? "").includes(verb)) return;
  if (run.name === "uv" && verb === "pip" && names(PIP.queries ?? "").includes(rest[0] ?? "")) return;

  const direct = runner.starts === undefined || (runner.shorthand && Object.hasOwn(formatters, verb ?? ""));
  if (!direct && !(verb && names(runner.starts ?? "").includes(verb)))
    return run.opaque(`${run.name} may run scripts and write files`);
  const inner = direct ? outer : parseOptions(rest, syntax);
  const has = (list: string) => outer.has(...names(list)) || inner.has(...names(list));
  const values = (list: string) => (direct ? [outer] : [outer, inner]).flatMap((o) => o.values(...names(list)));

  const inWorkspaces =
    run.name !== "uv" && run.name !== "uvx" && has("-r --recursive -F --filter -w --workspace --workspaces");
  const folder = runner.folder ? values(runner.folder).reduce<Word>(under, ".") : ".";
  const cwd = inWorkspaces ? undefined : folder;
  if (has("-c --call --shell-mode")) {
    const source = [...values("-c --call"), ...inner.operands];
    run.script(source.includes(undefined) ? undefined : source.join(" "), [], { cwd });
    return;
  }

  const [program, ...args] = inner.operands;
  if (program === undefined) return run.opaque(`${run.name} starts a program that is not known`);
  if (runner.shorthand && direct && hasScript(run.read(under(cwd, "package.json")), program))
    run.opaque(`a script named ${program} runs in place of the program`);
  const name = program.replace(/(?<=.)(@|==)[^/]*$/, "");
  // A scoped package is not the program that shares its last name.
  if (name.startsWith("@") && !BINARIES.has(name)) run.opaque(`${name} is not described`);
  if (run.name === "npm" && args.includes("--")) args.splice(args.indexOf("--"), 1);
  run.exec([BINARIES.get(name) ?? name, ...args], { cwd });
}

function hasScript(manifest: Word, name: string): boolean {
  try {
    return Object.hasOwn(JSON.parse(manifest ?? "{}").scripts ?? {}, name);
  } catch {
    return true;
  }
}

function corepack(run: Run) {
  const [first = "", ...args] = run.args;
  const manager = /^(?:npm|npx|pnpm|pnpx|yarn)(?=$|@)/.exec(first)?.[0];
  if (manager) run.exec([manager, ...args]);
  else run.opaque("corepack may write files");
}

export const runners: Record<string, Program> = {
  ...Object.fromEntries(Object.entries(RUNNERS).map(([name, runner]) => [name, (run: Run) => describe(run, runner)])),
  corepack,
};
