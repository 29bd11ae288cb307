import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { quietly, readText } from "@askfirst/files";
import { FOLDER, HOOK, installedBundle, shippedBundle } from "./bundle.js";
import { changedFiles, hostSteps } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { refuseDowngrade } from "./downgrade.js";
import { installedHosts, knownHosts, wiredHosts } from "./hosts.js";
import { ignoreAdvice } from "./ignores/tool-ignores.js";
import type { Installed } from "./install.js";
import { installation, installWarnings } from "./installation.js";
import { ledgerWithShared } from "./records.js";
import { withReferences } from "./starter-copies.js";
import { type Target, targetOf } from "./target.js";
import { vendoring } from "./vendor/vendor.js";

export interface Updated extends Omit<Installed, "points" | "replaced"> {
  /** The bundle's version, before and after. */
  from: string | undefined;
  to: string;
  /** The ids of the unchanged copies of starters, which `references` turns into references. */
  copies: string[];
}

export interface UpdateOptions extends Target {
  dryRun?: boolean;
  references?: boolean;
}

/** Refreshes the hook, its wiring, and the copies of what `extends` and `plugins` name. */
export async function update({ dir, bundle, dryRun, references }: UpdateOptions): Promise<Updated> {
  const { root } = targetOf(dir);
  const from = installedBundle(root)?.version;
  if (from === undefined && !existsSync(join(root, FOLDER, HOOK)) && !wiredHosts(knownHosts([]), root).length) {
    throw new CommandError(`askfirst is not installed in ${root}. Run askfirst init.`, 1);
  }
  refuseDowngrade(root, bundle, "update");
  // A config that this version cannot read would make the new hook refuse every write.
  const vendor = await vendoring(root);
  const { config, vendored } = vendor;
  const known = knownHosts(vendor.hosts);
  const site = { root, bundle, known };
  const ask = config?.ask;
  const records = () => ask && ledgerWithShared(root, ask, readText(join(root, ask.points)), vendored?.points);
  const installing = installation(site, config, installedHosts(known, root), vendor, quietly(records)?.points ?? []);
  const file = config?.ask?.points;
  const copies = withReferences((file && readText(join(root, file))) || "");
  const changes = planChanges(root, [
    ...((vendored && records()?.changes) || []),
    ...installing.changes,
    // Last, since the hook that is being replaced may know no references.
    ...(references && file && copies.ids.length ? [{ file, content: copies.text }] : []),
  ]);
  if (!dryRun) applyChanges(root, changes);
  return {
    root,
    from,
    to: shippedBundle(bundle).version,
    copies: copies.ids,
    changes: changedFiles(changes, known, config),
    advice: ignoreAdvice(root),
    steps: hostSteps(changes, known),
    warnings: installWarnings(site, vendor),
    skipped: installing.skipped,
  };
}
