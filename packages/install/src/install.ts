import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { CommandError } from "@askfirst/core";
import type { FileChange } from "@askfirst/hosts/setup";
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
import { type Vendoring, vendoring } from "./vendor/vendor.js";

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

/** Where the records go, and how the rest of an installation follows from them. */
interface Planner {
  root: string;
  /** The folder of the config. */
  home: string;
  vendor: Vendoring;
  hosts: Offer["hosts"];
  plan(records: ReturnType<typeof missingRecords>, hosts: string[]): { changes: FileChange[]; skipped: SkippedHost[] };
}

/** Takes the defaults or the person's choices, and plans the changes. Nothing is written. */
export async function chosenRecords({ preset, choose }: InstallOptions, planner: Planner) {
  const { root, home, vendor } = planner;
  const extra = preset === undefined ? [] : presetPoints(preset);
  const hosts = planner.hosts.filter(({ chosen }) => chosen).map(({ name }) => name);

  function plan({ learned = [], ...choices }: Choices) {
    const { points } = combine(choices.points, learned, vendor.vendored?.points);
    const records = missingRecords(home, { ...choices, points }, vendor);
    const { changes, skipped } = planner.plan(records, choices.hosts);
    return { ...records, changes: planChanges(root, changes), skipped, learned };
  }

  // Planned before the choice too, so that nobody answers questions only to hear of a broken file.
  let planned = plan({ ...defaultSetup(), hosts });
  const { ask } = planned.config;
  const starters = lacksPointsFile(home, planned.config) ? await proposals(root) : undefined;
  const written = starters && learnedPoints(root);
  const learned = written?.points;
  if (choose && planned.changes.length) {
    planned = plan(await choose({ root, hosts: planner.hosts, needsConfig: !vendor.config, starters, learned }));
  } else if (starters) {
    planned = plan({ ...defaultSetup(), points: [...starters.map(({ point }) => point), ...extra], hosts, learned });
  }
  const { config, points } = planned;

  const warnings = [...(written?.warnings ?? [])];
  if (preset !== undefined && !starters) {
    const hasFile = ask && recordFiles(home, config).includes(ask.points);
    const why = hasFile
      ? `${ask.points} exists, and init keeps it as it is`
      : ask
        ? "the points here are shared ones"
        : "the ask guard is off";
    warnings.unshift(`The preset was not added: ${why}. See askfirst points add --preset ${preset}.`);
  }
  return {
    planned,
    points: config.ask && points,
    starters: (starters ?? []).filter(({ id }) => points.some((point) => point.id === id)),
    learned: planned.learned,
    warnings,
  };
}

/** Installs the hook and wires it, and writes a config, points and a ledger where there are none. */
export async function install(options: InstallOptions): Promise<Installed> {
  const { root } = installTarget(options);
  const vendor = await vendoring(root);
  const known = knownHosts(vendor.hosts);
  const site = { root, bundle: options.bundle, known };
  const wired = wiredHosts(known, root);
  const inUse = () => [...installedHosts(known, root), ...known.filter((one) => signOfUse(one, root))];
  const chosen = options.hosts ? hostsNamed(known, options.hosts) : inUse();
  const { planned, ...records } = await chosenRecords(options, {
    ...{ root, home: root, vendor },
    hosts: known.map((one) => ({
      ...{ name: nameOf(one), title: one.title, guests: one.guests.map(({ title }) => title) },
      ...{ wired: wired.includes(one), chosen: chosen.includes(one), found: options.choose && signOfUse(one, root) },
    })),
    // Hosts that are wired already stay so, since they share the bundle.
    plan({ config, points, changes }, names) {
      const installing = installation(
        site,
        config,
        hostsNamed(known, [...wired.map(nameOf), ...names]),
        vendor,
        points,
      );
      return { ...installing, changes: [...changes, ...installing.changes] };
    },
  });
  const { config, changes, skipped } = planned;
  applyChanges(root, changes);
  return {
    ...records,
    root,
    changes: changedFiles(changes, known, config),
    advice: ignoreAdvice(root),
    steps: [...hostSteps(changes, known), ...unguarded(known, root).map(({ message, fix }) => `${message} ${fix}`)],
    warnings: [...records.warnings, ...installWarnings(site, vendor, recordFiles(root, config))],
    skipped,
  };
}
