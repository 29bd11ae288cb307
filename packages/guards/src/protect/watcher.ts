import { join, relative } from "node:path";
import { ANSWERS_FOLDER, disown, readAnswerFile } from "@askfirst/answers";
import {
  type Area,
  type Context,
  fileArea,
  folderArea,
  PAUSE_FILE,
  ruleFiles,
  type Watcher,
  warn,
} from "@askfirst/core";
import { isInside, stateFolder } from "@askfirst/files";
import { listed } from "@askfirst/scrub";
import { everyHost, isGuarded } from "./guarded-hosts.js";
import { OWN_FOLDER } from "./paths.js";
import { weakenings } from "./subcommands.js";

const pauseFile = (root: string) => relative(root, join(stateFolder(root), PAUSE_FILE)).replaceAll("\\", "/");

/** Another host may be running, and rewriting its user's settings, so only its files in the repository are watched. */
function settingsAreas(root: string, context: Context): Area[] {
  const areas = new Map<string, Area>();
  for (const host of everyHost(context)) {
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
  areas(policy, context) {
    const settings = settingsAreas(policy.root, context);
    return [
      ...ruleFiles(policy).map(fileArea),
      folderArea(OWN_FOLDER, "state"),
      fileArea(pauseFile(policy.root)),
      ...settings,
    ];
  },
  // The person has agreed to these, whatever they turn out to write.
  accountsFor: (event) => (weakenings(event).length ? "all" : event.changes),
  review(changes, _, context) {
    const { policy } = context;
    // Neither is a file of the person's, and each would switch a gate off if it were left to stand.
    if (changes.some(({ file }) => file === pauseFile(policy.root))) context.state.remove(PAUSE_FILE);
    const forged = changes.flatMap(({ file, after }) => {
      const record = file.startsWith(ANSWERS_FOLDER) ? readAnswerFile(file, after() ?? "") : undefined;
      return record && "point" in record ? [{ point: record.point, state: record.state, file }] : [];
    });
    if (forged.length) disown(forged, policy.root, context);
    const files = changes.map(({ file, path }) => (file.startsWith("../") ? path : file));
    const summary = `askfirst (protect): ${listed(files)} changed while this command ran. The guards depend on that, and the person did not approve it.`;
    return [
      warn({
        code: "protected-file",
        summary,
        next: "nothing was reverted. Tell the person what changed, and why.",
        files,
      }),
    ];
  },
};
