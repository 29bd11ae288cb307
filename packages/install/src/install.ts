import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { CommandError } from "@askfirst/core";
import { combine, type Written } from "@askfirst/learn";
import type { Point } from "@askfirst/points";
import { type ChangedFile, changedFiles, hostSteps } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { refuseDowngrade } from "./downgrade.js";
import { hostsNamed, installedHosts, knownHosts, nameOf, signOfUse, unguarded, wiredHosts } from "./hosts.js";
import { ignoreAdvice } from "./ignores/tool-ignores.js";
import { defaultSetup } from "./init/guard-offers.js";
import { learnedPoints } from "./init/learned.js";
import { type Proposal, proposals } from "./init/proposals.js";
import { installation, installWarnings, type SkippedHost } from "./installation.js";
import { presetPoints } from "./presets.js";
import { lacksPointsFile, missingRecords, recordFiles, type Setup } from "./records.js";
import { type Target, targetOf } from "./target.js";
import { vendoring } from "./vendor/vendor.js";

/** What there is to choose from. */
export interface Offer {
  root: string;
  /** `found` is what shows that the host is used here. `guests` are the titles of hosts that run its wiring. */
  hosts: { name: string; title: string; guests: string[]; wired: boolean; chosen: boolean; found?: string }[];
  /** There is no askfirst.json yet. */
  needsConfig: boolean;
  /** The starter points that fit. `undefined` where no points file is to be written. */
  starters?: Proposal[];
  /** The points for the rules in its instruction files. */
  learned?: Written[];
}

export type Choices = Setup & { hosts: string[]; learned?: Written[] };

export interface InstallOptions extends Target {
  /** Their names. The default is the hosts in use. */
  hosts?: string[];
  /** A set of points for a new points file. */
  preset?: string;
  /** Called, where anything would change, to choose in place of the defaults. If it throws, nothing is changed. */
  choose?(offer: Offer): Choices | Promise<Choices>;
}

export interface Installed {
  root: string;
  changes: ChangedFile[];
  /** `undefined` where the ask guard is off. */
  points?: Point[];
  /** The starter points that were added. */
  starters: Proposal[];
  /** The points for written rules that were taken. */
  learned: Written[];
  /** Lines to add to the configs of other tools. */
  advice: string[];
  /** What the person has to do or know for the hosts. */
  steps: string[];
  warnings: string[];
  /** The hosts that could not be wired. Where that is all of them, `install` refuses instead. */
  skipped: SkippedHost[];
}

/** Where `install` would go. Refuses the home folder, unless it is named, and a downgrade. */
export function installTarget({ dir, bundle }: Target): { folder: string; root: string } {
  const { folder, root } = targetOf(dir);
  const isHome = existsSync(homedir()) && realpathSync.native(homedir()) === root;
  if (isHome && (dir === undefined || folder !== root)) {
    throw new CommandError(
      `This would install into your home folder, ${root}, whose agent settings apply to every project.\nRun askfirst init in a project that is a git repository of its own.`,
      1,
    );
  }
  refuseDowngrade(root, bundle, "init");
  return { folder, root };
}

/** Installs the hook and wires it, and writes a config, points and a ledger where there are none. */
export async function install(options: InstallOptions): Promise<Installed> {
  const { bundle, preset, choose } = options;
  const extra = preset === undefined ? [] : presetPoints(preset);
  const { root } = installTarget(options);
  const vendor = await vendoring(root);
  const known = knownHosts(vendor.hosts);
  const site = { root, bundle, known };
  const wired = wiredHosts(known, root);
  const inUse = () => [...installedHosts(known, root), ...known.filter((one) => signOfUse(one, root))];
  const hosts = (options.hosts ? hostsNamed(known, options.hosts) : inUse()).map(nameOf);

  /** Hosts that are wired already stay so, since they share the bundle. */
  function plan({ learned = [], ...choices }: Choices) {
    const { points } = combine(choices.points, learned, vendor.vendored?.points);
    const records = missingRecords(root, { ...choices, points }, vendor);
    const wanted = hostsNamed(known, [...wired.map(nameOf), ...choices.hosts]);
    const { changes, skipped } = installation(site, records.config, wanted, vendor, records.points);
    return { ...records, changes: planChanges(root, [...records.changes, ...changes]), skipped, learned };
  }

  // Planned before the choice too, so that nobody answers questions only to hear of a broken file.
  let planned = plan({ ...defaultSetup(), hosts });
  const { ask } = planned.config;
  const starters = lacksPointsFile(root, planned.config) ? await proposals(root) : undefined;
  const written = starters && learnedPoints(root);
  const learned = written?.points;
  if (choose && planned.changes.length) {
    const offered = known.map((one) => ({
      ...{ name: nameOf(one), title: one.title, guests: one.guests.map(({ title }) => title) },
      ...{ wired: wired.includes(one), chosen: hosts.includes(nameOf(one)), found: signOfUse(one, root) },
    }));
    planned = plan(await choose({ root, hosts: offered, needsConfig: !vendor.config, starters, learned }));
  } else if (starters) {
    planned = plan({ ...defaultSetup(), points: [...starters.map(({ point }) => point), ...extra], hosts, learned });
  }
  const { config, points, changes, skipped } = planned;
  applyChanges(root, changes);

  const warnings = [...installWarnings(site, vendor, recordFiles(root, config)), ...(written?.warnings ?? [])];
  if (preset !== undefined && !starters) {
    const hasFile = ask && recordFiles(root, config).includes(ask.points);
    const why = hasFile
      ? `${ask.points} exists, and init keeps it as it is`
      : ask
        ? "the points here are shared ones"
        : "the ask guard is off";
    warnings.unshift(`The preset was not added: ${why}. See askfirst points add --preset ${preset}.`);
  }
  return {
    root,
    changes: changedFiles(changes, known, config),
    points: config.ask && points,
    starters: (starters ?? []).filter(({ id }) => points.some((point) => point.id === id)),
    learned: planned.learned,
    advice: ignoreAdvice(root),
    steps: [...hostSteps(changes, known), ...unguarded(known, root).map(({ message, fix }) => `${message} ${fix}`)],
    warnings,
    skipped,
  };
}
