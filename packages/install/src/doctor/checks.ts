import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE } from "@askfirst/config";
import { lastFired, type Policy } from "@askfirst/core";
import { type DoctorFinding, fail, ok, UPDATE, warn } from "@askfirst/hosts/setup";
import { oneLine } from "@askfirst/scrub";
import { alteredFiles, extraFiles, FOLDER, installedBundle, shippedBundle } from "../bundle.js";
import { isNewer } from "../downgrade.js";
import { checkBareFolders } from "./bare-folders.js";
import { checkCheckout } from "./checkout.js";

export function checkConfig(policy: Policy | undefined): DoctorFinding[] {
  if (!policy) return [fail("config", `There is no ${CONFIG_FILE}, so no guard is on.`, "Run askfirst init.")];
  const faults = policy.faults.flatMap(({ messages }) => messages.map((message) => fail("config", message)));
  if (faults.length) return faults;
  const ask = policy.config?.ask;
  if (!ask) return [warn("config", `${CONFIG_FILE} leaves the ask guard off.`, 'Add "ask": {} to switch it on.')];
  const count = policy.points.length;
  const findings = [
    count
      ? ok("config", `${CONFIG_FILE} is valid, with ${count} ${count === 1 ? "point" : "points"}.`)
      : warn("points", "No point is declared, so nothing is gated yet.", "Run askfirst points add."),
    ...checkBareFolders(policy),
    ...checkCheckout(policy),
  ];
  if (ask.mode === "warn") {
    const fix = `To refuse them, remove "mode" from ${CONFIG_FILE}.`;
    findings.push(warn("mode", "The ask guard is in warn mode: gated writes go through, and are logged.", fix));
  }
  return findings;
}

export function checkInstalledBundle(root: string, bundle: string): DoctorFinding {
  const installed = installedBundle(root);
  if (!installed) return fail("bundle", `The hook bundle in ${FOLDER}/ is missing or damaged.`, "Run askfirst init.");
  const shipped = shippedBundle(bundle);
  const versions = `${oneLine(installed.version, 80)} is installed, and ${shipped.version} is available`;
  const altered = alteredFiles(root, installed);
  if (altered.length) {
    const named = altered.length > 3 ? `${altered.slice(0, 3).join(", ")} and more` : altered.join(", ");
    return fail("bundle", `The hook bundle in ${FOLDER}/ is altered or incomplete: ${named}. ${versions}.`, UPDATE);
  }
  const [extra] = extraFiles(root, installed);
  if (extra) return fail("bundle", `${FOLDER}/${extra} is no part of the hook bundle. ${versions}.`, "Delete it.");
  if (isDeepStrictEqual(installed, shipped)) return ok("bundle", `The hook is current: ${versions}.`);
  if (isNewer(installed.version, shipped.version)) {
    const fix = `Use that version: npx @askfirst/cli@${installed.version} doctor`;
    return warn("bundle", `The hook is newer than this program: ${versions}.`, fix);
  }
  const state = installed.version === shipped.version ? "another build" : "outdated";
  return warn("bundle", `The hook is ${state}: ${versions}.`, UPDATE);
}

export function checkFired(root: string): DoctorFinding {
  const when = lastFired(root)?.toISOString();
  if (when) return ok("fired", `A hook last fired at ${when.slice(0, 19).replace("T", " ")} UTC.`);
  const fix = "If an agent has already run here, restart it from the repository's root.";
  return ok("fired", "No hook has fired here yet.", fix);
}
