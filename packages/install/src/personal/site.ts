import { homedir } from "node:os";
import { refuse } from "@askfirst/core";
import { globalHome, localHome } from "@askfirst/files";
import { definitions, type HostDefinition, type Personal, type PersonalWiring } from "@askfirst/hosts/setup";
import { hostsNamed, isNamed, knownHosts, nameOf } from "../hosts.js";
import { targetOf } from "../target.js";
import { trackedAmong, worktreesOf } from "./worktrees.js";

export type Scope = Personal["scope"];
export type PersonalHost = PersonalWiring & { definition: HostDefinition };

export interface PersonalSite {
  scope: Scope;
  /** The worktree, or the user's home folder. */
  root: string;
  home: string;
  bundle: string;
  /** The hosts that have a place for such wiring. */
  hosts: PersonalHost[];
  /** Where the hosts' files lie: in every worktree, or once for the user. */
  folders: string[];
}

export function personalSite(scope: Scope, dir: string | undefined, bundle: string): PersonalSite {
  const root = scope === "global" ? homedir() : targetOf(dir).root;
  const home = scope === "global" ? globalHome() : localHome(root);
  if (!home)
    refuse([
      `${root} is no git repository, and --local keeps its files in git's folder. Run git init first, or leave out --local.`,
    ]);
  const spelled = process.platform === "win32" ? home.replaceAll("\\", "/") : home;
  if (/["$`\\\n]/.test(spelled)) {
    refuse([
      `The wiring cannot name ${home} in every shell. Use a folder with no ", $, backslash or backtick in its path.`,
    ]);
  }
  const hosts = definitions.flatMap((definition) => {
    const wiring = definition.personal?.({ scope, home: spelled });
    return wiring ? { ...wiring, definition } : [];
  });
  return { scope, root, home, bundle, hosts, folders: scope === "global" ? [root] : worktreesOf(root) };
}

/** A guest with no wiring of its own stands for the host whose wiring it runs. */
export function personalHostsNamed({ hosts }: PersonalSite, names: string[]): PersonalHost[] {
  hostsNamed(knownHosts([]), names);
  const meant = definitions
    .filter((one) => isNamed(one, names))
    .map((one) => (hosts.some(({ definition }) => definition === one) ? nameOf(one) : one.runsWiringOf));
  return hosts.filter(({ definition }) => meant.includes(nameOf(definition)));
}

/** Wiring that git tracks is the team's. */
export const isTracked = ({ scope }: PersonalSite, folder: string, file: string) =>
  scope === "local" && trackedAmong(folder, [file]).length > 0;

export const isWiredIn = (site: PersonalSite, host: PersonalHost, folder: string) =>
  host.isWired(folder) && !isTracked(site, folder, host.file);

export const wiredPersonally = (site: PersonalSite) =>
  site.hosts.filter((host) => site.folders.some((folder) => isWiredIn(site, host, folder)));
