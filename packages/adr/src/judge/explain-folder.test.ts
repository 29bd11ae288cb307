import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { explainFolder, explainPaths, loadCorpus } from "@askfirst/adr";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseRecord } from "../read/parse-record.js";
import { unpack } from "../read/row.js";

vi.mock("../read/parse-record.js", { spy: true });
vi.mock("../read/row.js", { spy: true });

const typed = (id: number, ...affects: object[]) =>
  `---\nid: "${id}"\ntitle: "Café,\\n${id}"\nstatus: accepted\naffects: ${JSON.stringify(affects)}\n---\n`;
const path = (pattern: string) => ({ type: "path", pattern });
const FILES = {
  "1-a.md": typed(1, path("src/**"), path("!src/made/**")),
  "2-b.md": typed(2, path("lib/**")),
  "3-c.md": typed(3, { type: "package", pattern: "pg" }),
  "4-d.md": typed(4, { type: "api", pattern: "orders" }),
  "5-e.md": "# E\n\nStatus: Mulled\n",
  "6-broken.md": "---\nid: [\n---\n",
  "10-f.md": typed(10, path("**/*.ts")),
  "notes.md": "No record.\n",
};
const SOURCE = { file: "src/a.ts", text: "// @adr ADR-0005, 99\n" };

async function cachedFolder() {
  const root = scratchFolder();
  const at = (name: string) => join(root, "adr", name);
  function put(name: string, text: string) {
    writeFileSync(at(name), text);
    utimesSync(at(name), 1000, 1000);
  }
  mkdirSync(at(""));
  for (const [name, text] of Object.entries(FILES)) put(name, text);
  await setTimeout(20);
  // Files that have only just changed are never trusted to the cache.
  vi.useFakeTimers({ now: Date.now() + 60_000, toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const cache = {
    text: "",
    read: () => JSON.parse(cache.text),
    write(value: unknown) {
      cache.text = JSON.stringify(value);
    },
  };
  loadCorpus(root, "adr", { cache });

  /** The governing ids, once the whole result has proved to be that of reading every file. */
  function governing(subject: { file: string; text?: string } = SOURCE, vocabulary = {}) {
    const corpus = loadCorpus(root, "adr", { vocabulary });
    const problems = [...corpus.problems, ...corpus.records.flatMap((record) => record.problems)];
    vi.clearAllMocks();
    const found = explainFolder(root, "adr", [subject], { vocabulary, cache });
    expect(found).toEqual({
      explanation: explainPaths(corpus, [subject]),
      records: corpus.records.length,
      errors: problems.filter(({ severity }) => severity === "error").length,
    });
    return found.explanation.governing.map(({ id }) => id).join(" ");
  }
  return { root, at, put, cache, governing };
}
type Folder = Awaited<ReturnType<typeof cachedFolder>>;

test.each([
  [SOURCE, "1 10", 4],
  [{ file: "src/made/a.js" }, "", 3],
  [{ file: "lib/package.json", text: '{"dependencies":{"pg":"8"}}' }, "2 3", 4],
  [{ file: "" }, "", 2],
])("%j is explained from the few records that could apply", async (subject, ids, decoded) => {
  expect((await cachedFolder()).governing(subject)).toBe(ids);
  expect(parseRecord).not.toHaveBeenCalled();
  expect(unpack).toHaveBeenCalledTimes(decoded);
});

test.each<[string, (folder: Folder) => void, string]>([
  ["added", ({ put }) => put("7-g.md", typed(7, path("src/a.ts"))), "1 7 10"],
  ["edited to the same size and time", ({ put }) => put("2-b.md", typed(2, path("src/**"))), "1 2 10"],
  ["renamed", ({ at }) => renameSync(at("1-a.md"), at("1-z.md")), "1 10"],
  ["moved over another", ({ at }) => renameSync(at("2-b.md"), at("1-a.md")), "10"],
  ["removed", ({ at }) => rmSync(at("1-a.md")), "10"],
  ["broken", ({ put }) => put("1-a.md", FILES["6-broken.md"]), "10"],
  ["grown too large", ({ put }) => put("1-a.md", "x".repeat(3 << 20)), "10"],
])("a record that was %s shows at once, and in the cache that is left", async (_, change, ids) => {
  const folder = await cachedFolder();
  change(folder);
  expect([folder.governing(), folder.governing()]).toEqual([ids, ids]);
  expect(parseRecord).not.toHaveBeenCalled();
  expect(loadCorpus(folder.root, "adr", { cache: folder.cache })).toEqual(loadCorpus(folder.root, "adr"));
});

test("a changed vocabulary shows at once", async () => {
  const { governing } = await cachedFolder();
  expect(governing(SOURCE, { ignore: ["adr/1-*"] })).toBe("10");
  expect(governing(SOURCE, { statuses: { mulled: "accepted" } })).toBe("1 5 10");
  expect(governing()).toBe("1 10");
});

test.each<[string, (text: string) => string]>([
  ["a changed cue", (text) => text.replace("/src", "/lib")],
  ["a changed row", (text) => text.replace("accepted", "rejected")],
  ["its end cut off", (text) => text.slice(0, -40)],
  ["another shape", () => '{"version":1,"seal":"","entries":"[]"}'],
])("a cache with %s changes no result", async (_, damage) => {
  const { cache, governing } = await cachedFolder();
  cache.text = damage(cache.text);
  expect(governing()).toBe("1 10");
  expect(parseRecord).toHaveBeenCalledTimes(Object.keys(FILES).length);
});

test("a stale cache that cannot be written changes no result", async () => {
  const { cache, put, governing } = await cachedFolder();
  cache.write = () => {
    throw new Error("EROFS");
  };
  put("2-b.md", typed(2, path("src/**")));
  expect([governing(), governing()]).toEqual(["1 2 10", "1 2 10"]);
});
