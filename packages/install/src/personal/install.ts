import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import { refuse } from "@askfirst/core";
import { hasHook, readText } from "@askfirst/files";
import { installedBundle, shippedBundle } from "../bundle.js";
import { applyChanges, type PlannedChange, planChanges } from "../changes.js";
import { refuseDowngrade } from "../downgrade.js";
import { nameOf, signOfUse } from "../hosts.js";
import { chosenRecords, type Installed, type InstallOptions } from "../install.js";
import { ledgerWithShared } from "../records.js";
import type { Updated, UpdateOptions } from "../update.js";
import { vendoring } from "../vendor/vendor.js";
import { personalChanges, personalInstallation, under } from "./installation.js";
import {
  type PersonalHost,
  type PersonalSite,
  personalHostsNamed,
  personalSite,
  type Scope,
  wiredPersonally,
} from "./site.js";
import { showingWarnings } from "./worktrees.js";

/** The wired hosts, else the default, and those that show signs of use. */
function hostsInUse(site: PersonalSite): PersonalHost[] {
  const wired = wiredPersonally(site);
  const isUsed = ({ definition }: PersonalHost) =>
    site.scope === "local" ? signOfUse(definition, site.root) : existsSync(definition.userFolder?.() ?? "");
  return site.hosts.filter((host, at) => (wired.length ? wired.includes(host) : at === 0) || isUsed(host));
}

function outcome(site: PersonalSite, changes: PlannedChange[], served: PersonalHost[]) {
  const { scope, root } = site;
  const rewired = served.filter((host) => changes.some(({ file }) => file === resolve(root, host.file)));
  return {
    root,
    changes: personalChanges(site, changes),
    advice: [],
    steps: rewired.flatMap(({ steps }) => steps),
    warnings: [
      ...served.flatMap((host) => host.warnings?.(root) ?? []),
      ...(scope === "local"
        ? showingWarnings(
            root,
            served.map(({ file }) => file),
          )
        : []),
    ],
  };
}

/** Wires the user's own settings to a copy of the hook that serves every repository. */
export function installGlobally({ bundle, hosts }: Pick<InstallOptions, "bundle" | "hosts">): Installed {
  const site = personalSite("global", undefined, bundle);
  refuseDowngrade(site.home, bundle, "init --global");
  const wanted = [...wiredPersonally(site), ...(hosts ? personalHostsNamed(site, hosts) : hostsInUse(site))];
  const { changes, skipped, served } = personalInstallation(site, [...new Set(wanted)]);
  const planned = planChanges(site.root, changes);
  applyChanges(site.root, planned);
  const others = site.hosts.filter((host) => !wanted.includes(host)).map(({ definition }) => nameOf(definition));
  const advice = others.length ? [`To guard the other hosts too, run askfirst init --global --host ${others}.`] : [];
  return { ...outcome(site, planned, served), advice, replaced: [], skipped };
}

/** `install` for one person, with the hook, the config and the records in git's folder. */
export async function installLocally(options: InstallOptions): Promise<Installed> {
  const site = personalSite("local", options.dir, options.bundle);
  const { root, home, bundle } = site;
  if (existsSync(join(root, CONFIG_FILE)) || hasHook(root)) {
    refuse([
      `${root} has askfirst for everyone, and a local installation cannot stand beside that. Nothing was changed.`,
      "To be guarded by those rules without changing a file of the repository, run askfirst init --global.",
    ]);
  }
  refuseDowngrade(home, bundle, "init --local");
  const vendor = await vendoring(home);
  const wired = wiredPersonally(site);
  const chosen = options.hosts ? personalHostsNamed(site, options.hosts) : hostsInUse(site);
  let served: PersonalHost[] = [];
  const { planned, points, warnings } = await chosenRecords(options, {
    ...{ root, home, vendor },
    hosts: site.hosts.map((host) => ({
      ...{ name: nameOf(host.definition), title: host.definition.title, file: host.file, guests: [] },
      ...{ wired: wired.includes(host), chosen: chosen.includes(host), found: signOfUse(host.definition, root) },
    })),
    plan({ config, changes }, names) {
      const installing = personalInstallation(
        site,
        [...new Set([...wired, ...personalHostsNamed(site, names)])],
        config,
      );
      served = installing.served;
      return { ...installing, changes: [...under(home, [...changes, ...vendor.changes]), ...installing.changes] };
    },
  });
  applyChanges(root, planned.changes);
  const done = outcome(site, planned.changes, served);
  return { ...done, points, replaced: [], warnings: [...warnings, ...done.warnings], skipped: planned.skipped };
}

/** Refreshes a person's own hook and its wiring, which a local one gets in every worktree. */
export async function updatePersonally(scope: Scope, { dir, bundle, dryRun }: UpdateOptions): Promise<Updated> {
  const site = personalSite(scope, dir, bundle);
  const { root, home } = site;
  const from = installedBundle(home)?.version;
  const wired = wiredPersonally(site);
  if (from === undefined && !hasHook(home) && (scope === "local" || wired.length === 0)) {
    refuse([`askfirst has no ${scope} installation here. Run askfirst init --${scope}.`]);
  }
  refuseDowngrade(home, bundle, `update --${scope}`);
  const vendor = scope === "local" ? await vendoring(home) : undefined;
  const ask = vendor?.vendored && vendor.config?.ask;
  const rows = ask
    ? ledgerWithShared(home, ask, readText(join(home, ask.points)), vendor.vendored?.points).changes
    : [];
  // `git clean -x` takes the wiring, and leaves nothing to say which hosts had it.
  const { changes, skipped, served } = personalInstallation(
    site,
    wired.length ? wired : hostsInUse(site),
    vendor?.config,
  );
  const planned = planChanges(root, [...under(home, [...rows, ...(vendor?.changes ?? [])]), ...changes]);
  if (!dryRun) applyChanges(root, planned);
  return { ...outcome(site, planned, served), from, to: shippedBundle(bundle).version, copies: [], skipped };
}
