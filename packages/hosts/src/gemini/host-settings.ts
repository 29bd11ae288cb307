import { dirname, join, relative } from "node:path";
import { isInside, readText } from "@askfirst/files";
import { parse } from "jsonc-parser";
import { type DoctorFinding, fail, warn } from "../shared/wiring/finding.js";
import { gemini } from "./adapter.js";

export const SETTINGS = ".gemini/settings.json";
export const HOOK_NAME = "askfirst";

interface HostSettings {
  hooksConfig?: { enabled?: unknown; disabled?: unknown };
  security?: { folderTrust?: { enabled?: unknown } };
}

function contentOf(path: string): object {
  try {
    return parse(readText(path) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** The rule for the nearest folder decides. */
function isTrusted(root: string, rules: object): boolean {
  const [nearest] = Object.entries(rules)
    .filter(([folder, level]) => isInside(level === "TRUST_PARENT" ? dirname(folder) : folder, root))
    .sort(([a], [b]) => b.length - a.length);
  return nearest !== undefined && nearest[1] !== "DO_NOT_TRUST";
}

export function checkHostSettings(root: string): DoctorFinding[] {
  const files = gemini.ownFiles(root, process.env).settings;
  const trustFile = files.at(-1) ?? "";
  const layers = files.slice(0, -1).map((path) => ({
    name: isInside(root, path) ? relative(root, path) : path,
    settings: contentOf(path) as HostSettings,
  }));
  const findings: DoctorFinding[] = [];
  const switching = layers.find(({ settings }) => typeof settings.hooksConfig?.enabled === "boolean");
  if (switching && !switching.settings.hooksConfig?.enabled) {
    const message = `"hooksConfig.enabled" is false in ${switching.name}, so Gemini CLI runs no hook.`;
    findings.push(fail("settings", message, "Remove that key."));
  }
  for (const { name, settings } of layers) {
    if (![settings.hooksConfig?.disabled].flat().includes(HOOK_NAME)) continue;
    const message = `"hooksConfig.disabled" in ${name} lists ${HOOK_NAME}, so Gemini CLI skips the hook.`;
    findings.push(fail("settings", message, "Remove it from that list."));
  }
  const needsTrust = layers
    .filter(({ name }) => name !== relative(root, join(root, SETTINGS)))
    .map(({ settings }) => settings.security?.folderTrust?.enabled)
    .find((enabled) => typeof enabled === "boolean");
  const trusted = process.env.GEMINI_CLI_TRUST_WORKSPACE === "true" || isTrusted(root, contentOf(trustFile));
  if (needsTrust !== false && !trusted) {
    const message = `This folder is not trusted in ${trustFile}, and Gemini CLI runs no hook until it is.`;
    findings.push(warn("trust", message, "Start gemini here and trust the folder, or run /permissions in it."));
  }
  return findings;
}
