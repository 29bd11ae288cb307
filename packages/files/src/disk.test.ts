import { execFile, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as files from "@askfirst/files";
import { emptyRepository, type Repository } from "@askfirst/test-kit";
import { beforeEach, expect, test } from "vitest";

const { appendLine, committedText, locate, readText, updateText, windowsPath, withLock, writeAtomic } = files;
let root = "";
let git: Repository["git"];
const at = (name: string) => join(root, name);
const names = (path: string, follow = true) => locate(path, root, { follow }).map(({ file }) => file);
const imports = `import * as files from "${new URL("../dist/index.js", import.meta.url)}";`;
const program = (code: string) => ["--input-type=module", "-e", imports + code];

beforeEach(() => {
  ({ root, git } = emptyRepository());
});

test.each<[string, (text: string) => Buffer]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("an edit keeps %s", (_, encode) => {
  fs.writeFileSync(at("a"), encode("café\r\n"));
  expect(readText(at("a"))).toBe("café\r\n");
  expect(updateText(at("a"), (text) => text)).toBe(false);
  expect(updateText(at("a"), (text) => `${text}über`)).toBe(true);
  expect(fs.readFileSync(at("a"))).toEqual(encode("café\r\nüber"));
});

test("what is no file reads as nothing, and a file over the limit throws", () => {
  writeAtomic(at("a"), "abc");
  for (const name of ["missing", ".git", "a/b"]) expect(readText(at(name))).toBeUndefined();
  expect(() => readText(at("a"), 2)).toThrow("over the limit of 2");
});

test("a write keeps the mode and a symlink, even a dangling one, and leaves no draft", () => {
  fs.symlinkSync("docs/real", at("link"));
  writeAtomic(at("link"), "one");
  fs.chmodSync(at("docs/real"), 0o775);
  writeAtomic(at("link"), "two", { mode: 0o600 });
  expect(fs.readlinkSync(at("link"))).toBe("docs/real");
  expect(readText(at("docs/real"))).toBe("two");
  expect(fs.statSync(at("docs/real")).mode & 0o777).toBe(0o775);
  expect(fs.readdirSync(at("docs"))).toEqual(["real"]);
});

test("a file with the longest name can be written", () => {
  writeAtomic(at("n".repeat(255)), "x");
  expect(readText(at("n".repeat(255)))).toBe("x");
});

test("appending closes a torn line", () => {
  writeAtomic(at("log"), "torn");
  appendLine(at("log"), "whole");
  expect(readText(at("log"))).toBe("torn\nwhole\n");
});

test("16 processes under one lock lose no update", { tags: "built" }, async () => {
  const add = program(`for (let i = 0; i < 5; i++) files.withLock("lock", () =>
    files.updateText("count", (text = "0") => (files.sleep(3), String(Number(text) + 1))));`);
  await Promise.all(Array.from({ length: 16 }, () => promisify(execFile)(process.execPath, add, { cwd: root })));
  expect(readText(at("count"))).toBe("80");
});

test("neither a killed holder nor one that throws keeps the lock", { tags: "built" }, () => {
  spawnSync(process.execPath, program(`files.withLock("lock", () => process.kill(process.pid, "SIGKILL"));`), {
    cwd: root,
  });
  const [claim = ""] = fs.readdirSync(at("lock"));
  // Dated ahead, the claim cannot lapse by age.
  const tomorrow = new Date(Date.now() + 86_400_000);
  expect(claim).not.toBe("");
  fs.utimesSync(at(`lock/${claim}`), tomorrow, tomorrow);
  expect(() => withLock(at("lock"), () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(fs.readdirSync(at("lock"))).toEqual([]);
});

test.each(["docs/a.md", "./src/../docs//a.md", "docs\\a.md"])("locates %s", (path) => {
  expect(locate(path, root)).toMatchObject([{ root, file: "docs/a.md", path: at("docs/a.md") }]);
});

test("backslashes that climb out of a folder also name a file in it", () => {
  expect(names("docs/a\\..\\..\\b.md")).toEqual(["b.md", "docs/a\\..\\..\\b.md"]);
});

test("a symlink gives the real name, then the written one", () => {
  fs.mkdirSync(at("docs/deep"), { recursive: true });
  const links = { link: "docs/deep", dangling: "docs/new.md", through: "link/../new.md", loop: "loop/../loop" };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, at(name));
  expect(names("link/a.md")).toEqual(["docs/deep/a.md", "link/a.md"]);
  expect(names("link/../a.md")).toEqual(["docs/a.md", "a.md"]);
  expect(names("dangling")).toEqual(["docs/new.md", "dangling"]);
  expect(names("through")).toEqual(["docs/new.md", "through"]);
  expect(names("dangling", false)).toEqual(["dangling"]);
  expect(names("loop")).toEqual(["loop"]);
});

test("a file belongs to the nearest worktree", () => {
  git("commit", "--allow-empty", "-m", "First");
  git("worktree", "add", "linked");
  git("init", "nested");
  for (const tree of ["linked", "nested"]) {
    expect(locate(`${tree}/docs/a.md`, root)).toMatchObject([{ root: at(tree), file: "docs/a.md" }]);
  }
  fs.rmSync(at(".git"), { recursive: true });
  expect(locate("a.md", root)).toMatchObject([{ root: undefined, file: at("a.md") }]);
});

test("committed text is the text at HEAD", () => {
  writeAtomic(at("a"), "old");
  expect(committedText(root, "a")).toBeUndefined();
  git("add", "a");
  git("commit", "-m", "First");
  writeAtomic(at("a"), "new");
  expect(committedText(root, "a")).toBe("old");
});

test.each([
  ...["\\\\?\\C:\\a\\b", "/c/a/b", "/cygdrive/c/a/b", "c:/a. /b.", "C:\\a\\b::$DATA"].map((path) => [path, "C:/a/b"]),
  ["\\\\?\\UNC\\server\\share", "//server/share"],
  ["..\\.a", "../.a"],
])("on Windows %s is %s", (path = "", expected) => expect(windowsPath(path)).toBe(expected));
