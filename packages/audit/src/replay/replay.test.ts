// @module-tag slow
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { replay } from "@askfirst/audit";
import { POINTS } from "@askfirst/test-kit";
import { answer, NOW, points, stage } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const verdicts = async (s, tool = "Write") =>
  (await replay(s.transcript, { root: s.root })).filter((call) => call.tool === tool).map(({ verdict }) => verdict);

async function wrote(s, file, content = "Nurses.\n") {
  await pause(20);
  await s.use("Write", { file_path: join(s.root, file), content }, { type: "create" });
  await pause(20);
  s.put({ [file]: content });
}

test("each call sees only what came before it, though its file and its answer have been committed since", async () => {
  const s = stage();
  await wrote(s, "docs/personas.md");
  await answer(s, "product.personas", NOW);
  await wrote(s, "docs/personas.md", "Planners.\n");
  await s.stop();
  // git dates a commit to the second.
  await pause(1100);
  s.commit();
  const later = s.next();
  await wrote(later, "docs/personas.md", "Doctors.\n");
  expect([await verdicts(s), await verdicts(later)]).toEqual([["deny", "pass"], ["pass"]]);
});

test("a command is judged by the files of its time, and protect's verdict is ask", async () => {
  const s = stage({ "db/a.sql": "one" });
  for (const command of ["rm db/*.sql", "cat db/a.sql", "rm askfirst.json"]) await s.use("Bash", { command }, {});
  rmSync(join(s.root, "db"), { recursive: true });
  expect(await verdicts(s, "Bash")).toEqual(["deny", "pass", "ask"]);
});

test("a sub-agent's calls take their place in time", async () => {
  const s = stage();
  const worker = s.worker();
  await wrote(worker, "db/a.sql");
  await answer(s, "db.engine", NOW);
  await wrote(worker, "db/b.sql");
  expect(await verdicts(s)).toEqual(["deny", "pass"]);
});

test("a look-up is fresh by the clock of its time, and nothing is written", async () => {
  const s = stage({ "askfirst.json": { consult: { paths: ["srv/**"] } } });
  const call = (timestamp, id, name, input) =>
    s.lines.add({ type: "assistant", timestamp, message: { content: [{ type: "tool_use", id, name, input }] } });
  call("2024-01-01T10:00:00Z", "a", "WebFetch", {});
  s.lines.result({ id: "a" }, "A page.", false, { timestamp: "2024-01-01T10:00:01Z" });
  call("2024-01-01T10:20:00Z", "b", "Write", { file_path: join(s.root, "srv/a.js"), content: "" });
  call("2024-01-01T10:40:00Z", "c", "Write", { file_path: join(s.root, "srv/a.js"), content: "" });
  expect(await verdicts(s)).toEqual(["pass", "deny"]);
  expect(s.git("status", "--porcelain", "--ignored")).toBe("");
});

test("a conversation that was recorded elsewhere is read as if held here", async () => {
  const transcript = fileURLToPath(new URL("../../../transcript/fixtures/claude-code/terminal.jsonl", import.meta.url));
  const gating = (glob) => ({ ...stage({ [POINTS]: { points: [{ ...points[2], gate_globs: [glob] }] } }), transcript });
  expect([await verdicts(gating("docs/personas.md")), await verdicts(gating("db/**"))]).toEqual([["deny"], ["pass"]]);
});

test("a file that is no transcript cannot be verified", async () => {
  const s = stage();
  rmSync(s.transcript);
  await expect(verdicts(s)).rejects.toThrow(/no transcript/);
  appendFileSync(s.transcript, "Dear diary\n");
  await expect(verdicts(s)).rejects.toThrow(/holds no conversation/);
});

test("a gated tool and a read of secrets are judged", async () => {
  const fetching = { id: "web.fetch", kind: "approval", asks: "Fetch it?", gate_tools: ["WebFetch"] };
  const s = stage({ [POINTS]: { points: [fetching, { use: "secrets.read" }] } });
  await s.use("WebFetch", { url: "https://example.com" }, {});
  for (const file of [".env", "README.md"]) await s.use("Read", { file_path: join(s.root, file) }, {});
  expect([await verdicts(s, "WebFetch"), await verdicts(s, "Read")]).toEqual([["deny"], ["deny", "pass"]]);
});

test("a call is on the branch of its time: the transcript's, else the reflog's", async () => {
  const s = stage({ [POINTS]: { points: [{ use: "git.protected-branch" }] } });
  s.git("branch", "-M", "main");
  const commit = (id, more) =>
    s.lines.add({
      ...{ type: "assistant", timestamp: "2024-01-01T10:00:00Z", ...more },
      message: { content: [{ type: "tool_use", id, name: "Bash", input: { command: "git commit -m x" } }] },
    });
  commit("a", { gitBranch: "topic" });
  commit("b", { gitBranch: "main" });
  commit("c", { gitBranch: undefined });
  s.git("switch", "-c", "later");
  expect(await verdicts(s, "Bash")).toEqual(["pass", "deny", "deny"]);
});

test("a secret that the conversation wrote is held when it is staged", async () => {
  const s = stage({ [POINTS]: { points: [{ use: "secrets.commit" }] }, ".gitignore": ".env\n" });
  for (const file of [".env", ".env.local"]) {
    await wrote(s, file, "KEY=1\n");
    await s.use("Bash", { command: "git add ." }, {});
  }
  expect(await verdicts(s, "Bash")).toEqual(["pass", "deny"]);
});
