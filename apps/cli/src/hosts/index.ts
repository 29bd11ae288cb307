import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { claudeCodeSetup, examineForCopilot } from "./claude-code/index.js";
import { codexSetup } from "./codex/index.js";
import { geminiSetup } from "./gemini/index.js";
import { piSetup } from "./pi/index.js";
import type { HostSetup } from "./setup.js";

export const SETUPS = [claudeCodeSetup, piSetup, codexSetup, geminiSetup];

/** Copilot CLI runs the hooks that are wired for Claude Code. */
const ALIASES = new Map([
  ["claude", "claude-code"],
  ["copilot", "claude-code"],
  ["codex-cli", "codex"],
  ["gemini-cli", "gemini"],
]);

export const titlesOf = (setups: HostSetup[]) => new Intl.ListFormat("en").format(setups.map(({ title }) => title));

/** The hosts that a `--host` option names, with commas between them. */
export function setupsNamed(list: string): HostSetup[] {
  const names = list.split(",").map((typed) => {
    const lower = typed.trim().toLowerCase();
    const name = ALIASES.get(lower) ?? lower;
    if (SETUPS.some(({ host }) => host.name === name)) return name;
    const known = [...SETUPS.map(({ host }) => host.name), "copilot"].join(", ");
    throw new CommandError(`Unknown host ${JSON.stringify(typed)}. The hosts are ${known}.`, 2);
  });
  return SETUPS.filter(({ host }) => names.includes(host.name));
}

const typedIn = (list: string) => list.split(",").map((typed) => typed.trim().toLowerCase());

/** The hosts that `doctor --host` looks at. */
export function setupsToExamine(list: string): HostSetup[] {
  const forCopilot = typedIn(list).includes("copilot");
  return setupsNamed(list).map((setup) =>
    forCopilot && setup === claudeCodeSetup ? { ...setup, examine: examineForCopilot } : setup,
  );
}

/** The hosts that `uninstall --host` takes out. Claude Code has to be named to lose its wiring. */
export function setupsToRemove(list: string, root: string): HostSetup[] {
  const setups = setupsNamed(list);
  if (!claudeCodeSetup.isWired(root)) return setups;
  const others = typedIn(list).filter((name) => name !== "copilot");
  if (others.flatMap(setupsNamed).includes(claudeCodeSetup) || !setups.includes(claudeCodeSetup)) return setups;
  const command = `askfirst uninstall --host ${setups.map(({ host }) => host.name).join(",")}`;
  const why = "Copilot CLI runs Claude Code's wiring, so it cannot be taken out alone. Nothing was changed.";
  throw new CommandError(`${why} To stop guarding both, run ${command}.`, 2);
}

export const wiredSetups = (root: string) => SETUPS.filter((setup) => setup.isWired(root));

/** The hosts that an installation here is for: the wired ones, else the default. */
export function installedSetups(root: string): HostSetup[] {
  const wired = wiredSetups(root);
  return wired.length ? wired : [claudeCodeSetup];
}

/** What shows that this host is used in the repository, if anything does. */
export function signOfUse({ signs, host }: HostSetup, root: string): string | undefined {
  const sign = signs.find((file) => existsSync(join(root, file)));
  return sign ?? (host.listTranscripts?.(root, process.env).length ? "its conversations" : undefined);
}

/** What `init` wires unless it is told otherwise. */
export function proposedSetups(root: string): HostSetup[] {
  const installed = installedSetups(root);
  return SETUPS.filter((setup) => installed.includes(setup) || signOfUse(setup, root));
}
