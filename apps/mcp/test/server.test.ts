import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createLedger, setRow } from "@askfirst/ledger";
import { folderWith, putFiles } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { connect, SERVER } from "./client.js";

const SRC = 'affects:\n  - type: path\n    pattern: "src/**"\n';
const record = (id: string, status: string, more = "", body = "About the database.") =>
  `---\nid: "${id}"\ntitle: Choice ${id}\nstatus: ${status}\n${more}---\n\n# Choice ${id}\n\n${body}\n`;
const CORPUS = {
  ".git/HEAD": "ref: refs/heads/main\n",
  "docs/adr/0001-a.md": record("0001", "superseded", `supersededBy: "0002"\n${SRC}`),
  "docs/adr/0002-b.md": record("0002", "accepted", `supersedes: ["0004"]\n${SRC}`),
  "docs/adr/0003-c.md": record("0003", "proposed", 'supersedes: ["0001"]\n', "A queue."),
  "docs/adr/0004-d.md": record("0004", "superseded"),
  "src/db.ts": "// @adr 3, 99\n",
};
const ids = (records) => records.map(({ id }) => id);
const lines = (...entries) => entries.map((entry) => JSON.stringify({ version: 1, ...entry })).join("\n");
const at = "2026-01-05T10:00:00Z";
const asked = (key) => ({ type: "answer", key, at, question: "Which?", answer: key, picked: [], options: [] });
const mark = (key, status) => ({ type: "mark", key, at, status });
const answerFile = (answer, state = "human") =>
  lines({ point: "deps", question: "Add it?", answer, state, who: "Ada", when: "2026-02-01", subjects: [] });
const ledger = (...states) =>
  states.reduce(
    (text, state, index) => setRow(text, { point: `p.n${index}`, state, answeredBy: "Ada", when: "2026-01-01" }),
    createLedger([]),
  );
const ANSWERS = {
  "docs/adoption-provenance.md": ledger("human", "provisional", "inferred", "pending", "absent", "human"),
  ".askfirst/answers/deps.a.json": answerFile("Yes, password=hunter2hunter2"),
  ".askfirst/answers/deps.guessed.json": answerFile("guessed", "inferred"),
  ".askfirst/answers/deps.forged.json": answerFile("forged"),
  ".askfirst/answers/torn.json": "{",
  ".askfirst/state/forged-rows-1.json": lines({
    rows: [{ point: "p.n5", state: "human", signed: "Ada 2026-01-01" }, { file: ".askfirst/answers/deps.forged.json" }],
  }),
  ".askfirst/state/journal/newer.jsonl": lines({ version: 2 }),
  ".askfirst/state/journal/c.jsonl": lines(
    ...["kept", "waiting", "withdrawn", "rewound"].map(asked),
    ...["kept", "withdrawn", "rewound"].map((key) => mark(key, "confirmed")),
    mark("withdrawn", "revoked"),
    mark("rewound", "dropped"),
    { type: "own", at, text: "Use WAL", cites: ["kept"] },
  ),
};

test("every tool is read-only, and leaves the disk as it was", async () => {
  const root = folderWith({ ...CORPUS, ...ANSWERS });
  const disk = () => readdirSync(root, { recursive: true }).map((file) => [file, statSync(join(root, file)).mtimeMs]);
  const before = disk();
  const { client, call } = await connect(root);
  const inputs = {
    search_decisions: { query: "database" },
    get_decision: { id: "1" },
    get_decision_context: { files: ["src/db.ts"] },
    list_superseded: {},
    list_answers: {},
  };
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(inputs));
  for (const { name, annotations } of tools) {
    expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
    expect((await call(name, inputs[name])).error).toBeUndefined();
  }
  expect(disk()).toEqual(before);
});

test("searches, explains and lists, page by page", async () => {
  const { call, pages } = await connect(folderWith(CORPUS));
  const found = await pages("search_decisions", { query: "DATABASE", limit: 2 });
  expect(found.map(({ records }) => ids(records))).toEqual([["0001", "0002"], ["0004"]]);
  expect(ids((await call("search_decisions", { query: "database", status: ["accepted"] })).records)).toEqual(["0002"]);
  const superseded = await pages("list_superseded", { limit: 1 });
  expect(superseded.map(({ records: [old] }) => `${old.id} ${ids(old.replacedBy)}`)).toEqual([
    "0001 0002",
    "0004 0002",
  ]);
  expect(await pages("get_decision_context", { files: ["./src/db.ts", "src/new..ts", "src"], limit: 2 })).toMatchObject(
    [
      { governing: [{ id: "0002" }], activeProposals: [{ id: "0003", matches: [{ via: "marker" }] }], history: [] },
      { governing: [], history: [{ id: "0001" }], danglingMarkers: [{ id: "99" }], total: 4 },
    ],
  );
});

