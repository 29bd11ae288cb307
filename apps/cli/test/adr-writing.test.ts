import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { installed } from "@askfirst/test-kit";
import { conversationIn } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const CONFIG = { "askfirst.json": { decisions: {} } };
const page = (status) => `# Café\r\n\r\nDate: 2026-01-05\r\n\r\n## Status\r\n\r\n${status}\r\n`;
const json = (repo, ...args) => JSON.parse(repo.askfirst(...args, "--json").stdout);

test("new, accept and supersede leave a corpus that lints clean", () => {
  const repo = installed(CONFIG);
  expect(json(repo, "adr", "new", "Use X").path).toBe("docs/adr/0001-use-x.md");
  expect(json(repo, "adr", "new", "Use X").path).toBe("docs/adr/0002-use-x.md");
  const status = (...args) => repo.askfirst("adr", ...args).status;
  expect([status("accept", "1"), status("accept", "1"), status("accept", "9"), status("new", " ")]).toEqual([
    0, 1, 1, 2,
  ]);
  expect([status("supersede", "1", "2"), status("supersede", "2", "1"), status("lint")]).toEqual([0, 1, 0]);
  expect(json(repo, "adr", "list").records.map((record) => record.status)).toEqual(["superseded", "proposed"]);
  expect(readdirSync(repo.path("docs/adr"))).toHaveLength(2);
});

test.each([
  ["utf8", "\uFEFF"],
  ["utf16le", "\uFEFF"],
  ["latin1", ""],
])("accept keeps %s and CRLF", (encoding, mark) => {
  const repo = installed({ ...CONFIG, "docs/adr/0001-a.md": "" });
  const path = repo.path("docs/adr/0001-a.md");
  writeFileSync(path, mark + page("Proposed"), encoding);
  repo.askfirst("adr", "accept", "1");
  expect(readFileSync(path)).toEqual(Buffer.from(mark + page("Accepted"), encoding));
});

test("a dry run writes nothing, and a second migration has nothing to do", () => {
  const repo = installed({ ...CONFIG, "docs/adr/0001-a.md": page("Accepted") });
  const migrated = (...args) => json(repo, "adr", "migrate", ...args).migrated.length;
  expect([migrated("--dry-run"), migrated(), migrated()]).toEqual([1, 1, 0]);
  expect(repo.askfirst("adr", "lint").status).toBe(0);
});

test("promote takes a standing answer, and no other decision", async () => {
  const repo = installed(CONFIG);
  const session = conversationIn(repo);
  await session.ask("Which database?", ["SQLite", "Postgres"], "SQLite", { note: "for staging" });
  await session.stop();
  const { path } = json(repo, "decisions", "promote", "q1", "--title", "Use SQLite");
  expect(readFileSync(repo.path(path), "utf8")).toMatch(
    /status: proposed.*:q1.*Which database\?.*Postgres.*SQLite.*for staging/s,
  );
  repo.askfirst("decisions", "add", "Use WAL", "--cites", "q1");
  repo.askfirst("decisions", "revoke", "q1");
  expect(["q1", "m1", "q9"].map((id) => repo.askfirst("decisions", "promote", id).status)).toEqual([1, 1, 1]);
});

test("link proposes from a record's text and its commits, and writes only what is picked", () => {
  const repo = installed({ ...CONFIG, "lib/pool.ts": "", "test/a.ts": "", "web/a.ts": "" });
  const commit = (message, files) => {
    for (const [file, text] of Object.entries(files)) repo.put(file, text);
    repo.commit(message);
  };
  const text = `${page("Accepted")}\r\nWe test \`pool.ts\`, and not gone/a.ts.\r\n`;
  commit("Add the schema", { "notes/0001-a.md": text, "db/a.sql": "a", "db/b.sql": "b", "db/c.sql": "c" });
  repo.git("mv", "notes", "adr");
  commit("Move the records", { "web/a.ts": "moved" });
  commit("Follow ADR-1", { "jobs/[id].ts": "", "CHANGELOG.md": "" });
  commit("Follow ADR-12", { "web/b.ts": "" });

  const { records, written } = json(repo, "adr", "link");
  expect(records[0].links.map(({ pattern }) => pattern)).toEqual(["lib/pool.ts", "db/**", "jobs/[id].ts"]);
  expect([written, json(repo, "adr", "lint").summary.unlinked]).toEqual([[], 1]);
  repo.askfirst("adr", "link", "1", "--pick", "db/**");
  const front = '---\r\naffects:\r\n  - type: path\r\n    pattern: "db/**"\r\n---\r\n\r\n';
  expect(readFileSync(repo.path("adr/0001-a.md"), "utf8")).toBe(front + text);
  expect(json(repo, "adr", "link", "1", "--yes").written[0].patterns).toEqual(["lib/pool.ts", "jobs/[id].ts"]);
  expect(json(repo, "adr", "explain", "jobs/[id].ts").governing).toHaveLength(1);
  expect(json(repo, "adr", "lint").summary.unlinked).toBe(0);
});
