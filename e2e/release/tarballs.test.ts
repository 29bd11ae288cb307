import { readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, test } from "vitest";
import { APPS, PACKAGES, packAll, ROOT, readJson, run, suiteFolder, tarballOf } from "./support.js";

const scratch = suiteFolder();
const WORKFLOW = { GITHUB_SERVER_URL: "https://github.com", GITHUB_REPOSITORY: "example/fork" };
beforeAll(() => packAll(scratch, { ...process.env, ...WORKFLOW }));

const ATTW = join(ROOT, "e2e/node_modules/.bin/attw");
// Named from its folder, since GNU tar takes a drive letter for a host.
const tar = (flags, pack, ...files) => run(scratch, ["tar", flags, tarballOf(".", pack), ...files]);
const textOf = (pack, file) => tar("-xzOf", pack, `package/${file}`);

describe.each(PACKAGES)("$name", (pack) => {
  test("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(scratch, pack))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("passes attw", () => {
    const isApp = APPS.includes(pack);
    const flags = ["--profile", isApp ? "strict" : "esm-only", "--no-definitely-typed", "--format", "json"];
    const { analysis } = JSON.parse(run(scratch, [ATTW, tarballOf(scratch, pack), ...flags]));
    // attw has no objection to a package without types, so a library has to show that it has some.
    expect(analysis.types).toEqual(isApp ? false : { kind: "included" });
  });

  test("names the repository whose workflow packs it, as provenance demands", () => {
    const repository = { type: "git", url: "git+https://github.com/example/fork.git", directory: pack.folder };
    expect(JSON.parse(textOf(pack, "package.json")).repository).toEqual(repository);
  });

  test("carries the licence, its README and its changelog, and no tests", () => {
    const files = tar("-tzf", pack).trim().split(/\r?\n/);
    expect(files).toContain("package/README.md");
    expect(textOf(pack, "CHANGELOG.md")).toContain(`\n## ${pack.manifest.version}\n`);
    expect(textOf(pack, "LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(files.filter((file) => /\.test\.|\/(tests?|fixtures|__snapshots__)\/|\.jsonl$/.test(file))).toEqual([]);
  });
});

test.each(APPS)("$name makes its users install nothing else", (app) => {
  expect(Object.keys(JSON.parse(textOf(app, "package.json"))).filter((key) => /dependencies/i.test(key))).toEqual([]);
});

test.each([
  ["cli", "dist", ["commander", "@clack/core", "unbash", "zod", "micromark"], "@modelcontextprotocol/sdk"],
  ["cli", "dist/hook/lib", ["unbash", "zod", "yaml", "picomatch", "micromark"], "commander"],
  ["mcp", "dist", ["@modelcontextprotocol/sdk", "ajv", "zod"], "commander"],
  ["opencode", "dist", ["unbash", "zod", "micromark"], "commander"],
  ["pi", "dist", ["unbash", "zod", "micromark"], "commander"],
])("%s has the notices of the code in %s, and of no other", (id, folder, bundled, other) => {
  const app = APPS.find((app) => app.id === id);
  const notices = textOf(app, `${folder}/NOTICES.txt`);
  const named = notices.match(/(?<=^== )\S+/gm);
  expect(named).toEqual(expect.arrayContaining(bundled));
  expect(named).not.toContain(other);
  expect(notices).toContain(readFileSync(join(ROOT, "packages/config/node_modules/zod/LICENSE"), "utf8").trim());
});

test("the hook's code carries no notice", () => {
  const core = readFileSync(join(ROOT, "apps/cli/dist/hook/lib/core.cjs"), "utf8");
  expect(core).not.toMatch(/Permission is hereby granted|Permission to use, copy/);
});

test("the root depends on all that its libraries do, for installs from git", () => {
  const needs = (name) =>
    Object.entries(PACKAGES.find((pack) => pack.name === name).manifest.dependencies ?? {}).flatMap(
      ([needed, range]) => (range.startsWith("workspace:") ? provided(needed) : [[needed, range]]),
    );
  const provided = (name) => [[name, `file:dist/${name.split("/")[1]}`], ...needs(name)];
  const expected = Object.fromEntries(["@askfirst/hooks", "@askfirst/transcript"].flatMap(provided));
  expect(readJson(ROOT, "package.json").dependencies).toEqual(expected);
});
