import type { Run, Word } from "../program.js";
import { wordPath } from "../spelling.js";
import { inside, presentFiles } from "./paths.js";

/** Rewrites each file that exists, after a backup where there is a suffix. A `*` in it stands for the file's name. */
export function editInPlace(run: Run, files: Word[], suffix: string, edit: (text: Word) => Word): void {
  for (const path of presentFiles(run, files)) {
    const content = edit(run.read(path));
    if (suffix.includes("*") && wordPath.dirname(path) !== ".") run.opaque("a backup named by a pattern");
    else if (suffix.includes("*")) run.copy(path, inside(".", suffix.replaceAll("*", wordPath.basename(path))));
    else if (suffix) run.copy(path, path + suffix);
    run.write(path, content);
  }
}
