import { CONFIG_FILE } from "@askfirst/config";
import { causeOf, inTime, loadPlugins, optionsOf, type Plugin, type Policy } from "@askfirst/core";
import { oneLine } from "@askfirst/scrub";
import type { CheckFinding } from "./finding.js";

const broken = (message: string): CheckFinding => ({
  rule: "plugin",
  severity: "error",
  file: CONFIG_FILE,
  line: 1,
  message,
});

/** What the plugins' own checks find. One that fails is a finding too, and hides no other. */
export async function runPluginChecks(policy: Policy): Promise<CheckFinding[]> {
  const findings: CheckFinding[] = [];
  for (const copy of policy.plugins ?? []) {
    let plugin: Plugin | undefined;
    try {
      [plugin] = loadPlugins({ ...policy, plugins: [copy] });
    } catch (error) {
      findings.push(broken((error as Error).message));
    }
    for (const check of plugin?.checks ?? []) {
      const options = optionsOf(policy, plugin?.guards?.find(({ name }) => name === check.name) ?? check);
      try {
        for (const { message, file, line, severity } of (await inTime(() => check.run({ ...policy, options }))) ?? []) {
          const place = { file: oneLine(file ?? CONFIG_FILE), line: Number(line) || 1 };
          const level = severity === "warning" ? severity : "error";
          findings.push({ rule: check.name, severity: level, ...place, message: oneLine(message) });
        }
      } catch (error) {
        findings.push(broken(`The check "${check.name}" of the plugin "${copy.name}" failed: ${causeOf(error)}.`));
      }
    }
  }
  return findings;
}
