import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import { hasHook, localHome } from "@askfirst/files";
import { listed } from "@askfirst/scrub";
import { FOLDER, filesUnder } from "../bundle.js";
import { applyChanges, planChanges, removeEmptyFolders } from "../changes.js";
import { nameOf } from "../hosts.js";
import { type Installed, type InstallOptions, install } from "../install.js";
import { type Target, targetOf } from "../target.js";
import type { Uninstalled } from "../uninstall.js";
import { vendoring } from "../vendor/vendor.js";
import { personalChanges, personalRemoval, under } from "./installation.js";
import { type PersonalHost, personalHostsNamed, personalSite, type Scope, wiredPersonally } from "./site.js";

const titles = (hosts: PersonalHost[]) => hosts.map(({ definition }) => definition.title);

/** Takes out a person's own wiring, and with the last host their hook. Local records stay. */
export function uninstallPersonally(scope: Scope, { dir, bundle, hosts }: Target & { hosts?: string[] }): Uninstalled {
  const site = personalSite(scope, dir, bundle);
  const { root, home } = site;
  // Some hosts have one file for both kinds of wiring, and a shared one that is not committed yet must stay.
  const wired = hasHook(root) && scope === "local" && !hasHook(home) ? [] : wiredPersonally(site);
  const named = hosts ? personalHostsNamed(site, hosts) : site.hosts;
  const staying = wired.filter((host) => !named.includes(host));
  const leaving = wired.filter((host) => named.includes(host));
  const changes = planChanges(root, wired.length || hasHook(home) ? personalRemoval(site, leaving, staying) : []);
  applyChanges(root, changes);
  if (staying.length === 0) {
    rmSync(join(home, FOLDER, "state"), { recursive: true, force: true });
    removeEmptyFolders(root, join(home, FOLDER));
  }
  return {
    root,
    changes: personalChanges(site, changes),
    hosts: { named: titles(named), removed: titles(leaving), staying: titles(staying) },
    kept: staying.length === 0 && existsSync(home) ? [home] : [],
    warnings: [],
  };
}

/** Whether `init` would take over from a local installation, or from what one has left. */
export function hasLocalRecords(root: string): boolean {
  const home = localHome(root);
  return (
    hasHook(home) || (home !== undefined && existsSync(join(home, CONFIG_FILE)) && !existsSync(join(root, CONFIG_FILE)))
  );
}

/** `install`, starting from the local config, points and answers. Where the repository has a config, that wins. */
export async function shareLocal(options: InstallOptions): Promise<Installed> {
  const site = personalSite("local", targetOf(options.dir).root, options.bundle);
  const { root, home } = site;
  const isAdopted = existsSync(join(root, CONFIG_FILE));
  // A broken config is refused while the local hook still guards.
  await vendoring(isAdopted ? root : home);
  if (options.hosts) personalHostsNamed(site, options.hosts);
  const wired = hasHook(home) ? wiredPersonally(site).map(({ definition }) => nameOf(definition)) : [];
  const isRecord = (file: string) => !file.startsWith(`${FOLDER}/`) || file.startsWith(`${FOLDER}/answers/`);
  const records = filesUnder(home, ".")
    .map((file) => file.slice("./".length))
    .filter(isRecord);
  const moving = isAdopted ? [] : records.filter((file) => !existsSync(join(root, file)));
  const copies = planChanges(
    root,
    moving.map((file) => ({ file, content: readFileSync(join(home, file)) })),
  );
  // The config last, since the local one rules until it is there.
  applyChanges(
    root,
    copies.toSorted((a, b) => Number(a.file === CONFIG_FILE) - Number(b.file === CONFIG_FILE)),
  );
  uninstallPersonally("local", { dir: root, bundle: options.bundle });
  const installed = await install({
    ...options,
    hosts: wired.length ? [...wired, ...(options.hosts ?? [])] : options.hosts,
  });
  applyChanges(
    root,
    planChanges(
      root,
      under(
        home,
        moving.map((file) => ({ file, content: undefined })),
      ),
    ),
  );
  const moved = copies.filter(
    ({ file }) => !file.startsWith(`${FOLDER}/`) && !installed.changes.some((one) => one.file === file),
  );
  const left = records.filter((file) => !moving.includes(file));
  return {
    ...installed,
    changes: [
      ...moved.map(({ file, action }) => ({ file, action, purpose: "moved from your local installation" })),
      ...installed.changes,
    ],
    warnings: [
      ...(left.length
        ? [
            `The repository has files of its own in their place, so these stay in ${home}, and no longer count: ${listed(left)}.`,
          ]
        : []),
      ...installed.warnings,
    ],
  };
}
