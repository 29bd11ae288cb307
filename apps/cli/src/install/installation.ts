import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { bundleFiles, FOLDER, HOOK, installBundle, installedBundle, removeBundle } from "./bundle.js";
import { type FileChange, refuse } from "./changes.js";
import { GIT_RULE_FILES, gitWarnings, installGitRules, removeGitRules } from "./git-rules.js";
import { hookEntries, isOurs, readSettings, SETTINGS, whyHostSkips } from "./settings.js";
import { type EmptyParts, unwire, wire } from "./wiring.js";

/** Written only where the settings had empty parts, and committed, so that any clone can put them back. */
const RECEIPT = `${FOLDER}/uninstall.json`;
const receiptSchema = z.object({ version: z.literal(1), emptyInSettings: z.record(z.string(), z.string()) });

function emptyParts(root: string): EmptyParts {
  const parsed = parseJson(readText(join(root, RECEIPT)) ?? "", receiptSchema);
  return parsed.ok ? parsed.value.emptyInSettings : {};
}

function settingsText(root: string): string | undefined {
  const { text, problems } = readSettings(root);
  return problems.length ? refuse(problems) : text;
}

export function isInstalled(root: string): boolean {
  const hasBundle = existsSync(join(root, FOLDER, HOOK)) || installedBundle(root) !== undefined;
  return hasBundle || hookEntries(readSettings(root).settings).some(isOurs);
}

/** The files that a clone needs in order to run the hook. */
export function installedFiles(): string[] {
  return [SETTINGS, ...GIT_RULE_FILES, ...bundleFiles()];
}

/** What the user still has to mend, in files that are theirs to edit. */
export function installWarnings(root: string, records: string[] = []): string[] {
  const skipped = whyHostSkips(readSettings(root));
  return [...gitWarnings(root, [...records, ...installedFiles()]), ...(skipped ? [skipped] : [])];
}

/** The wiring comes last: a live host picks it up at once, and refuses every write while the hook is missing. */
export function installation(root: string): FileChange[] {
  const { text, empty } = wire(settingsText(root), emptyParts(root));
  const receipt = `${JSON.stringify({ version: 1, emptyInSettings: empty }, null, 2)}\n`;
  const unchanged = JSON.stringify(empty) === JSON.stringify(emptyParts(root));
  return [
    ...installGitRules(root),
    ...installBundle(root),
    ...(unchanged ? [] : [{ file: RECEIPT, content: receipt }]),
    { file: SETTINGS, content: text },
  ];
}

export function removal(root: string): FileChange[] {
  const text = settingsText(root);
  return [
    { file: SETTINGS, content: text && unwire(text, emptyParts(root)) },
    ...removeBundle(root),
    { file: RECEIPT, content: undefined },
    ...removeGitRules(root),
  ];
}
