import { relative } from "node:path";
import { type Area, type Context, fileArea, folderArea, type Host, ruleFiles, type Watcher } from "@askfirst/core";
import { buildStamp, cached, isInside, slot, statOf } from "@askfirst/files";
import { everyHost, isGuarded } from "./guarded-hosts.js";
import { OWN_FOLDER, pauseFile } from "./paths.js";
import { weakenings } from "./subcommands.js";

/** Another host may be running, and rewriting its user's settings, so only its files in the repository are watched. */
function settingsAreas(hosts: Host[], root: string, context: Context): Area[] {
  const areas = new Map<string, Area>();
  for (const host of hosts) {
    // A command may have just taken the wiring out, so an unwired host's files stay in the watch, as empty ones.
    const essence = (text: string) =>
      host.hookSettings(!text || text.includes(OWN_FOLDER) || isGuarded(host, root, context) ? text : "");
    for (const path of host.ownFiles(root, context.env).settings) {
      if (areas.has(path) || (host !== context.host && !isInside(root, path))) continue;
      areas.set(path, { ...fileArea(relative(root, path).replaceAll("\\", "/")), essence });
    }
  }
  return [...areas.values()];
}

/** Most repositories have no file of another host, and knowing where those would lie spares loading the hosts. */
async function hostAreas(root: string, context: Context): Promise<Area[]> {
  const own = settingsAreas([context.host], root, context);
  const others = async () => settingsAreas(await everyHost(context), root, context).slice(own.length);
  const key = { name: `host-files-${slot(root)}`, version: buildStamp(""), source: `${context.host.name} ${root}` };
  const empty = await cached(key.version ? context.state : undefined, key, async () =>
    (await others()).map(({ file = "", essence }) => ({ file, essence: essence?.("") ?? "" })),
  );
  if (empty.some(({ file }) => statOf(`${root}/${file}`))) return [...own, ...(await others())];
  return [...own, ...empty.map(({ file, essence }) => ({ ...fileArea(file), essence: () => essence }))];
}

export const protectWatcher: Watcher = {
  async areas(policy, context) {
    const settings = await hostAreas(policy.root, context);
    return [
      ...ruleFiles(policy).map(fileArea),
      folderArea((policy.local ?? "") + OWN_FOLDER, "state"),
      fileArea(pauseFile(policy.root)),
      ...settings,
    ];
  },
  // The person has agreed to these, whatever they turn out to write.
  accountsFor: (event) => (weakenings(event).length ? "all" : event.changes),
  review: async (changes, _, context) => (await import("./unapproved.js")).reportUnapproved(changes, context),
};
