// Gets zsh, PowerShell and actionlint from conda-forge where they are missing. The tests that need one are skipped without it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const prefix = fileURLToPath(new URL("../node_modules/.cache/shells", import.meta.url));
const starts = (program) => !spawnSync(program, ["--version"]).error;
const missing = Object.entries({ zsh: "zsh", pwsh: "powershell", actionlint: "actionlint" })
  .filter(([program]) => !starts(program) && !existsSync(`${prefix}/bin/${program}`))
  .map(([, name]) => name);

if (missing.length && starts("micromamba")) {
  const verb = existsSync(prefix) ? "install" : "create";
  const args = [verb, "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", ...missing];
  if (spawnSync("micromamba", args, { stdio: "inherit" }).status !== 0) process.exit(1);
} else if (missing.length) {
  console.warn(`Install ${missing.join(" and ")}, or micromamba, to run the tests that need them.`);
}
