import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import type { Config } from "@askfirst/config";
import { CommandError } from "@askfirst/core";
import { hasHook } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import type { Point } from "@askfirst/points";
import { FOLDER } from "./bundle.js";
import { type ChangedFile, changedFiles, hostSteps } from "./changed-files.js";
import { applyChanges, planChanges } from "./changes.js";
import { refuseDowngrade } from "./downgrade.js";
import { hostsNamed, installedHosts, knownHosts, nameOf, signOfUse, unguarded, wiredHosts } from "./hosts.js";
import { ignoreAdvice } from "./ignores/tool-ignores.js";
import { firstCheck } from "./init/first-check.js";
import { configOf, GUARD_OFFERS, type GuardOffer } from "./init/guard-offers.js";
import { learnedPoints } from "./init/learned.js";
import { combined, type Proposal, proposed, startersIn } from "./init/proposals.js";
import { installation, installWarnings, type SkippedHost } from "./installation.js";
import { presetPoints } from "./presets.js";
import { lacksPointsFile, missingRecords, recordFiles } from "./records.js";
import { guardsReading, type OtherGuard, personalGuards, sideBySide, takeOver } from "./take-over.js";
import { type Target, targetOf } from "./target.js";
import { type Vendoring, vendoring } from "./vendor/vendor.js";

/** What there is to choose from. */
export interface Offer {
  root: string;
  local: boolean;
  /** `found` is what shows that the host is used here. `guests` are the titles of hosts that run its wiring. */
  hosts: {
    name: string;
    title: string;
    file: string;
    guests: string[];
    wired: boolean;
    chosen: boolean;
    found?: string;
  }[];
  /** The askfirst.json that is there already, and stays. */
  config?: Config;
  /** The points to choose from: none where no points file is to be written. */
  available: Proposal[];
  /** The other hooks that read the same points. */
  others: OtherGuard[];
  defaults: Choices;
  /** The person's own files that `choices` would edit. */
  editsFor(choices: Choices): string[];
}

export interface Choices {
  hosts: string[];
  /** For a new askfirst.json. */
  guards: GuardOffer[];
  points: Proposal[];
  takeOver?: boolean;
}

export interface InstallOptions extends Target {
  /** Their names. The default is the hosts in use. */
  hosts?: string[];
  /** A set of points for a new points file. */
  preset?: string;
  /** Take the place of other hooks that read the same points. */
  takeOver?: boolean;
  /** Called, where anything would change, to choose in place of the defaults. If it throws, nothing is changed. */
  choose?(offer: Offer): Choices | Promise<Choices>;
}

export interface Installed {
  root: string;
  changes: ChangedFile[];
  /** `undefined` where the ask guard is off. */
  points?: Point[];
  /** The other guards whose place was taken. */
  replaced: OtherGuard[];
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
  othersOf?(points: string | undefined): OtherGuard[];
  plan(records: ReturnType<typeof missingRecords>, hosts: string[]): { changes: FileChange[]; skipped: SkippedHost[] };
}

/** Takes the defaults or the person's choices, and plans the changes. Nothing is written. */
export async function chosenRecords({ preset, choose, takeOver }: InstallOptions, planner: Planner) {
  const { root, home, vendor } = planner;
  const extra = preset === undefined ? [] : presetPoints(preset);
  const hosts = planner.hosts.filter(({ chosen }) => chosen).map(({ name }) => name);

  function plan(choices: Choices) {
    const { points } = combined(choices.points, vendor.vendored?.points);
    const records = missingRecords(home, { config: configOf(choices.guards), points }, vendor);
    const { changes, skipped } = planner.plan(records, choices.hosts);
    return { ...records, changes: planChanges(root, changes), skipped };
  }

  // Planned before the choice too, so that nobody answers questions only to hear of a broken file.
  let choices: Choices = { guards: GUARD_OFFERS.filter(({ usual }) => usual), hosts, points: [], takeOver };
  const bare = plan(choices);
  const { ask } = bare.config;
  const starters = lacksPointsFile(home, bare.config) ? startersIn(root) : undefined;
  const written = starters && learnedPoints(root);
  const fresh = starters
    ? [...proposed("rule", written?.points ?? []), ...starters.fitting, ...proposed("preset", extra)]
    : [];
  choices.points = [...bare.points.map((point): Proposal => ({ origin: "declared", written: point, point })), ...fresh];
  const others = planner.othersOf?.(ask?.points) ?? [];
  if (choose && (bare.changes.length || others.some(({ shared }) => !shared))) {
    const editsFor = (some: Choices) =>
      plan(some).changes.flatMap(({ file, action }) =>
        action === "updated" && !file.includes(`${FOLDER}/`) ? file : [],
      );
    const available = [
      ...fresh,
      ...(starters?.others ?? []),
      ...proposed("preset", starters && !preset ? presetPoints("adoption") : []),
    ];
    const offer = { root, local: home !== root, hosts: planner.hosts, config: vendor.config, available, others };
    choices = await choose({ ...offer, defaults: choices, editsFor });
  }
  const planned = choose || starters ? plan(choices) : bare;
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
  return { planned, takesOver: choices.takeOver, points: config.ask && points, warnings };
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
  const { planned, takesOver, ...records } = await chosenRecords(options, {
    ...{ root, home: root, vendor },
    hosts: known.map((one) => ({
      ...{ name: nameOf(one), title: one.title, file: one.file, guests: one.guests.map(({ title }) => title) },
      ...{ wired: wired.includes(one), chosen: chosen.includes(one), found: options.choose && signOfUse(one, root) },
    })),
    othersOf: (points) => guardsReading(root, points, known),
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
  const isFirst = !hasHook(root);
  applyChanges(root, changes);
  const served = wiredHosts(known, root);
  const others = guardsReading(root, config.ask?.points, served);
  const replaced = others.filter(({ shared }) => takesOver && !shared);
  takeOver(root, replaced);
  const kept = [
    ...others.filter((other) => !replaced.includes(other)),
    ...personalGuards(root, config.ask?.points, served),
  ].map(sideBySide);
  return {
    ...records,
    replaced,
    root,
    changes: changedFiles(changes, known, config),
    advice: ignoreAdvice(root),
    steps: [...hostSteps(changes, known), ...unguarded(known, root).map(({ message, fix }) => `${message} ${fix}`)],
    warnings: [
      ...records.warnings,
      ...kept,
      ...installWarnings(site, vendor, recordFiles(root, config)),
      ...(await firstCheck(root, isFirst)),
    ],
    skipped,
  };
}
