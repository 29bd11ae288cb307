// The changes that put the hook into a repository, and those that take it out.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@askfirst/config";
import { CommandError, refuse } from "@askfirst/core";
import type { FileChange } from "@askfirst/hosts/setup";
import type { Point } from "@askfirst/points";
import { bundleFiles, installBundle, removeBundle } from "./bundle.js";
import { planChanges } from "./changes.js";
import { GIT_RULE_FILES, gitWarnings, installGitRules, removeGitRules } from "./git-rules.js";
import { installedHosts, type KnownHost, nameOf } from "./hosts.js";
import { installToolIgnores, removeToolIgnores } from "./ignores/tool-ignores.js";
import { installLauncher, launcherFiles, removeLauncher } from "./launcher.js";
import { RECEIPT, receiptChanges, receiptIn } from "./receipt.js";
import { skillChanges } from "./skill.js";
import { withReplaced } from "./take-over.js";
import { unionMerge } from "./union-merge.js";
import { copiedHosts } from "./vendor/copied-hosts.js";
import { copiedFiles, type Vendoring, vendorRemoval } from "./vendor/vendor.js";

export interface Site {
  root: string;
  bundle: string;
  known: KnownHost[];
}

/** What stands between a teammate's clone and the hook, or `others` of the repository's files. */
export function cloneWarnings({ root, bundle, known }: Site, others: string[]): string[] {
  const wiring = installedHosts(known, root).flatMap((one) => [
    one.file,
    ...launcherFiles(one).filter((file) => existsSync(join(root, file))),
  ]);
  return gitWarnings(root, [...others, ...wiring, ...GIT_RULE_FILES, ...bundleFiles(bundle)]);
}

/** What the user still has to mend, in files that are theirs to edit. */
export function installWarnings(site: Site, { vendored, kept }: Vendoring, records: string[] = []): string[] {
  const ofHosts = installedHosts(site.known, site.root).flatMap((one) => one.warnings?.(site.root) ?? []);
  return [...(kept ? [kept] : []), ...cloneWarnings(site, [...records, ...copiedFiles(vendored)]), ...ofHosts];
}

/** The skill stands wherever one of `readers` looks for it, and nowhere else. */
function skills(root: string, all: { skill?: string }[], readers: KnownHost[]): FileChange[] {
  const isRead = (file: string) => readers.some(({ skill }) => skill === file);
  return [...new Set(all.flatMap(({ skill }) => skill ?? []))].flatMap((file) =>
    skillChanges(root, file, isRead(file)),
  );
}

/** A host whose wiring stays as it was, for what is wrong with its files. */
export interface SkippedHost {
  name: string;
  title: string;
  problems: string[];
}

/** Each plugin's copy, as it will be. */
function copiesOf(root: string, { vendored, changes }: Vendoring): [string, Buffer][] {
  return (vendored?.plugins ?? []).map(({ file }) => {
    const content = changes.find((change) => change.file === file)?.content;
    return [file, content === undefined ? readFileSync(join(root, file)) : Buffer.from(content)];
  });
}

/** The wiring comes last: a live host picks it up at once, and refuses every write while the hook is missing. */
export function installation(
  { root, bundle, known }: Site,
  config: Config | undefined,
  hosts: KnownHost[],
  vendor: Vendoring,
  points: Point[],
): { changes: FileChange[]; skipped: SkippedHost[] } {
  const receipt = receiptIn(root);
  const empty = { ...receipt.empty };
  // The hook refuses every call of a host whose plugin has gone.
  const gone = copiedHosts(root).hosts.filter((old) => !old.runsWiringOf && !known.map(nameOf).includes(nameOf(old)));
  const unwired = gone.flatMap((old) => old.unwire(root, receipt.empty[old.file] ?? {}));
  for (const { file } of gone) empty[file] = {};
  const launcherOf = ({ launcher }: KnownHost) =>
    launcher ? installLauncher(launcher, bundle, copiesOf(root, vendor)) : [];
  const skipped: SkippedHost[] = [];
  const wiring = hosts.flatMap((one) => {
    try {
      const wired = one.wire(root, config, empty[one.file] ?? {}, points);
      const changes = planChanges(root, [...launcherOf(one), ...wired.changes]);
      empty[one.file] = wired.empty;
      return changes;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      skipped.push({ name: nameOf(one), title: one.title, problems: error.problems });
      return [];
    }
  });
  if (skipped.length > 0 && skipped.length === hosts.length) refuse(skipped.flatMap(({ problems }) => problems));
  const served = hosts.filter((one) => one.isWired(root) || !skipped.some(({ name }) => name === nameOf(one)));
  const { changes: ignores, biome } = installToolIgnores(root, receipt.biome);
  const changes = [
    ...unwired,
    ...installGitRules(root, [...bundleFiles(bundle), ...copiedFiles(vendor.vendored)]),
    ...installBundle(root, bundle),
    ...vendor.changes,
    ...receiptChanges(receipt, { ...receipt, empty, biome }),
    ...ignores,
    // With the config missing, nothing says which files are meant, so the lines stay.
    ...(config ? unionMerge(root, config) : []),
    ...(config ? skills(root, [...known, ...gone], config.clarify ? served : []) : []),
    ...wiring,
  ];
  return { changes, skipped };
}

/** Takes out the wiring of `leaving`, and with the last host everything else. */
export function removal({ root, bundle, known }: Site, leaving: KnownHost[]): FileChange[] {
  const receipt = receiptIn(root);
  const unwired = leaving.flatMap((one) => [
    ...one.unwire(root, receipt.empty[one.file] ?? {}).map((change) => withReplaced(change, receipt)),
    ...removeLauncher(one),
  ]);
  const staying = installedHosts(known, root).filter((one) => !leaving.includes(one));
  const unread = skills(root, known, staying).filter(({ content }) => content === undefined);
  if (staying.length) {
    const empty = { ...receipt.empty, ...Object.fromEntries(leaving.map(({ file }) => [file, {}])) };
    const replaced = receipt.replaced?.filter(({ file }) => !leaving.some((one) => one.file === file));
    return [...unwired, ...unread, ...receiptChanges(receipt, { ...receipt, empty, replaced })];
  }
  return [
    ...unwired,
    ...removeToolIgnores(root, receipt.biome),
    ...unionMerge(root, undefined),
    ...unread,
    ...known.filter((one) => !leaving.includes(one)).flatMap(removeLauncher),
    ...vendorRemoval(root),
    ...removeBundle(root, bundle),
    { file: RECEIPT, content: undefined },
    ...removeGitRules(root),
  ];
}
