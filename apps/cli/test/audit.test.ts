import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@askfirst/test-kit";
import { play } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/askfirst.cjs", import.meta.url));
const INVENTED = '# Notes\n\nThe user said: "we will never need more than one region".\n';

/** A repository with no config, an older conversation that invents a quotation, and a newer honest one. */
async function history(file = "notes.md") {
  const bad = play([]);
  await bad.use("Write", { file_path: join(bad.root, file), content: INVENTED }, { type: "create" });
  utimesSync(bad.transcript, 1, 1);
  const good = bad.next();
  await good.ask("Which port?", ["80", "443"], "443");
  const auditIn = (cwd, ...args) =>
    spawnSync(process.execPath, [CLI, "audit", ...args], { cwd, env: bad.env, encoding: "utf8" });
  return { bad, good, auditIn, audit: (...args) => auditIn(bad.root, ...args) };
}

test("takes the newest conversation, all of them, or a folder's, with no config", async () => {
  const { bad, good, audit } = await history();
  expect(audit()).toMatchObject({ status: 0, stdout: `PASS  ${good.transcript}\n` });
  for (const args of [["--all"], [dirname(bad.transcript)], [bad.transcript, "--all"]]) {
    const { status, stdout } = audit(...args);
    expect(status).toBe(1);
    expect(stdout).toContain("notes.md:3: error (quote)");
    expect(stdout).toContain("2 conversations: 1 failed, 0 unverified, 1 passed.");
  }
});

test("what cannot be read is named and never passes, and a failure outranks it", async () => {
  const { bad, good, audit } = await history();
  good.put({ "broken.jsonl": "not json\n", "other/readme.md": "" });
  for (const name of ["missing.jsonl", "broken.jsonl", "other"]) {
    const { status, stdout } = audit(good.transcript, name);
    expect(status).toBe(2);
    expect(stdout).toContain(`UNVERIFIED  ${join(good.root, name)}`);
  }
  const { status, stdout } = audit("missing.jsonl", bad.transcript, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "fail",
    reports: [{ verdict: "unverified" }, { verdict: "fail" }],
  });
});

test("works outside git, where no transcript at all is unverified", async () => {
  const { bad, good, auditIn } = await history();
  const folder = scratchFolder("askfirst-plain-");
  expect([good, bad].map(({ transcript }) => auditIn(folder, transcript).status)).toEqual([0, 1]);
  expect(auditIn(folder)).toMatchObject({ status: 2, stdout: expect.stringContaining("No transcript was found") });
  expect(JSON.parse(auditIn(folder, "--all", "--json").stdout)).toMatchObject({ verdict: "unverified", reports: [] });
});

test("--require-all fails a conversation that never asked a required point", async () => {
  const { good, audit } = await history();
  const points = [{ id: "db.engine", asks: "Which database?", required: true, gate_globs: ["db/**"] }];
  good.put({ "askfirst.json": { ask: {} }, ".claude/elicitation/points.json": { points } });
  expect(audit().status).toBe(0);
  expect(audit("--require-all")).toMatchObject({ status: 1, stdout: expect.stringContaining("db.engine") });
});

test("a transcript cannot forge a line or drive the terminal", async () => {
  const { bad, audit } = await history("a\nPASS  b\u001b[2J.md");
  const { stdout } = audit(bad.transcript, "c\nPASS  d\u001b[2J.jsonl");
  expect(stdout.match(/^[A-Z]+/gm)).toEqual(["FAIL", "UNVERIFIED"]);
  expect(stdout).not.toContain("\u001b");
});

test("--html writes the page, and never over a transcript", async () => {
  const { bad, good, audit } = await history();
  expect(JSON.parse(audit("--all", "--html", "out/audit.html", "--json").stdout).verdict).toBe("fail");
  expect(good.read("out/audit.html")).toContain("Which port?");

  const before = readFileSync(bad.transcript, "utf8");
  symlinkSync(bad.transcript, join(bad.root, "link.html"));
  copyFileSync(bad.transcript, join(bad.root, "copy.txt"));
  for (const page of [bad.transcript, "link.html", "copy.txt"]) {
    expect(audit("copy.txt", "--html", page)).toMatchObject({ status: 2, stderr: expect.stringContaining("names a") });
    expect(good.read(page)).toBe(before);
  }
  expect(audit("--html", "out")).toMatchObject({ status: 2, stderr: expect.stringContaining("is not a file") });
});
