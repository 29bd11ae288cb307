import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { APPS, LIBRARIES, PACKAGES, ROOT, readJson, run } from "./support.js";

const CHANGESET = [process.execPath, join(ROOT, "node_modules/@changesets/cli/bin.js")];
const SHARED = ["package.json", "pnpm-workspace.yaml", "e2e/package.json", ".changeset/config.json"];

/** The workspace's manifests, all at `version`, with one changeset. */
function workspace(version, name, bump) {
  return scratchRepository({
    ...Object.fromEntries(SHARED.map((file) => [file, readFileSync(join(ROOT, file), "utf8")])),
    ...Object.fromEntries(PACKAGES.map(({ folder, manifest }) => [`${folder}/package.json`, { ...manifest, version }])),
    ".changeset/one.md": `---\n"${name}": ${bump}\n---\n\nChange one library.\n`,
  });
}

function releasedApps(repository) {
  run(repository.root, [...CHANGESET, "status", "--output=plan.json"]);
  const { releases } = readJson(repository.root, "plan.json");
  return releases
    .filter(({ name, type }) => type !== "none" && !LIBRARIES.some((library) => library.name === name))
    .map(({ name, newVersion }) => `${name.replace("@askfirst/", "")} ${newVersion}`)
    .sort();
}

// The plugin is in no plan: it bundles nothing, and the only version in it is its own.
const reaches = ({ manifest }, name) =>
  PACKAGES.some((pack) => manifest.dependencies?.[pack.name] && (pack.name === name || reaches(pack, name)));
const appsWith = (name) => APPS.filter((app) => reaches(app, name)).map(({ id }) => id);

test.each(LIBRARIES)("a patch to $name releases the apps that bundle it", ({ name }) => {
  expect(appsWith(name)).toContain("cli");
  expect(releasedApps(workspace("1.2.3", name, "patch"))).toEqual(appsWith(name).map((app) => `${app} 1.2.4`));
});

test.each([
  ["0.0.0", "patch", "0.0.1"],
  ["0.1.0", "patch", "0.1.1"],
  ["0.1.0", "minor", "0.1.1"],
  ["1.2.3", "minor", "1.2.4"],
  ["1.2.3", "major", "1.2.4"],
])("from %s, a %s change to a library that they reach only through another does too", (version, bump, next) => {
  const released = releasedApps(workspace(version, "@askfirst/transcript", bump));
  expect(released).toEqual(expect.arrayContaining([`mcp ${next}`, `pi ${next}`, `cli ${next}`]));
});

test("versioning moves the apps on, and keeps their link to the libraries for the next release", () => {
  const repository = workspace("1.2.3", "@askfirst/scrub", "patch");
  run(repository.root, [...CHANGESET, "version"]);
  expect(readJson(repository.root, "apps/cli/package.json")).toMatchObject({
    version: "1.2.4",
    dependencies: { "@askfirst/scrub": "workspace:*" },
  });
  expect(repository.read("apps/cli/CHANGELOG.md")).toContain("@askfirst/scrub@1.2.4");
  expect(readJson(repository.root, "package.json")).toEqual(readJson(ROOT, "package.json"));
});

test("the plugin names no version of another package, which a release would leave behind", () => {
  const { files } = readJson(ROOT, "apps/plugin/package.json");
  const texts = files.flatMap((folder) =>
    readdirSync(join(ROOT, "apps/plugin", folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")),
  );
  expect(texts.join("\n")).toContain("askfirst adr");
  expect(texts.join("\n")).not.toMatch(/askfirst(?:\/\w+)?[@ ][v^~]?\d+\.\d/);
});
