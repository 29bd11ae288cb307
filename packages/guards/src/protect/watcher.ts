import { relative } from "node:path";
import { warn } from "@askfirst/hooks";
import { ANSWERS_FOLDER, parseAnswerFile } from "../ask/answer-files.js";
import { noteForged } from "../ask/forged-rows.js";
import { PAUSE_FILE } from "../pause.js";
import { fileArea, folderArea, type Watcher } from "../watch/areas.js";
import { listed } from "../wording.js";
import { OWN_FOLDER, policyFiles } from "./paths.js";
import { weakenings } from "./subcommands.js";

const PAUSE = `${OWN_FOLDER}/state/${PAUSE_FILE}`;

export const protectWatcher: Watcher = {
  areas(policy, { host, env }) {
    const settings = host.ownFiles(policy.root, env).settings.map((path) => ({
      ...fileArea(relative(policy.root, path).replaceAll("\\", "/")),
      essence: host.hookSettings,
    }));
    return [...policyFiles(policy).map(fileArea), folderArea(OWN_FOLDER, "state"), fileArea(PAUSE), ...settings];
  },
  // The person has agreed to these, whatever they turn out to write.
  accountsFor: (event) => (weakenings(event).length ? "all" : event.changes),
  async review(changes, policy, _, context) {
    // Neither is a file of the person's, and each would switch a gate off if it were left to stand.
    if (changes.some(({ file }) => file === PAUSE)) context.state.remove(PAUSE_FILE);
    const forged = changes.flatMap(({ file, after }) => {
      const record = file.startsWith(ANSWERS_FOLDER) ? parseAnswerFile(after() ?? "") : undefined;
      return record ? [{ point: record.point, state: record.state, file }] : [];
    });
    if (forged.length) noteForged(forged, policy, context);
    const files = changes.map(({ file, path }) => (file.startsWith("../") ? path : file));
    const finding = `askfirst (protect): ${listed(files)} changed while this command ran. The guards depend on that, and the person did not approve it.`;
    return [warn(`${finding}\n\nNext: nothing was reverted. Tell the person what changed, and why.`, { files })];
  },
};