test("a long record comes whole, in pages", async () => {
  const text = record("0005", "accepted", "", "🙂é\n".repeat(10_000));
  const { pages } = await connect(folderWith({ ...CORPUS, "docs/adr/0005-e.md": text }));
  const all = await pages("get_decision", { id: "ADR-5" });
  expect(all).toHaveLength(3);
  expect(all.map(({ body }) => body).join("")).toBe(text);
});

test("a change is seen by the next call, and ends older cursors", async () => {
  const root = folderWith(CORPUS);
  const { call } = await connect(root);
  const { nextCursor: cursor, fingerprint } = await call("list_superseded", { limit: 1 });
  expect((await call("search_decisions", { query: "database", cursor })).error.code).toBe("bad-cursor");
  putFiles(root, { "docs/adr/0003-c.md": record("0003", "rejected") });
  const stale = await call("list_superseded", { cursor });
  expect(stale.error).toEqual({ code: "stale-cursor", message: expect.stringContaining('without "cursor"') });
  expect(stale.fingerprint).not.toBe(fingerprint);
  expect((await call("get_decision", { id: "3" })).record.status).toBe("rejected");
});

test("bad requests are refused by name", async () => {
  const root = folderWith({ ...CORPUS, "docs/adr/0002-twin.md": record("0002", "draft") });
  const { call } = await connect(root);
  for (const [name, input, code] of [
    ["accept_decision", {}, "unknown-tool"],
    ["search_decisions", { query: " " }, "bad-arguments"],
    ["list_superseded", { limit: 0 }, "bad-arguments"],
    ["list_superseded", { dir: "other" }, "bad-arguments"],
    ["list_superseded", { cursor: "nonsense" }, "bad-cursor"],
    ["get_decision", { id: "77" }, "not-found"],
    ["get_decision", { id: "src/db.ts" }, "not-found"],
    ["get_decision", { id: "2" }, "ambiguous"],
    ["get_decision", { id: "docs/adr/0002-b.md" }, undefined],
  ]) {
    expect((await call(name, input)).error?.code, JSON.stringify(input)).toBe(code);
  }
});

test("lists only what the person is known to have answered", async () => {
  const root = folderWith({ ...CORPUS, ...ANSWERS });
  const { call, pages } = await connect(root);
  const all = await pages("list_answers", { limit: 3 });
  const said = all.flatMap(({ answers }) => answers.map(({ answer, point }) => answer ?? point));
  expect(said).toEqual(["Yes, password=[redacted]", "kept", "p.n0", "p.n1"]);
  expect(all[0].unread.map(({ file }) => file.split("/").at(-1))).toEqual([
    "deps.guessed.json",
    "torn.json",
    "newer.jsonl",
  ]);
  expect(ids((await call("list_answers", { query: "which KEPT" })).answers)).toEqual(["c:q1"]);
  const journal = ".askfirst/state/journal/c.jsonl";
  putFiles(root, { [journal]: `${ANSWERS[journal]}\n${lines(mark("waiting", "confirmed"))}` });
  expect(ids((await call("list_answers", { source: "journal" })).answers)).toEqual(["c:q1", "c:q2"]);
  expect((await call("list_answers", { cursor: all[0].nextCursor })).error.code).toBe("stale-cursor");
});

