import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lastFired, loadPolicy } from "@askfirst/core";
import { type DoctorFinding, fail, UPDATE, warn } from "@askfirst/hosts/setup";
import { checkConfig, checkFired, checkInstalledBundle } from "../doctor/checks.js";
import type { DoctorReport } from "../doctor/doctor.js";
import { probe, sampleRepository } from "../doctor/probe.js";
import { nameOf } from "../hosts.js";
import type { Target } from "../target.js";
import { copyProblems } from "../vendor/copy-problems.js";
import { personalHostsNamed, personalSite, type Scope, wiredPersonally } from "./site.js";
import { showingWarnings } from "./worktrees.js";

/** `doctor` for a person's own hook. The global one is tried in a scratch repository. */
export async function doctorPersonally(
  scope: Scope,
  { dir, bundle, hosts }: Target & { hosts?: string[] },
): Promise<DoctorReport> {
  const site = personalSite(scope, dir, bundle);
  const { root, home } = site;
  const wired = wiredPersonally(site);
  const examined = hosts ? personalHostsNamed(site, hosts) : wired.length ? wired : site.hosts.slice(0, 1);
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "askfirst-doctor-")));
  try {
    const tried = scope === "local" ? root : sampleRepository(scratch);
    const policy = await loadPolicy(tried);
    const ofRepository = async () => [
      ...checkConfig(policy),
      ...copyProblems(await loadPolicy(home)).map(({ severity, message }) =>
        (severity === "error" ? fail : warn)("vendor", message, UPDATE),
      ),
      ...showingWarnings(
        root,
        wired.map(({ file }) => file),
      ).map((message) => warn("git", message)),
      checkFired(root),
    ];
    const found: DoctorFinding[] = [
      ...(scope === "local" ? await ofRepository() : []),
      checkInstalledBundle(home, bundle),
      ...examined.flatMap((host) =>
        [...host.examine(tried, policy), ...(policy?.faults.length === 0 ? probe(policy, host) : [])].map((one) => ({
          ...one,
          host: nameOf(host.definition),
        })),
      ),
    ];
    const checks = found.map((one) => ({ ...one, fix: one.fix?.replace(/askfirst (?:init|update)/, `$& --${scope}`) }));
    return {
      ok: checks.every(({ status }) => status !== "fail"),
      root: scope === "local" ? root : home,
      lastFired: lastFired(tried)?.toISOString() ?? null,
      checks,
      titles: Object.fromEntries(site.hosts.map(({ definition }) => [nameOf(definition), definition.title])),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
