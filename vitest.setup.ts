import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";

// A run has to be repeatable. FAST_CHECK_SEED explores other inputs.
fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 1) });

// A suite that an agent starts has to behave like any other.
delete process.env.CLAUDECODE;

// Where scripts/provide-shells.mjs puts zsh and PowerShell. It comes last, so that it hides no other program.
const shells = fileURLToPath(new URL("node_modules/.cache/shells", import.meta.url));
if (existsSync(shells) && !process.env.PATH?.includes(shells)) {
  process.env.PATH += `${delimiter}${shells}/bin`;
  process.env.DOTNET_ROOT ??= `${shells}/lib/dotnet`;
}