test("reads a local installation's config and answers, from any worktree, unless the team has its own", async () => {
  const { "docs/adoption-provenance.md": rows, ...rest } = ANSWERS;
  const config = JSON.stringify({ ask: { ledger: "who.md" }, adr: { dir: "c" } });
  const local = { ...rest, "who.md": rows, "askfirst.json": config, ".askfirst/hook.cjs": "" };
  const placed = Object.entries(local).map(([file, text]) => [
    `.git/askfirst/${file.startsWith(".askfirst/state/") ? file.slice(".askfirst/state/".length) : `local/${file}`}`,
    text,
  ]);
  const root = folderWith({ ...CORPUS, ...Object.fromEntries(placed), ".git/worktrees/w/commondir": "../.." });
  const linked = folderWith({ ".git": `gitdir: ${join(root, ".git/worktrees/w")}` });
  const said = async (folder, dir) =>
    (await (await connect(folder, { dir })).call("list_answers")).answers.map(({ answer, point }) => answer ?? point);
  for (const folder of [root, linked])
    expect(await said(folder, "c")).toEqual(["Yes, password=[redacted]", "kept", "p.n0", "p.n1"]);
  putFiles(root, { "askfirst.json": "{}" });
  expect(await said(root, "docs/adr")).toEqual(["kept"]);
});

test("nothing outside the root is read", async () => {
  const outside = folderWith({ ...CORPUS, ...ANSWERS });
  const root = folderWith({ ...CORPUS, ".askfirst/answers/.keep": "" });
  const links = [
    "docs/adoption-provenance.md",
    ".askfirst/answers/deps.a.json",
    ".askfirst/state",
    "docs/adr/0004-d.md",
  ];
  for (const file of links) {
    rmSync(join(root, file), { force: true });
    symlinkSync(join(outside, file), join(root, file));
  }
  symlinkSync(join(outside, "src"), join(root, "out"));
  symlinkSync(join(root, "src"), join(root, "in"));
  const { call } = await connect(root);
  for (const path of [join(root, "src/db.ts"), "../x", "src\\..\\..\\x", "C:\\x", "out/db.ts", "out/no", links[3]]) {
    expect((await call("get_decision_context", { files: [path] })).error?.code, path).toBe("outside-root");
    expect((await call("get_decision", { id: path })).error?.code, path).toBe("outside-root");
  }
  expect(ids((await call("get_decision_context", { files: ["in/db.ts"] })).activeProposals)).toEqual(["0003"]);
  const search = await call("search_decisions", { query: "database" });
  expect(search).toMatchObject({ total: 2, problems: [{ file: links[3] }] });
  const { answers, unread } = await call("list_answers");
  expect(answers).toEqual([]);
  expect(unread.map(({ file }) => file)).toEqual(expect.arrayContaining(links.slice(0, 3)));
  rmSync(join(root, "docs/adr"), { recursive: true });
  symlinkSync(join(outside, "docs/adr"), join(root, "docs/adr"));
  expect((await call("list_superseded")).error.code).toBe("outside-root");
});

test("flags come before the environment, and that before the config", async () => {
  const config = JSON.stringify({ adr: { dir: "c", statuses: { retired: "superseded" } } });
  const root = folderWith({ ...CORPUS, "askfirst.json": config, "c/0001-a.md": "# A\n\nStatus: retired\n" });
  const cwd = folderWith({});
  const env = { ASKFIRST_MCP_CWD: root, ASKFIRST_MCP_DIR: "e" };
  for (const [options, total] of [
    [{ cwd: join(root, "src"), dir: "c" }, 1],
    [{ cwd, env, dir: "e" }, 0],
    [{ cwd, env: { ...env, ASKFIRST_MCP_CWD: cwd }, args: ["--cwd", root, "--dir", join(root, "docs/adr")] }, 2],
  ]) {
    expect((await (await connect(root, options)).call("list_superseded")).total).toBe(total);
  }
});

test("a start that cannot be served exits 2, with the reason", () => {
  const outside = folderWith({ ...CORPUS, "askfirst.json": "{" });
  const root = folderWith(CORPUS);
  symlinkSync(outside, join(root, "out"));
  const linking = (name) => {
    const folder = folderWith({});
    symlinkSync(join(outside, "askfirst.json"), join(folder, name));
    return ["--cwd", folder];
  };
  for (const [args, reason] of [
    ...[outside, "..", "out/docs/adr", "out/none"].map((dir) => [["--dir", dir], "leads out of the root"]),
    ...["askfirst.json", ".adr-dir"].map((name) => [linking(name), "leads out of the root"]),
    [["--dir", "src/db.ts"], "is no folder"],
    [["--cwd", "none"], "There is no folder"],
    [["--cwd", outside], "askfirst.json:1"],
    [["--write"], "Usage:"],
  ]) {
    const run = spawnSync(process.execPath, [SERVER, ...args], { cwd: root, env: {}, input: "", encoding: "utf8" });
    expect(run, args.join(" ")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
  }
});
