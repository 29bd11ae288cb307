import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { askfirst } from "@askfirst/test-kit";
import { guarded, point, SUGGEST, scratch } from "@askfirst/test-kit/conversations";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { answered, faulty, runHook } from "./hook-process.js";

/** EVERY_KILL=1 tries every moment, which takes some minutes. */
const SAMPLE = process.env.EVERY_KILL ? Number.POSITIVE_INFINITY : 4;
if (process.env.EVERY_KILL) vi.setConfig({ testTimeout: 900_000 });
const HOSTS = ["--host", "claude-code,codex,gemini,pi"];
const NEIGHBOURS = { ".claude/settings.json": '{"hooks":{}}', "biome.json": "{}", ".prettierignore": "dist\n" };
const record = (title) => `# ${title}\n\nDate: 2026-01-05\n\n## Status\n\nProposed\n`;
const RECORDS = { "docs/adr/0001-a.md": record("1. A"), "docs/adr/0002-b.md": record("2. B") };

/** A revocation holds the time of its run. */
const withoutClock = (text) => text.replace(/(?<="revoked": \{[^}]*"when": ")[^"]*/, "");

/** Every file that git would show, with its content. */
function visible({ root, git }) {
  const files = git("ls-files", "-z", "-co", "--exclude-standard")
    .split("\0")
    .filter((file) => file && existsSync(join(root, file)));
  return Object.fromEntries(files.map((file) => [file, withoutClock(readFileSync(join(root, file), "latin1"))]));
}

function momentsOf(count) {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  if (count <= SAMPLE) return all;
  return fc.sample(fc.subarray(all, { minLength: SAMPLE, maxLength: SAMPLE }), 1)[0];
}

/** Kills `run` at one moment after another: each file has to be old or new, and a repeat has to finish the job. */
function survivesKills(session, run) {
  const { root } = session;
  const [saved, counter] = [`${root}-saved`, `${root}-count`];
  cpSync(root, saved, { recursive: true });
  const before = visible(session);
  expect(run(faulty({ countTo: counter }))).toMatchObject({ status: 0 });
  const after = visible(session);
  expect(after).not.toEqual(before);
  const differing = (now, ...versions) =>
    Object.keys({ ...before, ...after, ...now }).filter((file) => versions.every((old) => old[file] !== now[file]));
  const killedAt = (killAt) => {
    rmSync(root, { recursive: true });
    cpSync(saved, root, { recursive: true });
    const { status } = run(faulty({ killAt }));
    const left = visible(session);
    expect(differing(left, before, after), `torn or stray after a kill at ${killAt}`).toEqual([]);
    if (differing(left, after).length) expect(run({}), `the repeat after ${killAt}`).toMatchObject({ status: 0 });
    expect(differing(visible(session), after), `unfinished after a kill at ${killAt}`).toEqual([]);
    return status !== 0;
  };
  expect(momentsOf(Number(readFileSync(counter, "utf8"))).map(killedAt)).toContain(true);
}

const command = (session, ...args) => survivesKills(session, (env) => askfirst(session, args, env));

function talked() {
  const s = guarded([point("a.b", { scope: "work" }), point("c.d")], RECORDS);
  answered(s, "[a.b] Which?", SUGGEST);
  answered(s, "[c.d] Which?");
  answered(s, "Which format?", "CSV");
  return s;
}

function installedFor(hosts) {
  const s = scratch({ ...NEIGHBOURS, "askfirst.json": { ask: {}, clarify: {} } });
  expect(askfirst(s, ["init", "--yes", ...hosts])).toMatchObject({ status: 0 });
  return s;
}

test("the hook", () => {
  const s = talked();
  // Harvesting would change the ledger a second time, and leave a third version that is whole.
  s.put({ "askfirst.json": { ask: {}, decisions: {} } });
  survivesKills(s, (env) => runHook(s, "Stop", env));
});

test("init", () => command(scratch(NEIGHBOURS), "init", "--yes", ...HOSTS));

test("update", () => {
  const s = installedFor([]);
  const manifest = JSON.parse(s.read(".askfirst/bundle.json"));
  manifest.files["lib/retired.cjs"] = "0";
  s.put({ ".askfirst/bundle.json": manifest, ".askfirst/lib/retired.cjs": "old", ".askfirst/lib/core.cjs": "old" });
  s.put({ ".claude/settings.json": s.read(".claude/settings.json").replace("Write", "Scribble") });
  command(s, "update");
});

test("uninstall", () => command(installedFor(HOSTS), "uninstall"));

test("uninstall of the last host", () => command(installedFor(["--host", "gemini"]), "uninstall", "--host", "gemini"));

test.each([
  "points add e.f --asks Sure? --glob e/**",
  "points harvest",
  "clarify sync",
  "adr new Cache",
  "adr accept 1",
  "adr supersede 1 2",
  "adr migrate",
])("%s", (line) => command(talked(), ...line.split(" ")));

test("decisions revoke", async () => {
  const s = talked();
  await s.stop();
  command(s, "decisions", "revoke", "q1");
});

test("where git's folder takes no draft, the next write clears away what a kill left", () => {
  const s = talked();
  const before = Object.keys(visible(s));
  const shut = { code: "EROFS", under: join(s.root, ".git") };
  const accept = (fault) => askfirst(s, ["adr", "accept", "1"], faulty({ ...shut, ...fault }));
  accept({ killIn: join(s.root, "docs") });
  expect(Object.keys(visible(s))).toHaveLength(before.length + 1);
  expect(accept({}).status).toBe(0);
  expect(Object.keys(visible(s))).toEqual(before);
});
