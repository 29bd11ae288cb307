import { resolve } from "node:path";
import type { Analysis, AnalyzeOptions } from "./analysis.js";
import { realDisk } from "./disk.js";
import { runSource } from "./interpret.js";
import { LimitReached } from "./limits.js";
import { Machine } from "./machine.js";
import { systemPath } from "./spelling.js";
import { inSubshell } from "./subshells.js";

/** What `command` would do to files if bash ran it in `cwd`. Runs nothing, and never throws. */
export function analyze(command: string, cwd: string, options: AnalyzeOptions = {}): Analysis {
  const analysis: Analysis = { effects: [], commands: [], opaque: false, reasons: [], usesHistory: false };
  try {
    if (options.dialect === "powershell") analysis.reasons.push("PowerShell is not analysed");
    else {
      const machine = new Machine(analysis, resolve(systemPath(cwd)), options.env ?? {}, options.disk ?? realDisk());
      inSubshell(machine, () => runSource(machine, command));
    }
  } catch (error) {
    analysis.reasons.push(error instanceof LimitReached ? error.message : "the analysis failed");
  }
  analysis.opaque = analysis.reasons.length > 0;
  return analysis;
}
