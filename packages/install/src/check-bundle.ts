import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadPolicy, type Policy } from "@askfirst/core";
import { recordsRoot } from "@askfirst/files";
import { oneLine } from "@askfirst/scrub";
import { alteredFiles, extraFiles, FOLDER, HOOK, installedBundle, MANIFEST, shippedBundle } from "./bundle.js";
import { hostsLackingTools, knownHosts } from "./hosts.js";
import { staleLauncherFiles } from "./launcher.js";
import { type Target, targetOf } from "./target.js";
import { copyProblems } from "./vendor/copy-problems.js";

/** Shaped as a finding of `@askfirst/check`. */
export interface BundleFinding {
  rule: "bundle" | "vendor" | "wiring";
  severity: "error" | "warning";
  file: string;
  line: number;
  message: string;
}

const RELEASE = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
// What every build called itself before the first release. npm has no such version.
const UNNUMBERED = "0.0.0";
const RESTORE = "Restore it from git, or run askfirst update.";

function finding(severity: BundleFinding["severity"], name: string, message: string): BundleFinding {
  return { rule: "bundle", severity, file: `${FOLDER}/${name}`, line: 1, message };
}

function bundleFindings(root: string, bundle: string): BundleFinding[] {
  if (![HOOK, MANIFEST, "lib"].some((name) => existsSync(join(root, FOLDER, name)))) {
    return [finding("warning", HOOK, "The hook bundle is not installed, so no guard runs here. Run askfirst init.")];
  }
  const installed = installedBundle(root);
  if (!installed || !RELEASE.test(installed.version) || !(HOOK in installed.files)) {
    return [finding("error", MANIFEST, `The bundle's list of files is missing or damaged. ${RESTORE}`)];
  }
  const shipped = shippedBundle(bundle);
  const version = oneLine(installed.version, 80);
  const isOurs = installed.version === shipped.version;
  // Whoever edits the hook can edit the hashes beside it, so this program's own copy counts where it can.
  const expected = isOurs ? shipped : installed;
  const source = isOurs ? `what askfirst ${version} shipped` : `what ${MANIFEST} records`;
  const findings = [
    ...alteredFiles(root, expected).map((name) =>
      finding("error", name, `This file of the hook bundle is missing, or differs from ${source}. ${RESTORE}`),
    ),
    ...extraFiles(root, expected).map((name) =>
      finding("error", name, `This file is no part of the hook bundle of askfirst ${version}. Delete it.`),
    ),
  ];
  if (!isOurs) {
    const limit = `The bundle is ${version} and this program is ${shipped.version}, so it was compared with its own hashes alone.`;
    const fix =
      version === UNNUMBERED ? "Run askfirst update." : `For a full check, run "npx @askfirst/cli@${version} check".`;
    findings.push(finding("warning", MANIFEST, `${limit} ${fix}`));
  } else if (!isDeepStrictEqual(installed, shipped)) {
    findings.push(finding("error", MANIFEST, `The bundle's list of files differs from ${source}. ${RESTORE}`));
  }
  return findings;
}

/** A list that does not fit the hook has another hook run on pull requests, or none. */
export function launcherFindings(root: string, bundle: string, policy: Policy | undefined): BundleFinding[] {
  const installed = installedBundle(root);
  if (!installed || alteredFiles(root, installed).length || policy?.faults.length) return [];
  const copies = policy?.plugins?.map(({ file }) => file) ?? [];
  const message = `This file of the launcher is missing, or does not fit the hook in ${FOLDER}/. ${RESTORE}`;
  return knownHosts([])
    .flatMap((host) => staleLauncherFiles(root, bundle, host, copies))
    .map((file) => ({ rule: "bundle", severity: "error", file, line: 1, message }));
}

/** Whether the installed bundle is the one that its version shipped, and the copies are those of their sources. */
export async function checkBundle({ dir, bundle }: Target): Promise<BundleFinding[]> {
  const root = recordsRoot(targetOf(dir).root);
  const policy = await loadPolicy(root);
  const ofCopies = copyProblems(policy).map(
    ({ severity, file, message, fix }): BundleFinding => ({
      rule: "vendor",
      severity,
      file,
      line: 1,
      message: `${message} ${fix}`,
    }),
  );
  const ofWiring = hostsLackingTools(root, policy?.points ?? []).map(({ host, tools }): BundleFinding => {
    const message = `The points need the hook to see ${oneLine(tools.join(", "), 200)}, and this wiring does not. Run askfirst update.`;
    return { rule: "wiring", severity: "warning", file: host.file, line: 1, message };
  });
  return [...bundleFindings(root, bundle), ...launcherFindings(root, bundle, policy), ...ofCopies, ...ofWiring];
}
