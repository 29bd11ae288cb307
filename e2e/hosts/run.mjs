// `pnpm test:hosts`: installs the pinned hosts and what they need, then runs the tests in this folder.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const programs = join(here, "programs");
const tools = join(programs, "tools");
const env = { ...process.env, PATH: `${join(tools, "bin")}${delimiter}${process.env.PATH}` };

const output = (program, ...args) => spawnSync(program, args, { env, encoding: "utf8" }).stdout;

function run(program, args, cwd = here) {
  const { status, error } = spawnSync(program, args, { cwd, env, stdio: "inherit" });
  if (error) console.error(`${program} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function provideTools() {
  const [major, minor] = output("node", "--print", "process.versions.node").split(".").map(Number);
  const runsPi = major > 22 || (major === 22 && minor >= 19);
  const missing = [...(runsPi ? [] : ["nodejs=22"]), ...(output("tmux", "-V") ? [] : ["tmux"])];
  if (missing.length === 0) return;
  if (!output("micromamba", "--version")) {
    console.error("The host tests need Node 22.19 or later, and tmux. Install them, or micromamba to have it done.");
    process.exit(2);
  }
  const verb = existsSync(tools) ? "install" : "create";
  run("micromamba", [
    verb,
    "--yes",
    "--quiet",
    "--prefix",
    tools,
    "--override-channels",
    "-c",
    "conda-forge",
    ...missing,
  ]);
}

function provideHosts() {
  const pins = readFileSync(join(programs, "package-lock.json"), "utf8");
  const installed = join(programs, "node_modules", ".installed");
  if (existsSync(installed) && readFileSync(installed, "utf8") === pins) return;
  run("npm", ["ci", "--no-audit", "--no-fund"], programs);
  writeFileSync(installed, pins);
}

provideTools();
provideHosts();
const vitest = join(here, "../../node_modules/vitest/vitest.mjs");
run("node", [vitest, "run", "--config", join(here, "vitest.config.ts"), ...process.argv.slice(2)]);
