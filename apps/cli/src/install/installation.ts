import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@askfirst/config";
import { readText } from "@askfirst/files";
import { parseJson } from "@askfirst/files/json";
import * as z from "zod/mini";
import { biomeEditSchema } from "./biome-ignore.js";
import { bundleFiles, FOLDER, HOOK, installBundle, installedBundle, removeBundle } from "./bundle.js";
import { type FileChange, refuse } from "./changes.js";
import { GIT_RULE_FILES, gitWarnings, installGitRules, removeGitRules } from "./git-rules.js";
import { hookEntries, isOurs, readSettings, SETTINGS, whyHostSkips } from "./settings.js";
import { skillChanges } from "./skill.js";
import { installToolIgnores, removeToolIgnores } from "./tool-ignores.js";
import { unionMerge } from "./union-merge.js";
import { unwire, wire, wiringFor } from "./wiring.js";

/** What JSON files cannot note themselves. Written only where needed, and committed, so that any clone can undo it. */
const RECEIPT = `${FOLDER}/uninstall.json`;
const receiptSchema = z.object({
  version: z.literal(1),
  emptyInSettings: z.record(z.string(), z.string()),
  biome: z._default(z.record(z.string(), biomeEditSchema), {}),
});

function receiptIn(root: string): z.output<typeof receiptSchema> {
  const parsed = parseJson(readText(join(root, RECEIPT)) ?? "", receiptSchema);
  return parsed.ok ? parsed.value : { version: 1, emptyInSettings: {}, biome: {} };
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
export function installation(root: string, config: Config | undefined): FileChange[] {
  const known = receiptIn(root);
  const { text, empty } = wire(settingsText(root), known.emptyInSettings, wiringFor(config));
  const { changes: ignores, biome } = installToolIgnores(root, known.biome);
  const receipt = { version: 1, emptyInSettings: empty, biome };
  const unchanged = JSON.stringify(receipt) === JSON.stringify(known);
  return [
    ...installGitRules(root),
    ...installBundle(root),
    ...(unchanged ? [] : [{ file: RECEIPT, content: `${JSON.stringify(receipt, null, 2)}\n` }]),
    ...ignores,
    // With the config missing, nothing says which files are meant, so the lines stay.
    ...(config ? unionMerge(root, config) : []),
    ...(config ? skillChanges(root, config.clarify !== undefined) : []),
    { file: SETTINGS, content: text },
  ];
}

export function removal(root: string): FileChange[] {
  const text = settingsText(root);
  const { emptyInSettings, biome } = receiptIn(root);
  return [
    { file: SETTINGS, content: text && unwire(text, emptyInSettings) },
    ...removeToolIgnores(root, biome),
    ...unionMerge(root, undefined),
    ...skillChanges(root, false),
    ...removeBundle(root),
    { file: RECEIPT, content: undefined },
    ...removeGitRules(root),
  ];
}
