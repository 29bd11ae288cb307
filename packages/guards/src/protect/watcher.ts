import { relative } from "node:path";
import { type Area, type Context, fileArea, folderArea, ruleFiles, type Watcher } from "@askfirst/core";
import { isInside } from "@askfirst/files";
import { everyHost, isGuarded } from "./guarded-hosts.js";
import { OWN_FOLDER, pauseFile } from "./paths.js";
import { weakenings } from "./subcommands.js";

/** Another host may be running, and rewriting its user's settings, so only its files in the repository are watched. */
async function settingsAreas(root: string, context: Context): Promise<Area[]> {
  const areas = new Map<string, Area>();
  for (const host of await everyHost(context)) {
    // A command may have just taken the wiring out, so an unwired host's files stay in the watch, as empty ones.
    const essence = (text: string) =>
      host.hookSettings(text.includes(OWN_FOLDER) || isGuarded(host, root, context) ? text : "");
    for (const path of host.ownFiles(root, context.env).settings) {
      if (areas.has(path) || (host !== context.host && !isInside(root, path))) continue;
      areas.set(path, { ...fileArea(relative(root, path).replaceAll("\\", "/")), essence });
    }
  }
  return [...areas.values()];
}

export const protectWatcher: Watcher = {
  async areas(policy, context) {
    const settings = await settingsAreas(policy.root, context);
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
