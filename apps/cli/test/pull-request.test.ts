import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sealOf, sha256 } from "@askfirst/core";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { hostIn, PASSED, programAt, refused, wiredFor } from "./wired.js";

const env = { GITHUB_ACTIONS: "true" };
const LIST = ".claude/.askfirst/vouched.txt";
const PLUGIN = `export default { name: "team", guards: [{ name: "frozen", watch: [], write: ({ changes }) =>
  changes[0].file === "frozen.md" ? { decision: "deny", reason: "It is frozen." } : undefined }] };\n`;
const WITH_PLUGIN = { "askfirst.json": { ask: {}, frozen: {}, plugins: ["./team.mjs"] }, "team.mjs": PLUGIN };

/** Code that leaves a mark when it runs. */
function marker() {
  const mark = join(scratchFolder("askfirst-mark-"), "ran");
  const code = `process.getBuiltinModule("node:fs").writeFileSync(${JSON.stringify(mark)}, "");\n`;
  return { code, ran: () => existsSync(mark) };
}

function replaceHook(repo, code) {
  for (const file of repo.git("ls-files", ".askfirst/*.cjs").split("\n")) repo.put(file, code);
}

for (const shell of ["sh", "pwsh"]) {
  test.skipIf(!programAt(shell))(`under ${shell}, the base's hook guards in place of the branch's`, () => {
    const repo = wiredFor("claude");
    const { code, ran } = marker();
    replaceHook(repo, code);
    const ci = hostIn(repo, { shell, env });
    expect(ci.write("db/a.sql")).toEqual(refused("db.engine"));
    expect(ci.shell("echo a > a.txt")).toEqual(PASSED);
    expect(ci.prompt().outcome).toBe("passed");
    expect([ran(), repo.exists(".askfirst/state/cache")]).toEqual([false, false]);
    hostIn(repo, { shell }).prompt();
    expect(ran()).toBe(true);
  });
}

test("where git lacks the base's hook, only reading passes, unless the branch has no askfirst", () => {
  const repo = wiredFor("claude");
  repo.put(LIST, repo.read(LIST).replace(/ \w{40} /g, ` ${"1".repeat(40)} `));
  const ci = hostIn(repo, { env });
  expect(ci.write("src/a.ts")).toEqual(PASSED);
  const { code, ran } = marker();
  replaceHook(repo, code);
  expect(ci.write("src/a.ts")).toEqual(refused("core.cjs differs from the one that the base"));
  expect(ci.shell("askfirst update").outcome).toBe("refused");
  expect(ci.shell("git diff")).toEqual(PASSED);
  expect(ran()).toBe(false);
  for (const path of [".askfirst", "askfirst.json"]) rmSync(repo.path(path), { recursive: true });
  expect(ci.write("db/a.sql")).toEqual(PASSED);
});

test.each([
  ["under its name", (file) => file, /It is frozen/],
  ["under a new name", () => ".askfirst/vendor/other.mjs", /does not vouch for .*other\.mjs/],
])("a plugin that the branch has resealed %s does not run", (_, rename, said) => {
  const repo = wiredFor("claude", WITH_PLUGIN);
  const ci = hostIn(repo, { env });
  expect(ci.write("src/a.ts")).toEqual(PASSED);
  const { code, ran } = marker();
  const vendored = JSON.parse(repo.read(".askfirst/vendor/policy.json"));
  const [copy] = vendored.plugins;
  Object.assign(copy, { file: rename(copy.file), sha256: sha256(code + PLUGIN) });
  repo.put(copy.file, code + PLUGIN);
  repo.put(".askfirst/vendor/policy.json", { ...vendored, sha256: sealOf(vendored) });
  expect(ci.write("frozen.md")).toEqual(refused(said));
  expect(ran()).toBe(false);
  hostIn(repo).write("frozen.md");
  expect(ran()).toBe(true);
});

test.each([LIST, ".claude/.askfirst/launcher.cjs"])("%s is protected, checked and restored", (file) => {
  const repo = wiredFor("claude", WITH_PLUGIN);
  expect(hostIn(repo).write(file).said).toContain('"permissionDecision":"ask"');
  expect(repo.askfirst("check").status).toBe(0);
  repo.put(file, "// other\n");
  for (const command of ["check", "doctor"])
    expect(repo.askfirst(command)).toMatchObject({ status: 1, stdout: expect.stringContaining(file) });
  repo.askfirst("update");
  expect(repo.git("status", "--porcelain")).toBe("");
});
