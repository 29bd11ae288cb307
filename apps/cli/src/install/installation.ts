import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@askfirst/config";
import { installedSetups, SETUPS, wiredSetups } from "../hosts/index.js";
import type { HostSetup } from "../hosts/setup.js";
import { bundleFiles, FOLDER, HOOK, installBundle, installedBundle, removeBundle } from "./bundle.js";
import type { FileChange } from "./changes.js";
import { GIT_RULE_FILES, gitWarnings, installGitRules, removeGitRules } from "./git-rules.js";
import { RECEIPT, receiptChanges, receiptIn } from "./receipt.js";
import { skillChanges } from "./skill.js";
import { installToolIgnores, removeToolIgnores } from "./tool-ignores.js";
import { unionMerge } from "./union-merge.js";

export function isInstalled(root: string): boolean {
  const hasBundle = existsSync(join(root, FOLDER, HOOK)) || installedBundle(root) !== undefined;
  return hasBundle || wiredSetups(root).length > 0;
}

/** The files that a clone needs in order to run the hook. */
export function installedFiles(root: string): string[] {
  return [...installedSetups(root).map(({ file }) => file), ...GIT_RULE_FILES, ...bundleFiles()];
}

/** What the user still has to mend, in files that are theirs to edit. */
export function installWarnings(root: string, records: string[] = []): string[] {
  const ofHosts = installedSetups(root).flatMap((setup) => setup.warnings?.(root) ?? []);
  return [...gitWarnings(root, [...records, ...installedFiles(root)]), ...ofHosts];
}

/** The skill stands wherever one of `readers` looks for it, and nowhere else. */
function skills(root: string, readers: HostSetup[]): FileChange[] {
  const isRead = (file: string) => readers.some(({ skill }) => skill === file);
  return [...new Set(SETUPS.flatMap(({ skill }) => skill ?? []))].flatMap((file) =>
    skillChanges(root, file, isRead(file)),
  );
}

/** The wiring comes last: a live host picks it up at once, and refuses every write while the hook is missing. */
export function installation(root: string, config: Config | undefined, setups: HostSetup[]): FileChange[] {
  const known = receiptIn(root);
  const empty = { ...known.empty };
  const wiring = setups.flatMap((setup) => {
    const wired = setup.wire(root, config, empty[setup.file] ?? {});
    empty[setup.file] = wired.empty;
    return wired.changes;
  });
  const { changes: ignores, biome } = installToolIgnores(root, known.biome);
  return [
    ...installGitRules(root),
    ...installBundle(root),
    ...receiptChanges(known, { empty, biome }),
    ...ignores,
    // With the config missing, nothing says which files are meant, so the lines stay.
    ...(config ? unionMerge(root, config) : []),
    ...(config ? skills(root, config.clarify ? setups : []) : []),
    ...wiring,
  ];
}

/** Takes out the wiring of `leaving`, and with the last host everything else. */
export function removal(root: string, leaving: HostSetup[]): FileChange[] {
  const known = receiptIn(root);
  const unwired = leaving.flatMap((setup) => setup.unwire(root, known.empty[setup.file] ?? {}));
  const staying = installedSetups(root).filter((setup) => !leaving.includes(setup));
  const unread = skills(root, staying).filter(({ content }) => content === undefined);
  if (staying.length) {
    const empty = { ...known.empty, ...Object.fromEntries(leaving.map(({ file }) => [file, {}])) };
    return [...unwired, ...unread, ...receiptChanges(known, { ...known, empty })];
  }
  return [
    ...unwired,
    ...removeToolIgnores(root, known.biome),
    ...unionMerge(root, undefined),
    ...unread,
    ...removeBundle(root),
    { file: RECEIPT, content: undefined },
    ...removeGitRules(root),
  ];
}
