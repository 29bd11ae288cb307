import { installed, POINTS, scratchRepository, snapshot } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const LEDGER = "docs/adoption-provenance.md";
const records = { "askfirst.json": { ask: {} }, [POINTS]: { points: [] }, [LEDGER]: "Mine.\n" };

test.each([
  [".eslintignore", "dist\r\nout", /^dist\r\nout\r\n#.*\r\n\.askfirst\/\r\n# askfirst end$/],
  [".prettierignore", "", /^\.askfirst\/$/m],
  [".prettierignore", "/.askfirst\n", /^\/\.askfirst\n$/],
  [".gitattributes", "backlog.md merge=ours\n", /begin\n\/docs\/adoption-provenance.md merge=union\n\/docs\/backlog/],
  ["biome.json", '{ "files": { "includes": ["**"] } }', /\["\*\*", "!\.askfirst"\]/],
  ["biome.json", '{ "files": { "includes": ["**", "!.askfirst"] } }', /\["\*\*", "!\.askfirst"\]/],
  ["biome.json", '{\r\n\t"files": {}\r\n}', /\r\n\t\t"includes": \["\*\*", "!\.askfirst"\]\r\n/],
  ["biome.json", "{}", /"includes"/],
  ["biome.jsonc", '{\n  // ours\n  "$schema": "./schemas/1.9.4/schema.json"\n}\n', /"ignore": \["\.askfirst"\]/],
  ["biome.json", '{ "extends": ["./base.json"] }', /^[^!]*$/],
  ["biome.json", "{ broken", /^\{ broken$/],
])("%s with %j is edited once, and given back", (file, text, expected) => {
  const repo = scratchRepository({ ...records, [file]: text });
  const before = snapshot(repo.root);
  expect(repo.askfirst("init", "--yes").status).toBe(0);
  expect(repo.read(file)).toMatch(expected);
  expect(repo.askfirst("update").stdout).toContain("Nothing was changed");
  expect(repo.askfirst("uninstall").status).toBe(0);
  expect(snapshot(repo.root)).toEqual(before);
});

test("update catches up with new tools, and --dry-run only says so", () => {
  const repo = installed({});
  expect(repo.exists(".prettierignore")).toBe(false);
  repo.put(".prettierrc", "{}");
  repo.put("eslint.config.js", "export default [];");
  const before = snapshot(repo.root);
  expect(repo.askfirst("update", "--dry-run").stdout).toMatch(/would be created +\.prettierignore/);
  expect(snapshot(repo.root)).toEqual(before);
  expect(repo.askfirst("update").stdout).toContain('eslint.config.js: { ignores: [".askfirst/"] }');
  repo.put(".prettierignore", `${repo.read(".prettierignore")}mine\n`);
  repo.askfirst("uninstall");
  expect(repo.read(".prettierignore")).toBe("mine\n");
});

test("two branches that each add a row merge, wherever the ledger is", () => {
  const ledger = "my notes/[who].md";
  const repo = installed({ "askfirst.json": { ask: { ledger } } });
  repo.commit();
  const start = repo.read(ledger);
  for (const branch of ["one", "two"]) {
    repo.git("switch", "-c", branch, "main");
    repo.put(ledger, `${start}| ${branch} | a | b | - |\n`);
    repo.commit();
  }
  repo.git("merge", "-m", "Merge", "one");
  expect(repo.read(ledger)).toMatch(/\| two .*\n\| one /);
});

test.each([["update"], ["update", "--dry-run"], ["init", "--yes"]])("%s refuses a downgrade", (...args) => {
  const repo = installed({});
  const bundle = JSON.parse(repo.read(".askfirst/bundle.json"));
  repo.put(".askfirst/bundle.json", { ...bundle, version: "99.0.0" });
  const before = snapshot(repo.root);
  const { status, stderr } = repo.askfirst(...args);
  expect(status).toBe(1);
  for (const part of [bundle.version, `@askfirst/cli@99.0.0 ${args[0]}`]) expect(stderr).toContain(part);
  expect(snapshot(repo.root)).toEqual(before);
});
