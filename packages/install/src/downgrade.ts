import { refuse } from "@askfirst/core";
import gt from "semver/functions/gt.js";
import valid from "semver/functions/valid.js";
import { installedBundle, shippedBundle } from "./bundle.js";

/** A version that is no semver comes from a damaged manifest, and may be replaced. */
export const isNewer = (version: string, than: string) => Boolean(valid(version) && valid(than) && gt(version, than));

export function refuseDowngrade(root: string, bundle: string, command: string): void {
  const installed = installedBundle(root)?.version;
  const { version } = shippedBundle(bundle);
  if (!installed || !isNewer(installed, version)) return;
  refuse([
    `${command.includes("--global") ? "You have" : "This repository has"} askfirst ${installed}, and this program is older: ${version}.`,
    `Run: npx @askfirst/cli@${valid(installed)} ${command}`,
    "To go back on purpose, run askfirst uninstall and then askfirst init.",
  ]);
}
