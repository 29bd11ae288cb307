import { ANSWERS_FOLDER, disown, readAnswerFile } from "@askfirst/answers";
import { type GuardContext, type MadeChange, PAUSE_FILE, warn } from "@askfirst/core";
import { listed } from "@askfirst/scrub";
import { pauseFile } from "./paths.js";

/** For protected files that a command turned out to change. */
export function reportUnapproved(changes: MadeChange[], context: GuardContext) {
  const { policy } = context;
  // Neither is a file of the person's, and each would switch a gate off if it were left to stand.
  if (changes.some(({ file }) => file === pauseFile(policy.root))) context.state.remove(PAUSE_FILE);
  const forged = changes.flatMap(({ file: fromRoot, after }) => {
    const file = fromRoot.replace(policy.local ?? "", "");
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
}
