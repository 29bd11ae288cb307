import type { Policy } from "@askfirst/core";
import { installedSetups, SETUPS, signOfUse } from "../../hosts/index.js";
import type { HostSetup } from "../../hosts/setup.js";
import { type Finding, warn } from "./finding.js";
import { probe } from "./probe.js";

/** The hosts that are in use here and that the hook is not wired for. */
export function unguarded(root: string): Finding[] {
  const installed = installedSetups(root);
  return SETUPS.filter((setup) => !installed.includes(setup)).flatMap((setup) => {
    const { title, host } = setup;
    const sign = signOfUse(setup, root);
    const message = `${title} is used here (found ${sign}), and nothing guards it.`;
    return sign ? [{ ...warn("wiring", message, `Run askfirst init --host ${host.name}.`), host: host.name }] : [];
  });
}

export function checkHost(setup: HostSetup, root: string, policy: Policy | undefined): Finding[] {
  // Without a sound policy the trial could only repeat a failure that is already named.
  const trials = policy && !policy.faults.length ? probe(policy, setup) : [];
  return [...setup.examine(root, policy), ...trials].map((finding) => ({ ...finding, host: setup.host.name }));
}
