import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { rehearse } from "@askfirst/hooks/testing";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/askfirst.cjs", import.meta.url));

function everyGuard() {
  const hook = { script: "" };
  const session = rehearse(hook, {
    "askfirst.json": { ask: {}, decisions: {}, clarify: {}, consult: { paths: ["srv/**"] }, adr: {} },
    ".claude/elicitation/points.json": { points: [{ id: "db.engine", asks: "Which?", gate_globs: ["db/**"] }] },
    "docs/adr/1-a.md": '---\nid: "1"\ntitle: A\nstatus: accepted\naffects: [{ type: path, pattern: "a/**" }]\n---\n',
  });
  onTestFinished(session.dispose);
  expect(spawnSync(process.execPath, [CLI, "init", "--yes"], { cwd: session.root, env: session.env }).status).toBe(0);
  hook.script = join(session.root, ".askfirst/hook.cjs");
  const cache = join(session.root, ".askfirst/state/cache");
  const compiled = () => readdirSync(cache).filter((name) => name.endsWith(".bin"));

  /** The loader keeps the code of each part that it had to compile. */
  async function partsLoadedBy(call) {
    await call();
    for (const name of compiled()) rmSync(join(cache, name));
    await call();
    return compiled().map((name) => name.split(/-v\d/)[0]);
  }
  return { session, cache, compiled, partsLoadedBy };
}

test("with every guard on, a call loads only the parts that it needs", async () => {
  const { session, partsLoadedBy } = everyGuard();
  const beyondGuards = async (call) =>
    (await partsLoadedBy(call)).filter((part) => !/^(?:core|adr|consult|rolldown)/.test(part));
  expect(await beyondGuards(() => session.write("src/a.ts"))).toEqual([]);
  expect(await beyondGuards(() => session.shell("git status | grep -n a"))).toEqual([]);
  await session.ask("[db.engine] Which?", ["SQLite"], "SQLite");
  const gated = await beyondGuards(() => session.write("db/a.sql"));
  expect(gated).toContain("evidence");
  expect(gated.filter((part) => !/^(?:answers\d|ask|evidence)$/.test(part))).toEqual([]);
  expect(await beyondGuards(() => session.shell("cd . && npm test | tail"))).toEqual([
    expect.stringMatching(/^watcher/),
  ]);
});

test("compiled code that was written over is not run", async () => {
  const { session, cache, compiled } = everyGuard();
  await session.write("db/a.sql");
  for (const path of compiled().map((name) => join(cache, name))) writeFileSync(path, readFileSync(path).fill(7, 200));
  expect((await session.write("db/a.sql")).text).toContain("[db.engine]");
  expect((await session.write("src/a.ts")).decision).toBe("pass");
});

test("a part that a call needs refuses it when emptied or missing", async () => {
  const { session, partsLoadedBy } = everyGuard();
  await session.ask("[db.engine] Which?", ["SQLite"], "SQLite");
  const calls = {
    core: () => session.write("src/a.ts"),
    evidence: () => session.write("db/a.sql"),
    shell: () => session.shell("echo a > a.txt"),
    watcher: () => session.shell("make"),
  };
  for (const [part, call] of Object.entries(calls)) {
    expect((await partsLoadedBy(call)).map((name) => name.replace(/\d$/, ""))).toContain(part);
    expect((await call()).decision).toBe("pass");
    const path = join(session.root, ".askfirst/lib", part === "core" ? "core.cjs" : "parts.gz");
    const code = readFileSync(path);
    for (const damage of [() => writeFileSync(path, ""), () => rmSync(path)]) {
      damage();
      expect(await call(), part).toMatchObject({ decision: "deny", text: expect.stringContaining("cannot") });
    }
    writeFileSync(path, code);
  }
});

test("a part's letters beyond ASCII come through the pack and the cache", async () => {
  const { session, cache, compiled } = everyGuard();
  await session.write("db/a.sql");
  const unpacked = gunzipSync(readFileSync(join(session.root, ".askfirst/lib/parts.gz"))).toString();
  const cached = compiled()
    .map((name) => readFileSync(join(cache, name), "utf8"))
    .join("");
  const lines = unpacked
    .split("\n")
    .filter((line) => /[^\0-\x7f]/.test(line) && cached.includes(line.replace(/[^\0-\x7f].*/, "")));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => !cached.includes(line)).length).toBe(0);
});
