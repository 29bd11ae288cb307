import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { PACKAGES, ROOT, readJson, run, VERSION } from "./support.js";

const PRIVATE = ["apps/action", "e2e", "test-kit"].map((folder) => `${folder}/package.json`);
const SHARED = [
  "package.json",
  "pnpm-workspace.yaml",
  ".changeset/config.json",
  ".changeset/changelog.cjs",
  ...PRIVATE,
];

/** The workspace's manifests, all at 1.2.3, after one changeset for scrub was applied. */
function released(bump, summary) {
  const repository = scratchRepository({
    ...Object.fromEntries(SHARED.map((file) => [file, readFileSync(join(ROOT, file), "utf8")])),
    ...Object.fromEntries(
      PACKAGES.map(({ folder, manifest }) => [`${folder}/package.json`, { ...manifest, version: "1.2.3" }]),
    ),
    ".changeset/one.md": `---\n"@askfirst/scrub": ${bump}\n---\n\n${summary}\n`,
  });
  run(repository.root, [process.execPath, join(ROOT, "node_modules/@changesets/cli/bin.js"), "version"]);
  run(repository.root, [process.execPath, join(ROOT, "scripts/version-root.mjs")]);
  return repository;
}

const versionsIn = (root) => new Set(PACKAGES.map(({ folder }) => readJson(root, folder, "package.json").version));

test("every published package has the root's version", () => {
  expect(versionsIn(ROOT)).toEqual(new Set([VERSION]));
});

test.each([
  ["patch", "1.2.4", "Mend one thing.\nThen run update.", "- Mend one thing.\n  Then run update."],
  ["minor", "1.3.0", "- Add one thing.\n- Add another.", "- Add one thing.\n- Add another."],
  ["major", "2.0.0", "All is new.\n\n#### Upgrading\n\n1. Update.", "All is new.\n\n#### Upgrading\n\n1. Update."],
])(
  "a %s change to one library takes them all to %s, and only its changelog tells of it",
  (bump, next, summary, entry) => {
    const { root, read } = released(bump, summary);
    expect(versionsIn(root)).toEqual(new Set([next]));
    expect(readJson(root, "package.json")).toEqual({ ...readJson(ROOT, "package.json"), version: next });
    for (const file of PRIVATE) expect(readJson(root, file)).toEqual(readJson(ROOT, file));
    expect(read("packages/scrub/CHANGELOG.md")).toContain(` Changes\n\n${entry}\n`);
    expect(read("apps/cli/CHANGELOG.md")).toBe(`# @askfirst/cli\n\n## ${next}\n`);
  },
);

test("the plugin names no version of another package, which a release would leave behind", () => {
  const { files } = readJson(ROOT, "apps/plugin/package.json");
  const texts = files
    .filter((name) => name !== "CHANGELOG.md")
    .flatMap((folder) =>
      readdirSync(join(ROOT, "apps/plugin", folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")),
    );
  expect(texts.join("\n")).toContain("askfirst adr");
  expect(texts.join("\n")).not.toMatch(/askfirst(?:\/\w+)?[@ ][v^~]?\d+\.\d/);
});
