import { relative } from "node:path";
import { warn } from "@askfirst/hooks";
import { fileArea, folderArea, type Watcher } from "../watch/areas.js";
import { listed } from "../wording.js";
import { OWN_FOLDER, policyFiles } from "./paths.js";
import { weakenings } from "./subcommands.js";

export const protectWatcher: Watcher = {
  areas(policy, { host, env }) {
    const settings = host.ownFiles(policy.root, env).settings.map((path) => ({
      ...fileArea(relative(policy.root, path).replaceAll("\\", "/")),
      essence: host.hookSettings,
    }));
    return [...policyFiles(policy).map(fileArea), folderArea(OWN_FOLDER, "state"), ...settings];
  },
  // The person has agreed to these, whatever they turn out to write.
  accountsFor: (event) => (weakenings(event).length ? "all" : event.changes),
  async review(changes) {
    const files = changes.map(({ file, path }) => (file.startsWith("../") ? path : file));
    const finding = `askfirst (protect): ${listed(files)} changed while this command ran. The guards depend on that, and the person did not approve it.`;
    return [warn(`${finding}\n\nNext: nothing was reverted. Tell the person what changed, and why.`, { files })];
  },
};
