import { expect, test, vi } from "vitest";
import { compileGlobs } from "./glob.js";
import { matchesGlobs } from "./glob-match.js";
import { locate } from "./locate.js";

vi.mock("node:path", async (original) => (await original<typeof import("node:path")>()).win32);

// A disk as NTFS answers: in any letter case, and by 8.3 names too.
vi.mock("node:fs", () => {
  const files = ["C:\\Repo\\.git\\HEAD", "C:\\Repo\\Documents\\personas.md", "\\\\host\\share\\repo\\.git\\HEAD"];
  const real = (path) => {
    const long = path.replace(/DOCUME~1/i, "Documents").replace(/PERSON~1\.MD/i, "personas.md");
    const name = long.replaceAll("/", "\\").replace(/\\$/, "").toLowerCase();
    return files.find((file) => `${file.toLowerCase()}\\`.startsWith(`${name}\\`))?.slice(0, name.length);
  };
  return {
    existsSync: (path) => real(path) !== undefined,
    realpathSync: { native: real },
    lstatSync: () => undefined,
  };
});

const FILE = "Documents/personas.md";

test.each([
  "Documents\\personas.md",
  "C:\\Repo\\Documents\\personas.md",
  "c:/repo/DOCUMENTS/Personas.MD",
  "C:Documents\\personas.md",
  "\\Repo\\Documents\\personas.md",
  "\\\\?\\c:\\Repo\\Documents\\personas.md",
  "\\\\.\\C:\\Repo\\Documents\\personas.md",
  "\\\\localhost\\c$\\Repo\\Documents\\personas.md",
  "/c/Repo/Documents/personas.md",
  "missing\\..\\Documents\\personas.md",
  "Documents.\\personas.md. .",
  "Documents\\personas.md::$DATA",
  "Documents\\personas.md:notes",
  "Documents::$INDEX_ALLOCATION\\personas.md",
  "DOCUME~1\\PERSON~1.MD",
])("%s reaches the one file", (path) => {
  const at = { path: "C:\\Repo\\Documents\\personas.md", root: "C:\\Repo", file: FILE, ignoreCase: true };
  expect(locate(path, "C:\\Repo")[0]).toEqual(at);
});

test("a short name is resolved for a deletion, and above a new file", () => {
  expect(locate("DOCUME~1\\PERSON~1.MD", "C:\\Repo", { follow: false })[0].file).toBe(FILE);
  expect(locate("DOCUME~1\\new\\a.md", "C:\\Repo")[0].file).toBe("Documents/new/a.md");
});

test.each(["/c/Repo", "c:/repo/", "\\\\?\\C:\\Repo"])("the current folder may be spelled %s", (cwd) => {
  expect(locate(FILE, cwd)[0]).toMatchObject({ root: "C:\\Repo", file: FILE });
});

test.each(["\\\\host\\share\\repo\\a.md", "\\\\?\\UNC\\host\\share\\repo\\a.md"])("%s is on a share", (path) => {
  expect(locate(path, "C:\\Repo")[0]).toMatchObject({ root: "\\\\host\\share\\repo", file: "a.md" });
});

test("another drive is outside the repository", () => {
  expect(locate("/d/Repo/a.md", "C:\\Repo")).toMatchObject([{ root: undefined, file: "D:/Repo/a.md" }]);
});

test.each([
  ["docs\\*.md", "docs/a.md", "docs/a/b.md"],
  [".\\docs\\**\\*.md", "docs/a/b.md", "a.md"],
  ["docs\\", "docs/a/b.md", "docs.md"],
  ["app\\.env", "app/.env", ".env"],
  ["docs\\{a,b}.md", "docs/b.md", "docs/c.md"],
  ["docs\\özet.md", "docs/özet.md", "özet.md"],
  ["app\\[id\\].ts", "app[id].ts", "appi.ts"],
  ["docs/a\\*.md", "docs/a*.md", "docs/a/b.md"],
  [" docs/** ", "docs/a.md", "a.md"],
])("the glob %j matches %s and not %s", (pattern, inside, outside) => {
  const globs = compileGlobs([pattern]);
  expect([inside, outside].map((file) => matchesGlobs(globs, file))).toEqual([true, false]);
});
