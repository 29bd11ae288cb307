import { readFileSync } from "node:fs";
import { join } from "node:path";

const count = (text = "", word) => text.split(word).length - 1;

/** @type {import("@askfirst/hooks").Plugin} */
export default {
  name: "house-rules",

  guards: [
    {
      name: "no-todo",
      options: { words: ["TODO"] },
      watch: ["src/**"],
      write({ changes }, { options }) {
        return changes
          .filter(({ file }) => file.startsWith("src/"))
          .flatMap(({ file, before, after }) =>
            options.words
              .filter((word) => count(after(), word) > count(before(), word))
              .map((word) => ({
                decision: "deny",
                code: "unfinished",
                summary: `${file} would gain a ${word}.`,
                next: "finish the work, or tell the person what is left.",
                files: [file],
              })),
          );
      },
    },
  ],

  points: [
    { id: "house.licence", kind: "approval", scope: "subject", asks: "Change the licence?", gate_globs: ["LICENSE"] },
  ],

  checks: [
    {
      name: "readme",
      run: ({ root }) =>
        readFileSync(join(root, "README.md"), "utf8").startsWith("# ")
          ? []
          : [{ file: "README.md", message: 'It has no title. Start it with "# ".' }],
    },
  ],
};
