import { dirname } from "node:path";
import {
  findHost,
  type Guards,
  type HookOptions,
  type Hosts,
  loadPlugins,
  loadPolicy,
  respond,
  runHook,
} from "@askfirst/core";
import { globalHome, hasHook, localHome } from "@askfirst/files";
import { installedGuards } from "@askfirst/guards";
import { claudeCode } from "@askfirst/hosts";
import type { Scope } from "./claim.js";

const loadHosts = async () => (await import("./hosts.js")).hosts;

const guardsFor = (scope: Scope): Guards =>
  scope === "global" ? async () => (await import("./global-guards.js")).globalGuards() : installedGuards;

/** What a host that loads the guards into its own process runs. */
export const engineFor = (name: string, hosts: Hosts, scope: Scope = "shared") => ({
  respond: (raw: string, guards: Guards, options?: HookOptions) => respond(raw, guards, { ...options, hosts }),
  guards: guardsFor(scope),
  host: findHost(hosts, name),
});

/** A plugin is loaded for its hosts only when the wiring names one that is not built in. */
async function knownHosts(): Promise<Hosts> {
  const [, script = "", ...words] = process.argv;
  if (!words.includes("--host")) return [claudeCode];
  const hosts = await loadHosts();
  if (hosts.some(({ name }) => words.includes(name))) return hosts;
  const policy = await loadPolicy(dirname(dirname(script)));
  return [
    ...hosts,
    ...(policy ? loadPlugins(policy) : []).flatMap((plugin) => plugin.hosts?.map(({ host }) => host) ?? []),
  ];
}

async function main(): Promise<void> {
  // What a plugin prints on stdout would void the reply.
  console.log = console.info = console.debug = (...parts) => console.error(...parts);
  const scope = (["global", "local"] as const).find((one) => process.argv.includes(`--${one}`)) ?? "shared";
  const isAlone = scope === "shared" && !hasHook(globalHome()) && !hasHook(localHome(process.cwd()));
  // Without its plugin a host is unknown, and `runHook` refuses on that.
  runHook(guardsFor(scope), {
    hosts: await knownHosts().catch((): Hosts => [claudeCode]),
    loadHosts,
    standsBack: isAlone ? undefined : async (...given) => (await import("./claim.js")).standsBack(scope, ...given),
    dryRun: process.env.ASKFIRST_DRY_RUN === "1",
    // The loader needs it when a later part turns out to be damaged.
    onPayload: (payload) => Object.assign(module, { payload }),
  });
}

// Node's `require` gives a module an id, and the hook's loader does not. Starting here keeps an older loader working mid-update.
if (!module.id) void main();
