import { symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findAdrDir, loadCorpus } from "@askfirst/adr";
import { folderWith } from "@askfirst/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseRecord } from "./parse-record.js";

vi.mock("./parse-record.js", { spy: true });

const record = (status: string) => `# Queue\n\nStatus: ${status}\n`;
const typed = "---\nid: 0003\ntitle: T\nstatus: draft\naffects:\n  - type: path\n    pattern: src\n---\n[a](b.md)\n";

function memory() {
  const cache = {
    text: "",
    read: () => JSON.parse(cache.text),
    write: (value: unknown) => {
      cache.text = JSON.stringify(value);
    },
  };
  return cache;
}

test("records come by prefix and number, from subfolders too, and a broken one hides no other", () => {
  const root = folderWith({
    "adr/10-a.md": record("Accepted"),
    "adr/API-ADR-1.md": record("Accepted"),
    "adr/sub/9-b.md": "---\nid: [\n---\n",
    "adr/old/1-c.md": record("Accepted"),
    "adr/2-big.md": "x".repeat(2 * 1024 * 1024 + 1),
    "adr/README.md": "# Records\n",
  });
  const { records, problems } = loadCorpus(root, "adr", { vocabulary: { ignore: ["adr/old/**"] } });
  expect(records.map(({ id }) => id)).toEqual(["9", "10", "API-ADR-1"]);
  expect(problems).toMatchObject([{ file: "adr/2-big.md", message: expect.stringContaining("2 MiB") }]);
  expect(loadCorpus(root, "missing")).toMatchObject({ records: [], problems: [] });
});

test("a link is followed inside the root alone", () => {
  const outside = folderWith({ "1-a.md": record("Accepted") });
  const root = folderWith({ "adr/README.md": "", "kept.md": record("Proposed") });
  symlinkSync(join(outside, "1-a.md"), join(root, "adr/1-a.md"));
  symlinkSync(join(root, "kept.md"), join(root, "adr/2-b.md"));
  symlinkSync(outside, join(root, "linked"));
  expect(loadCorpus(root, "adr")).toMatchObject({ records: [{ id: "2" }], problems: [{ file: "adr/1-a.md" }] });
  expect(loadCorpus(root, "linked")).toMatchObject({ records: [], problems: [{ file: "linked" }] });
});

test("the fingerprint follows names and texts, not line endings or the folder", () => {
  const of = (dir: string, name: string, text: string) =>
    loadCorpus(folderWith({ [`${dir}/${name}`]: text }), dir).fingerprint;
  const base = of("adr", "1-a.md", record("Draft"));
  expect(of("docs/x", "1-a.md", record("Draft").replaceAll("\n", "\r\n"))).toBe(base);
  expect(of("adr", "1-b.md", record("Draft"))).not.toBe(base);
  expect(of("adr", "1-a.md", record("Final"))).not.toBe(base);
});

test("a cache spares unchanged files and changes no result", async () => {
  const root = folderWith({ "adr/1-a.md": record("Accepted"), "adr/2-b.md": record("Mulled"), "adr/3-c.md": typed });
  const first = join(root, "adr/1-a.md");
  const cache = memory();
  const parsedWithCache = (vocabulary = {}) => {
    const fresh = loadCorpus(root, "adr", { vocabulary });
    vi.mocked(parseRecord).mockClear();
    expect(loadCorpus(root, "adr", { vocabulary, cache })).toEqual(fresh);
    return vi.mocked(parseRecord).mock.calls.length;
  };
  utimesSync(first, 1000, 1000);
  await setTimeout(20);
  // Files that have only just changed are never trusted to the cache.
  vi.useFakeTimers({ now: Date.now() + 60_000, toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  expect([parsedWithCache(), parsedWithCache()]).toEqual([3, 0]);

  writeFileSync(first, record("Rejected"));
  utimesSync(first, 1000, 1000);
  expect(parsedWithCache()).toBe(1);

  cache.text = cache.text.replace("rejected", "accepted");
  expect(parsedWithCache()).toBe(3);
  expect(parsedWithCache({ statuses: { mulled: "draft" } })).toBe(3);
});

test("the folder is the flag's, the config's, a detected one, the environment's, then docs/adr", () => {
  const env = { ASKFIRST_ADR_DIR: "ours", ADRKIT_DIR: "theirs" };
  const marked = folderWith({ ".adr-dir": "notes/adr/\r\n", "doc/adr/1.md": "" });
  expect(findAdrDir(marked, { dir: join(marked, "flag"), configured: "config", env })).toBe("flag");
  expect(findAdrDir(marked, { configured: "./config/", env })).toBe("config");
  expect(findAdrDir(marked, { env })).toBe("notes/adr");
  expect(findAdrDir(folderWith({ ".adr-dir": "../out", "doc/adr/1.md": "" }), { env })).toBe("doc/adr");
  expect(findAdrDir(folderWith({}), { env })).toBe("ours");
  expect(findAdrDir(folderWith({}), { env: { ADRKIT_DIR: "theirs" } })).toBe("theirs");
  expect(findAdrDir(folderWith({}), { env: {} })).toBe("docs/adr");
});
