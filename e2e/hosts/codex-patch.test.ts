// The patch reader against Codex's own apply_patch.
import { spawnSync } from "node:child_process";
import { globSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyEnvironment, scratchFolder } from "@askfirst/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { patchEffects } from "../../packages/hosts/src/shared/patch.js";
import { program } from "./support/programs.js";

const name = fc.constantFrom("f", "f", "f", "g", "./f", "x/../g", "\th", "%66", "@f");
const line = fc.constantFrom("a", "a", "b", "b", " a", "b ", "", "c-d", "c–d");
const header = (verb) =>
  fc.tuple(fc.constantFrom("", "", "", " ", "\t"), name).map(([pad, n]) => `${pad}*** ${verb}: ${n}`);
const marked = (...marks) => fc.tuple(fc.constantFrom(...marks), line).map((parts) => parts.join(""));
const sometimes = (lines) => fc.oneof({ weight: 3, arbitrary: fc.constant([]) }, { weight: 1, arbitrary: lines });
const hunk = fc.tuple(
  fc.constantFrom([], "@@", "@@", "@@ a", "@@ b "),
  fc.array(marked(" ", "+", "+", "-"), { minLength: 1, maxLength: 3 }),
  sometimes(fc.constantFrom("*** End of File", "")),
);
const section = fc.oneof(
  { weight: 1, arbitrary: fc.tuple(header("Add File"), fc.array(marked("+"), { maxLength: 2 })) },
  { weight: 1, arbitrary: header("Delete File") },
  {
    weight: 5,
    arbitrary: fc.tuple(
      header("Update File"),
      sometimes(header("Move to")),
      fc.array(hunk, { minLength: 1, maxLength: 2 }),
    ),
  },
);
const ending = fc.constantFrom("\n", "\n", "\r\n");
const patches = fc
  .tuple(fc.array(section, { minLength: 1, maxLength: 3 }), ending)
  .map(([sections, end]) => ["*** Begin Patch", ...sections.flat(5), "*** End Patch"].join(end));
const texts = fc.tuple(fc.array(line, { minLength: 4, maxLength: 12 }), ending).map(([lines, end]) => lines.join(end));

test("codex: the reader foresees every file and text that apply_patch leaves", () => {
  const [base, env] = [scratchFolder("askfirst-patch-"), emptyEnvironment()];
  const [binary] = globSync("codex-*/vendor/*/bin/codex", { cwd: program("@openai") });
  symlinkSync(program(`@openai/${binary}`), join(base, "apply_patch"));
  let [runs, applied] = [0, 0];
  const property = fc.property(patches, texts, (patch, before) => {
    const cwd = join(base, String(runs++));
    mkdirSync(cwd);
    writeFileSync(join(cwd, "f"), before);
    if (spawnSync(join(base, "apply_patch"), [patch], { cwd, env }).status !== 0) return;
    applied++;
    const foreseen = new Map([["f", before]]);
    for (const effect of patchEffects(patch)) {
      const { kind, path, from, content, rewrite } = effect;
      if (kind === "write") foreseen.set(path, rewrite ? rewrite(path === "f" ? before : undefined) : content);
      if (kind === "move") foreseen.set(path, from === "f" ? before : undefined);
      if (kind !== "write") foreseen.delete(from ?? path);
    }
    expect(readdirSync(cwd).sort()).toEqual([...foreseen.keys()].sort());
    for (const [file, text] of foreseen) {
      const left = readFileSync(join(cwd, file), "utf8");
      // An edited move has no known text, and a plain one may gain a final line break.
      if (!patch.includes("Move to")) expect(text).toBe(left);
      else if (text !== undefined) expect(text.trimEnd()).toBe(left.trimEnd());
    }
  });
  fc.assert(property, { seed: 9, numRuns: 1_500 });
  expect(applied).toBeGreaterThan(200);
});
