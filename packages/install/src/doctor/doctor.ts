import { lastFired, loadPolicy, type Policy } from "@askfirst/core";
import { type DoctorFinding, fail, UPDATE, warn } from "@askfirst/hosts/setup";
import { launcherFindings } from "../check-bundle.js";
import { hostsNamed, installedHosts, isNamed, type KnownHost, knownHosts, nameOf, unguarded } from "../hosts.js";
import { cloneWarnings } from "../installation.js";
import { recordFiles } from "../records.js";
import { otherGuards, sideBySide } from "../take-over.js";
import { type Target, targetOf } from "../target.js";
import { copiedHosts } from "../vendor/copied-hosts.js";
import { copyProblems } from "../vendor/copy-problems.js";
import { copiedFiles } from "../vendor/vendor.js";
import { checkConfig, checkFired, checkInstalledBundle } from "./checks.js";
import { checkDeeperMatches } from "./deeper-matches.js";
import { probe } from "./probe.js";

export interface DoctorReport {
  /** No check failed. */
  ok: boolean;
  root: string;
  lastFired: string | null;
  checks: DoctorFinding[];
  /** Each host's title, by its name. */
  titles: Record<string, string>;
}

function checkHost(own: KnownHost, root: string, policy: Policy | undefined, names: string[]): DoctorFinding[] {
  // What stops a guest is a failure only for someone who asks about it.
  const ofGuests = own.guests.flatMap((guest) =>
    guest
      .examine(root, policy)
      .map((found) =>
        found.status === "fail" && !isNamed(guest, names) ? { ...found, status: "warn" as const } : found,
      ),
  );
  // A guest may start the same wiring in another shell.
  const runner = (!isNamed(own, names) && own.guests.find((guest) => isNamed(guest, names))) || own;
  // Without a sound policy the trial could only repeat a failure that is already named.
  const trials = policy && !policy.faults.length ? probe(policy, runner) : [];
  return [...own.examine(root, policy), ...ofGuests, ...trials].map((found) => ({ ...found, host: nameOf(own) }));
}

/** Examines the installation, and offers trial writes to the hook of each of `hosts`, by default the wired ones. */
export async function doctor({ dir, bundle, hosts }: Target & { hosts?: string[] }): Promise<DoctorReport> {
  const { root } = targetOf(dir);
  const copied = copiedHosts(root);
  const known = knownHosts(copied.hosts);
  const examined = hosts ? hostsNamed(known, hosts) : installedHosts(known, root);
  const policy = await loadPolicy(root);
  const { config, plugins } = policy ?? {};
  const tracked = [...(config ? recordFiles(root, config) : []), ...copiedFiles(plugins && { plugins })];
  const checks = [
    ...checkConfig(policy),
    ...(policy && !policy.faults.length ? checkDeeperMatches(policy) : []),
    ...(await otherGuards(root)).map((other) => warn("wiring", sideBySide(other))),
    checkInstalledBundle(root, bundle),
    ...launcherFindings(root, bundle, policy).map(({ file, message }) => fail("bundle", `${file}: ${message}`)),
    ...(plugins && !policy?.faults.length ? copied.failures : []).map((failure) => fail("vendor", failure, UPDATE)),
    ...copyProblems(policy).map(({ severity, message, fix }) =>
      (severity === "error" ? fail : warn)("vendor", message, fix),
    ),
    ...cloneWarnings({ root, bundle, known }, tracked).map((message) => warn("git", message)),
    checkFired(root),
    ...examined.flatMap((one) => checkHost(one, root, policy, hosts ?? [])),
    ...(hosts ? [] : unguarded(known, root)),
  ];
  return {
    ok: checks.every(({ status }) => status !== "fail"),
    root,
    lastFired: lastFired(root)?.toISOString() ?? null,
    checks,
    titles: Object.fromEntries(known.map((one) => [nameOf(one), one.title])),
  };
}
