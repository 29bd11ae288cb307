import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rehearse } from "@askfirst/hooks/testing";
import ts from "typescript";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { binOf, expectCustomHook, expectInitAndDoctor, expectTheRelease } from "./journeys.js";
import { exampleOf, runExample } from "./readme.js";
import { APPS, install, LIBRARIES, PACKAGES, packAll, ROOT, readJson, run, suiteFolder, tarballOf } from "./support.js";

const scratch = suiteFolder();
const project = join(scratch, "project");

beforeAll(() => {
  packAll(scratch);
  // The MCP server's example is a client.
  const sdk = "@modelcontextprotocol/sdk";
  const client = `${sdk}@${readJson(ROOT, "apps/mcp/package.json").devDependencies[sdk]}`;
  install(project, [...PACKAGES.map((pack) => tarballOf(scratch, pack)), client]);
}, 600_000);

test("the command line installs alone, and runs init and doctor", () => {
  const alone = join(scratch, "alone");
  const cli = APPS.find(({ id }) => id === "cli");
  install(alone, ["--offline", tarballOf(scratch, cli)]);
  expect(readdirSync(join(alone, "node_modules/@askfirst"))).toEqual(["cli"]);
  expectInitAndDoctor([binOf(alone)]);
  expectTheRelease(binOf(alone));
});

test("a custom hook refuses one write and passes another", () => expectCustomHook(project));

test("the hook in the README of @askfirst/hooks refuses a migration until it is approved", async () => {
  const script = join(project, "approve-migrations.mjs");
  writeFileSync(script, exampleOf(join(project, "node_modules/@askfirst/hooks/README.md")).code);
  const session = rehearse({ script });
  onTestFinished(session.dispose);
  expect((await session.write("migrations/1.sql")).text).toContain("Migrations need approval.");
  await session.ask("[migrations] May I change them?", ["Approve", "Reject"], "Approve");
  expect((await session.write("migrations/1.sql")).decision).toBe("pass");
});

const PRINTING = PACKAGES.filter(({ id }) => id !== "hooks");

test.each(PRINTING)("the example in the README of $name prints what it says", ({ id, name }) => {
  const example = exampleOf(join(project, "node_modules", name, "README.md"));
  expect(example.stated).not.toEqual([]);
  const printed = runExample(example, id, project);
  // A shell example quotes a part of what its commands print.
  if (example.language === "sh") for (const line of example.stated) expect(printed).toContain(line);
  else expect(printed.trimEnd().split(/\r?\n/)).toEqual(example.stated);
});

// exports.txt pins the names in each entry's source.
describe("exports", () => {
  function installedNames(specifier) {
    const attributes = specifier.endsWith(".json") ? '{ with: { type: "json" } }' : "{}";
    const code = `import("${specifier}", ${attributes}).then((entry) => console.log(Object.keys(entry).join(" ")))`;
    return run(project, [process.execPath, "--eval", code]).trim();
  }

  test.each(LIBRARIES)("$name has its entries, and each is built with the names of its source", async (library) => {
    const { exports } = readJson(project, "node_modules", library.name, "package.json");
    for (const [subpath, { "@askfirst/source": source }] of Object.entries(exports)) {
      const names = source ? Object.keys(await import(join(ROOT, library.folder, source))) : ["default"];
      expect(installedNames(library.name + subpath.slice(1))).toBe(names.sort().join(" "));
    }
  });
});

test.each([
  ["guards", "loadPolicy", "builtInGuards"],
  ["audit", "checkRepository", "auditTranscript"],
  ["points/rules", "fitsWildcards", "gatesPath"],
])("an editor marks @askfirst/%s's %s as deprecated, and not its %s", (entry, moved, kept) => {
  const file = join(project, "editor.mts");
  const text = `import { ${moved}, ${kept} } from "@askfirst/${entry}";\nexport default [${moved}, ${kept}];\n`;
  writeFileSync(file, text);
  const editor = ts.createLanguageService({
    ...ts.createCompilerHost({}),
    getCompilationSettings: () => ({ module: ts.ModuleKind.NodeNext, types: [], noLib: true }),
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
  });
  const marked = editor.getSuggestionDiagnostics(file).filter(({ reportsDeprecated }) => reportsDeprecated);
  expect(new Set(marked.map(({ start, length }) => text.slice(start, start + length)))).toEqual(new Set([moved]));
});
