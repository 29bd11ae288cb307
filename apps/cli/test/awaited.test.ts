// What the wiring and the watcher save around a command, and that none of it hides a change.
import { existsSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folderWith, POINTS, scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { hostIn, PASSED, programAt, wiredFor } from "./wired.js";

const TESTS = { [POINTS]: { points: [{ use: "tests.delete" }, { use: "tests.skip" }] } };
const FILES = { ...TESTS, "a/b/c.test.js": "it('c', () => {});\n", "d/e.test.js": "it('e', () => {});\n" };
const SKIP = "it.skip('c', () => {});\n";

/** Notes each start of Node and git. */
function counting(repo, options = {}) {
  const folder = folderWith({ log: "" });
  const names = ["node", "git"];
  for (const name of names) {
    const script = `#!/bin/sh\necho ${name} >> "${folder}/log"\nexec "${programAt(name)}" "$@"\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  const host = hostIn(repo, { ...options, env: { PATH: folder + delimiter + process.env.PATH, ...options.env } });
  function around(command, effect = () => {}) {
    writeFileSync(join(folder, "log"), "");
    expect(host.shell(command)).toEqual(PASSED);
    effect();
    const { said } = host.result(command);
    return { said, started: readFileSync(join(folder, "log"), "utf8").trim().split("\n").sort().join(" ") };
  }
  return { ...host, around };
}

test.each(["sh", "bash", "zsh"].filter(programAt))(
  "under %s, Node starts twice and git once only for a watch",
  (shell) => {
    const repo = wiredFor("claude", FILES);
    const { around } = counting(repo, { shell });
    around("make");
    expect(around("make")).toEqual({ said: "", started: "git node node" });
    expect(around("ls")).toEqual({ said: "", started: "node" });
    expect(around("echo a > a.txt").started).toBe("node");
    expect(around("make", () => repo.put("a/b/c.test.js", SKIP)).said).toContain("tests.skip");
  },
);

test("a linked worktree saves the same, and loses nothing", () => {
  const repo = wiredFor("claude", FILES);
  const root = join(scratchFolder(), "linked");
  repo.git("worktree", "add", root);
  const { around } = counting(repo, { cwd: root, env: { CLAUDE_PROJECT_DIR: root } });
  expect(around("make", () => rmSync(join(root, "d/e.test.js"))).said).toContain("tests.delete");
  expect(around("ls").started).toBe("git node");
});

test("a declined command is awaited until the turn ends", () => {
  const { around, call, stop } = counting(wiredFor("claude", FILES));
  call({ tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "declined" });
  expect(around("ls").started).toContain("node node");
  stop();
  expect(around("ls").started).toBe("node");
});

test("a plugin's guard sees every result, unless it says that it needs none", () => {
  const plugin = `export default { name: "team", guards: [{ name: "echo", watch: [],
    needsResult: ({ command }) => command !== "pwd", result: () => ({ decision: "inform", reason: "Seen." }) }] };\n`;
  const repo = wiredFor("claude", {
    "askfirst.json": { ask: {}, echo: {}, plugins: ["./team.mjs"] },
    "team.mjs": plugin,
  });
  const { around } = counting(repo);
  expect(around("ls").said).toContain("Seen.");
  expect(around("pwd")).toEqual({ said: "", started: "node" });
});

test.each([
  ["a skip", (repo) => repo.put("a/b/c.test.js", SKIP)],
  ["a deleted folder", (repo) => rmSync(repo.path("a"), { recursive: true })],
])("%s between two commands is not the second one's doing, and during it is", (_, change) => {
  const repo = wiredFor("claude", FILES);
  const { around } = counting(repo);
  around("make");
  change(repo);
  expect(around("make").said).toBe("");
  repo.git("checkout", ".");
  around("make");
  expect(around("make", () => change(repo)).said).toMatch(/tests\.(skip|delete)/);
});

test("old files in a folder that a command moves into place are its doing", () => {
  const repo = wiredFor("claude", { ...FILES, ".gitignore": "aside/\n" });
  repo.put("aside/f/g.test.js", SKIP);
  const { around } = counting(repo);
  around("make");
  expect(around("make", () => renameSync(repo.path("aside"), repo.path("d/moved"))).said).toContain(
    "d/moved/f/g.test.js",
  );
});

test("a prompt ends what is assumed, so a file that the person deleted is not blamed on a busy command", () => {
  const repo = wiredFor("claude", FILES);
  const { around, prompt } = counting(repo);
  around("make");
  rmSync(repo.path("d/e.test.js"));
  prompt();
  expect(around("make", () => repo.put("d/output.txt", "")).said).toBe("");
});

test("the default install is under 600 kB, and all of its code is marked as generated", () => {
  const repo = wiredFor("claude");
  const files = repo.git("ls-files").split("\n");
  expect(files.reduce((sum, file) => sum + statSync(repo.path(file)).size, 0)).toBeLessThan(600_000);
  const marks = repo.git(
    "check-attr",
    "linguist-generated",
    "--",
    ...files.filter((file) => /\.(?:cjs|gz)$/.test(file)),
  );
  expect(marks.split("\n").filter((line) => !line.endsWith(": set"))).toEqual([]);
});

/** A repository whose index vouches for no file, as after a copy. git then runs the filter on each that it reads. */
function copied() {
  const repo = wiredFor("claude", { ...FILES, ".gitattributes": "*.js filter=count\n" });
  const reads = join(scratchFolder(), "reads");
  repo.git("config", "filter.count.clean", `echo >> '${reads}'; cat`);
  for (const file of ["a/b/c.test.js", "d/e.test.js"]) utimesSync(repo.path(file), 1e9, 1e9);
  utimesSync(repo.path(".git/index"), 1.1e9, 1.1e9);
  return { repo, reads, ...counting(repo) };
}

test("git reads a copied repository's files once, and the person's index stays as it is", () => {
  const { repo, reads, around } = copied();
  const index = readFileSync(repo.path(".git/index"));
  around("make");
  rmSync(reads);
  expect(around("make")).toEqual({ said: "", started: "git node node" });
  expect([existsSync(reads), readFileSync(repo.path(".git/index"))]).toEqual([false, index]);
  expect(around("make", () => repo.put("a/b/c.test.js", SKIP)).said).toContain("tests.skip");
});

test.each([
  ["damaged", (path) => writeFileSync(path, "DIRC")],
  ["deleted", rmSync],
])("with its copy of the index %s, the watcher still sees a change", (_, spoil) => {
  const { repo, around } = copied();
  around("make");
  spoil(repo.path(".git/askfirst/cache/index"));
  expect(around("make").said).toBe("");
  expect(around("make", () => rmSync(repo.path("d/e.test.js"))).said).toContain("tests.delete");
});
