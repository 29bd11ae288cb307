import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const MANIFEST = ".askfirst/bundle.json";
const HOOK = ".askfirst/hook.cjs";

const edited = (repo) => repo.put(HOOK, "// off\n");
const extra = (repo) => repo.put(".askfirst/lib/more.cjs", "");
const numbered = (version) => (repo) => repo.put(MANIFEST, { ...JSON.parse(repo.read(MANIFEST)), version });
const older = numbered("0.0.1");
const removed = (path) => (repo) => rmSync(repo.path(path), { recursive: true });
function rehashed(repo) {
  const manifest = JSON.parse(repo.read(MANIFEST));
  manifest.files["hook.cjs"] = createHash("sha256").update(repo.read(HOOK)).digest("hex");
  repo.put(MANIFEST, manifest);
}

test.each([
  ["as installed", [], []],
  ["edited", [edited], [`error ${HOOK}`]],
  ["edited with its hash", [edited, rehashed], [`error ${HOOK}`, `error ${MANIFEST}`]],
  ["with an extra file", [extra], ["error .askfirst/lib/more.cjs"]],
  ["without its list", [removed(MANIFEST)], [`error ${MANIFEST}`]],
  ["of another version", [older], [`warning ${MANIFEST}`]],
  ["of another version, edited", [older, edited], [`error ${HOOK}`, `warning ${MANIFEST}`]],
  ["from before the first release", [numbered("0.0.0")], [`warning ${MANIFEST}`]],
  ["not installed", [removed(".askfirst")], [`warning ${HOOK}`]],
])("a bundle %s", (_, steps, expected) => {
  const repo = scratchRepository();
  repo.askfirst("init", "--yes");
  for (const step of steps) step(repo);
  const { stdout } = repo.askfirst("check", "--json");
  const findings = JSON.parse(stdout).findings.filter(({ rule }) => rule === "bundle");
  expect(findings.map(({ severity, file }) => `${severity} ${file}`).sort()).toEqual(expected.sort());
  expect(stdout.includes("npx @askfirst/cli@0.0.")).toBe(steps.includes(older));
  if (steps.includes(extra)) expect(repo.askfirst("doctor").stdout).toContain("more.cjs is no part");
});
