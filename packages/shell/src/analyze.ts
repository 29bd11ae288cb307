import { resolve } from "node:path";
import type { Analysis, AnalyzeOptions } from "./analysis.js";
import { realDisk } from "./disk.js";
import { runSource } from "./interpret.js";
import { LimitReached } from "./limits.js";
import { Machine } from "./machine.js";
import { powerShellCommands } from "./powershell.js";
import { addReading, READINGS, type Variant } from "./readings.js";
import { systemPath } from "./spelling.js";
import { inSubshell } from "./subshells.js";

/** What `command` would do to files in `cwd`, in bash or zsh, with GNU or BSD tools. Runs nothing, and never throws. */
export function analyze(command: string, cwd: string, options: AnalyzeOptions = {}): Analysis {
  const disk = options.disk ?? realDisk();
  const met = new Set<Variant>();

  function read(variants: Variant[]): Analysis {
    const analysis: Analysis = { effects: [], commands: [], opaque: false, reasons: [], usesHistory: false };
    try {
      const folder = resolve(systemPath(cwd));
      if (options.dialect === "powershell") {
        analysis.reasons.push("PowerShell is not analysed");
        analysis.commands = powerShellCommands(command, folder);
      } else {
        const machine = new Machine(analysis, folder, options.env ?? {}, disk, { variants, met });
        inSubshell(machine, () => runSource(machine, command));
      }
    } catch (error) {
      analysis.reasons.push(error instanceof LimitReached ? error.message : "the analysis failed");
      // Another reading would only take as long again.
      met.clear();
    }
    return analysis;
  }

  const analysis = read([]);
  for (const variants of READINGS) {
    if (variants.every((variant) => met.has(variant))) addReading(analysis, read(variants), variants);
  }
  analysis.opaque = analysis.reasons.length > 0;
  return analysis;
}
