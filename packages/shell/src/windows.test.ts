import { expect, test, vi } from "vitest";
import { analyze } from "./index.js";

vi.mock("node:path", async (original) => (await original<typeof import("node:path")>()).win32);

const ROOT = "C:\\repo";
const FILES = [
  "C:\\repo\\a.md",
  "C:\\repo\\docs\\b.md",
  "C:\\repo\\.git\\HEAD",
  "C:\\Temp\\t",
  "\\\\host\\share\\s.md",
];
const under = (folder) => FILES.filter((file) => file.startsWith(folder.replace(/\\?$/, "\\")));
const disk = {
  kind: (path) => (FILES.includes(path) ? "file" : under(path).length ? "folder" : undefined),
  isLink: () => false,
  list: (folder) => [...new Set(under(folder).map((file) => file.slice(folder.length + 1).split("\\")[0]))],
  read: (path) => (FILES.includes(path) ? "old\n" : undefined),
};

function effectsOf(command, cwd = ROOT) {
  const { effects, reasons } = analyze(command, cwd, { disk, env: { TEMP: "C:\\Temp" } });
  expect(reasons).toEqual([]);
  return effects;
}

const B = "C:\\repo\\docs\\b.md";

test.each([
  "docs/b.md",
  "'docs\\b.md'",
  "'.\\docs\\..\\docs\\b.md'",
  "'C:\\repo\\docs\\b.md'",
  "c:/repo/docs/b.md",
  "/c/repo/docs/b.md",
  "/cygdrive/c/repo/docs/b.md",
  "'\\\\?\\C:\\repo\\docs\\b.md'",
])("%s is the same file to every program", (word) => {
  expect(effectsOf(`echo new >> ${word}`)).toEqual([{ kind: "write", path: B, content: "old\nnew\n" }]);
  expect(effectsOf(`sed -i s/old/new/ ${word}`)).toEqual([{ kind: "write", path: B, content: "new\n" }]);
  expect(effectsOf(`rm ${word}`)).toEqual([{ kind: "delete", path: B }]);
  expect(effectsOf(`cp ${word} .`)).toEqual([{ kind: "copy", from: B, path: "C:\\repo\\b.md" }]);
  expect(effectsOf(`git -C . rm ${word}`)).toEqual([{ kind: "delete", path: B }]);
});

test.each([
  ["cd /c/repo/docs && rm b.md", B],
  ["cd 'c:\\repo\\docs' && rm b.md", B],
  ["rm /c/repo/docs/*.md", B],
  ["rm C:/repo/d*/b.md", B],
  ['rm "$PWD"/docs/*.md', B],
  ["find /c/repo/docs -name '*.md' -delete", B],
  ['rm "$(git rev-parse --show-toplevel)/docs/b.md"', B],
  ["cd /tmp; rm t", "C:\\Temp\\t"],
  ["rm //host/share/s.md", "\\\\host\\share\\s.md"],
  ["rm '\\\\?\\UNC\\host\\share\\s.md'", "\\\\host\\share\\s.md"],
])("%s deletes %s", (command, path) => expect(effectsOf(command)).toEqual([{ kind: "delete", path }]));

test("the current folder may be in Git Bash's spelling", () => {
  expect(effectsOf("rm b.md", "/c/repo/docs")).toEqual([{ kind: "delete", path: B }]);
});

test("a device is no file", () => {
  expect(effectsOf("ls > /dev/null 2> /dev/stderr")).toEqual([]);
  expect(effectsOf("cat <(echo new) > docs/b.md")).toMatchObject([{ path: B, content: "new\n" }]);
});

test("git apply finds the worktree's root", () => {
  const diff = "diff --git a/docs/b.md b/docs/b.md\n--- a/docs/b.md\n+++ b/docs/b.md\n@@ -1 +1 @@\n-old\n+new\n";
  expect(effectsOf(`cd docs; git apply <<E\n${diff}E`)).toEqual([{ kind: "write", path: B, content: "new\n" }]);
});
