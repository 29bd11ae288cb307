// The changes that put a person's own hook in place, and those that take it out.

import { existsSync } from "node:fs";
import { basename, join, normalize, resolve, sep } from "node:path";
import type { Config } from "@askfirst/config";
import { CommandError, refuse } from "@askfirst/core";
import { isInside } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { installBundle, removeBundle } from "../bundle.js";
import type { ChangedFile } from "../changed-files.js";
import { type PlannedChange, planChanges } from "../changes.js";
import { nameOf } from "../hosts.js";
import type { SkippedHost } from "../installation.js";
import { RECEIPT, receiptChanges, receiptIn } from "../receipt.js";
import { skillChanges } from "../skill.js";
import { vendorRemoval } from "../vendor/vendor.js";
import { isTracked, isWiredIn, type PersonalHost, type PersonalSite } from "./site.js";
import { hidingChanges } from "./worktrees.js";

export const under = (folder: string, changes: FileChange[]) =>
  changes.map((change) => ({ ...change, file: resolve(folder, change.file) }));

const skillsOf = (site: PersonalSite) =>
  site.scope === "local" ? [...new Set(site.hosts.flatMap(({ definition }) => definition.skill ?? []))] : [];

/** The clarify skill stands where one of `readers` looks for it. */
function skills(site: PersonalSite, readers: PersonalHost[]): FileChange[] {
  return site.folders.flatMap((folder) =>
    skillsOf(site).flatMap((file) => {
      const changes = skillChanges(
        folder,
        file,
        readers.some(({ definition }) => definition.skill === file),
      );
      const isNeeded = changes.some(({ content }) => content !== undefined || existsSync(join(folder, file)));
      return isNeeded && !isTracked(site, folder, file) ? under(folder, changes) : [];
    }),
  );
}

/** Every file is named absolutely. As in a shared installation, the wiring comes last. */
export function personalInstallation(site: PersonalSite, wanted: PersonalHost[], config?: Config) {
  const { scope, root, home, bundle, folders } = site;
  const receipt = receiptIn(home);
  const empty = { ...receipt.empty };
  const skipped: SkippedHost[] = [];
  const served: PersonalHost[] = [];
  const wiring = wanted.flatMap((host) => {
    const { title } = host.definition;
    try {
      if (isTracked(site, root, host.file)) {
        refuse([
          `git tracks ${host.file}, and ${title} has no other file in a repository for one person's hooks. askfirst init --global guards it here too.`,
        ]);
      }
      const changes = folders
        .filter((folder) => !isTracked(site, folder, host.file))
        .flatMap((folder) => {
          const path = resolve(folder, host.file);
          const wired = host.wire(folder, config, empty[path] ?? {});
          empty[path] = wired.empty;
          return under(folder, planChanges(folder, wired.changes));
        });
      served.push(host);
      return changes;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      skipped.push({ name: nameOf(host.definition), title, problems: error.problems });
      return [];
    }
  });
  if (skipped.length > 0 && served.length === 0) refuse(skipped.flatMap(({ problems }) => problems));
  const readers = config?.clarify ? served : [];
  const hidden = [
    ...wanted.filter((host) => served.includes(host) || isWiredIn(site, host, root)).map(({ file }) => file),
    ...readers.flatMap(({ definition }) => definition.skill ?? []),
    ...[config?.clarify?.ledgers ?? []].flat(),
  ];
  const changes = [
    ...(scope === "local" ? hidingChanges(root, hidden) : []),
    ...under(home, [...installBundle(home, bundle), ...receiptChanges(receipt, { ...receipt, empty })]),
    ...skills(site, readers),
    ...wiring,
  ];
  return { changes, skipped, served };
}

/** Takes out the wiring of `leaving`, and with the last host the hook. */
export function personalRemoval(site: PersonalSite, leaving: PersonalHost[], staying: PersonalHost[]): FileChange[] {
  const { scope, root, home, bundle, folders } = site;
  const receipt = receiptIn(home);
  const empty = { ...receipt.empty };
  const unwired = leaving.flatMap((host) =>
    folders
      .filter((folder) => isWiredIn(site, host, folder))
      .flatMap((folder) => {
        const path = resolve(folder, host.file);
        empty[path] = {};
        return under(folder, host.unwire(folder, receipt.empty[path] ?? {}));
      }),
  );
  if (staying.length) return [...unwired, ...under(home, receiptChanges(receipt, { ...receipt, empty }))];
  return [
    ...unwired,
    ...skills(site, []),
    ...under(home, [...vendorRemoval(home), ...removeBundle(home, bundle), { file: RECEIPT, content: undefined }]),
    ...(scope === "local" ? hidingChanges(root, []) : []),
  ];
}

/** All of the home counts as one. */
export function personalChanges({ scope, root, home, hosts }: PersonalSite, changes: PlannedChange[]): ChangedFile[] {
  const shown = new Map<string, ChangedFile>();
  for (const { file: path, action } of changes) {
    const isOwn = isInside(home, path);
    const host = hosts.find(({ file }) => path.endsWith(normalize(file)));
    const place = isOwn ? home + sep : path;
    const file = scope === "local" && isInside(root, place) ? place.slice(root.length + 1) : place;
    const ofOthers = basename(path) === "exclude" ? "keeping these out of git status" : "how an agent clarifies a job";
    const ofHome = scope === "local" ? "the hook, your rules and your answers" : "your copy of the hook";
    const purpose = isOwn ? ofHome : host ? `the hook's wiring for ${host.definition.title}` : ofOthers;
    shown.set(file, { file, action: (shown.get(file)?.action ?? action) === action ? action : "updated", purpose });
  }
  return [...shown.values()];
}
