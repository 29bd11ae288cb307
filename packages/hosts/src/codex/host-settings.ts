import { join } from "node:path";
import { codexHome } from "@askfirst/transcript";
import { type DoctorFinding, fail, ok, warn } from "../shared/wiring/finding.js";
import { type ConfigFile, readConfig, valueAt } from "./config-file.js";
import { checkTrust } from "./trust.js";

const ASK_ANYWHERE = "default_mode_request_user_input";

/** The file that decides a feature, and what it says. `layers` has the strongest first. */
function feature(layers: ConfigFile[], ...names: string[]) {
  return layers
    .flatMap((file) => names.map((name) => ({ file, name, value: valueAt(file, "features", name) })))
    .find(({ value }) => value !== undefined);
}

function checkSwitches(root: string, layers: ConfigFile[], user: ConfigFile, required: ConfigFile): DoctorFinding[] {
  const findings: DoctorFinding[] = [];
  const hooks = feature(layers, "hooks", "codex_hooks");
  if (hooks?.value === false) {
    const message = `${hooks.file.path} sets features.${hooks.name} to false, so Codex runs no hook.`;
    findings.push(fail("settings", message, "Remove that line."));
  }
  if (valueAt(required, "allow_managed_hooks_only") === true) {
    const message = `${required.path} sets allow_managed_hooks_only, so Codex skips the repository's hooks.`;
    findings.push(fail("settings", message, "Ask your administrator to allow them."));
  }
  if (valueAt(user, "projects", root, "trust_level") === "untrusted") {
    const message = `${user.path} marks this repository as untrusted, so Codex skips its hooks.`;
    findings.push(fail("settings", message, 'Set its trust_level to "trusted".'));
  }
  return findings;
}

function checkQuestionTool(layers: ConfigFile[], user: ConfigFile): DoctorFinding {
  if (feature(layers, ASK_ANYWHERE)?.value === true) return ok("answers", "Codex lets the agent ask in every mode.");
  return warn(
    "answers",
    "Codex offers request_user_input only in Plan mode, and no other answer counts.",
    `Switch to Plan mode (/plan) when the agent has to ask, or set ${ASK_ANYWHERE} = true under [features] in ${user.path}.`,
  );
}

/** The settings of Codex that keep the hook from running, or the person from answering. Nothing is written. */
export function checkHostSettings(root: string, file: string): DoctorFinding[] {
  const user = readConfig(join(codexHome(), "config.toml"));
  const required = readConfig("/etc/codex/requirements.toml");
  const layers = [
    required,
    readConfig(join(root, ".codex", "config.toml")),
    user,
    readConfig("/etc/codex/config.toml"),
  ];
  const broken = layers.flatMap(({ problem }) =>
    problem ? warn("settings", problem, "Correct it. Until then doctor cannot tell whether Codex runs the hook.") : [],
  );
  if (user.problem) return broken;
  return [
    ...broken,
    ...checkSwitches(root, layers, user, required),
    ...checkTrust(root, file, user),
    checkQuestionTool(layers, user),
  ];
}
