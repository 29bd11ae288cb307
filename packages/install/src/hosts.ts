// Which hosts there are, which a person has named, and which are wired or in use.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";
import { isLocal } from "@askfirst/files";
import { type DoctorFinding, definitions, type HostDefinition, warn } from "@askfirst/hosts/setup";
import type { Point } from "@askfirst/points";

/** A host with wiring of its own. Its `guests` run that wiring too. */
export type KnownHost = HostDefinition & { guests: HostDefinition[] };

export const nameOf = ({ host }: HostDefinition) => host.name;

/** The built-in hosts, then those of plugins. */
export function knownHosts(outside: HostDefinition[]): KnownHost[] {
  const all = [...definitions, ...outside];
  return all
    .filter(({ runsWiringOf }) => !runsWiringOf)
    .map((own) => {
      const guests = all.filter(({ runsWiringOf }) => runsWiringOf === nameOf(own));
      const joined = (key: "signs" | "steps") => [own, ...guests].flatMap((one) => one[key]);
      return { ...own, guests, signs: joined("signs"), steps: joined("steps") };
    });
}

const answersTo = ({ host, aliases = [] }: HostDefinition, typed: string) =>
  [host.name, ...aliases].some((name) => name.toLowerCase() === typed.trim().toLowerCase());

export const isNamed = (definition: HostDefinition, names: string[]) =>
  names.some((name) => answersTo(definition, name));

/** The hosts whose wiring `names` stand for. */
export function hostsNamed(known: KnownHost[], names: string[]): KnownHost[] {
  const all = [...known, ...known.flatMap(({ guests }) => guests)];
  const unknown = names.find((name) => !all.some((one) => answersTo(one, name)));
  if (unknown === undefined) return known.filter((own) => [own, ...own.guests].some((one) => isNamed(one, names)));
  throw new CommandError(`Unknown host ${JSON.stringify(unknown)}. The hosts are ${all.map(nameOf).join(", ")}.`, 2);
}

export const wiredHosts = (known: KnownHost[], root: string) => known.filter((one) => one.isWired(root));

/** The wired hosts whose wiring lacks tools that `points` gate. */
export const hostsLackingTools = (root: string, points: Point[]) =>
  (isLocal(root) ? [] : wiredHosts(knownHosts([]), root))
    .map((host) => ({ host, tools: host.unwiredTools?.(root, points) ?? [] }))
    .filter(({ tools }) => tools.length);

/** The hosts that an installation here is for: the wired ones, else the default. */
export function installedHosts(known: KnownHost[], root: string): KnownHost[] {
  const wired = wiredHosts(known, root);
  return wired.length ? wired : known.slice(0, 1);
}

/** What shows that this host is used in the repository, if anything does. */
export function signOfUse({ signs, host }: HostDefinition, root: string): string | undefined {
  const sign = signs.find((file) => existsSync(join(root, file)));
  return sign ?? (host.listTranscripts?.(root, process.env).length ? "its conversations" : undefined);
}

/** The hosts that are in use here and that the hook is not wired for. */
export function unguarded(known: KnownHost[], root: string): DoctorFinding[] {
  const installed = installedHosts(known, root);
  return known.flatMap((one) => {
    const sign = !installed.includes(one) && signOfUse(one, root);
    const message = `${one.title} is used here (found ${sign}), and nothing guards it.`;
    return sign ? [{ ...warn("wiring", message, `Run askfirst init --host ${nameOf(one)}.`), host: nameOf(one) }] : [];
  });
}
