import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { slot } from "@askfirst/files";
import { scratch } from "@askfirst/test-kit/conversations";

/**
 * A repository as an earlier askfirst left it, committed. The samples are frozen: add to them, and never edit one.
 * In their names, `_` stands for a leading dot and `.txt` is added, so that no tool takes them for its own config.
 */
export function thaw(sample) {
  const session = scratch();
  const { id, root, transcript } = session;
  const folder = fileURLToPath(new URL(`fixtures/${sample}`, import.meta.url));
  const inJson = (path) => JSON.stringify(path).slice(1, -1);
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!statSync(join(folder, name)).isFile()) continue;
    const file = name
      .replace(/(^|[/\\])_/g, "$1.")
      .replace(/\.txt$/, "")
      .replace("CONVERSATION", id)
      .replace("SLOT", slot(root));
    const text = readFileSync(join(folder, name), "utf8")
      .replaceAll("<conversation>", id)
      .replaceAll("<transcript>", inJson(transcript))
      .replaceAll("<root>", inJson(root));
    session.put({ [file === "transcript.jsonl" ? transcript : file]: text });
  }
  // The bundle's code is no stored format, so only its names are kept.
  for (const file of Object.keys(JSON.parse(session.read(".askfirst/bundle.json")).files)) {
    session.put({ [`.askfirst/${file}`]: "// An earlier build.\n" });
  }
  session.commit();
  return session;
}
