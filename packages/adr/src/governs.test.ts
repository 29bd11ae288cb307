import { scopeOf } from "@askfirst/adr";
import * as entry from "@askfirst/adr/governs";
import { expect, test } from "vitest";

const { governs, isManifest, markersIn } = entry;

test.each([
  ["// @adr 0012", ["0012"]],
  ["\uFEFF# @adr 12, ADR-0013 explains why, 14\r\n", ["12", "ADR-0013"]],
  ["/**\n * @adr 7\n */\n-- @adr 8.\n<!-- @adr 9-->", ["7", "8", "9"]],
  ["// @adr 12 1234", ["12"]],
  ["```\n// @adr 1\n```\n// @adr 2", ["2"]],
  ["````\n```\n// @adr 1\n````", []],
  ["/**\n * ```\n * // @adr 1\n * @adr 3\n * ```\n * @adr 2\n */", ["2"]],
  ["# ~~~~~~~~\n# @adr 2", ["2"]],
  ['run(); // @adr 1\n"// @adr 2"\n// see @adr 3\n// @adrkit 4\n// @adr markers', []],
  [`${"é".repeat(4100)}\n// @adr 1`, []],
  [`${"x".repeat(8181)}\n// @adr 1234`, []],
])("markers, case %#", (text, ids) => expect(markersIn(text)).toEqual(ids));

test("in Markdown, only a comment is a marker", () => {
  expect(markersIn("# @adr 1\n* @adr 2\n<!-- @adr 3 -->", "a.md")).toEqual(["3"]);
});

test("negation holds per file, and another repository's paths are not ours", () => {
  const scope = scopeOf({
    affects: [
      { type: "path", pattern: "src/**" },
      { type: "path", pattern: "src/gen/**", negate: true },
      { type: "path", pattern: "lib/**", repo: "other" },
      { type: "api", pattern: "api/**" },
      { type: "package", pattern: "@orm/*" },
      { type: "package", pattern: "@orm/types", negate: true },
    ],
  });
  expect(["src/a", "src/gen/a", "lib/a", "api/a"].filter((file) => governs(scope, { file }))).toEqual(["src/a"]);
  const declaring = (file: string, name: string) => governs(scope, { file, text: `{"dependencies":{"${name}":"1"}}` });
  expect(declaring("package.json", "@orm/core")).toBe(true);
  expect(declaring("package.json", "@orm/types")).toBe(false);
  expect(declaring("src/gen/package.json", "@orm/core")).toBe(false);
  expect(declaring("data.json", "@orm/core")).toBe(false);
});

test.each([
  ["a/package.json", '{"name":"no","scripts":{"no":""},"devDependencies":{"yes":"1"}}', "yes@^1"],
  ["Cargo.toml", '[package]\nno = "1"\n[dependencies]\nyes.workspace = true\n# no = "1"', "yes"],
  ["Cargo.toml", '[dependencies.yes]\nno = "1"', "yes"],
  ["pyproject.toml", '[project]\ndependencies = [\n "a[b]",\n "Ye_s>=1",\n]\nkeywords = ["no"]', "ye-s"],
  ["requirements-dev.txt", "# no\nyes==1\nnothing", "yes"],
  ["go.mod", "module no\nrequire (\n\tx.org/yes v1.0.0\n)", "x.org/*"],
  ["Gemfile", "# gem 'no'\ngem 'yes'", "yes"],
  ["pom.xml", "<dependency><groupId>g</groupId><artifactId>yes</artifactId></dependency>", "g:yes"],
  ["build.gradle.kts", 'implementation("g:yes:1")', "g:*"],
  ["a.csproj", '<PackageReference Include="Yes" />', "yes"],
])("%s declares what it depends on", (file, text, pattern) => {
  const by = (name: string) => governs(scopeOf({ affects: [{ type: "package", pattern: name }] }), { file, text });
  expect([isManifest(file), by(pattern), by("no")]).toEqual([true, true, false]);
});
