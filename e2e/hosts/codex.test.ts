import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { answersOnDisk, offeredIn } from "../support/play.js";
import { adding, startCodex } from "./codex/driver.js";
import { installedFor, sameOnEveryHost } from "./support/scenario.js";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/askfirst.cjs", import.meta.url));
const DOCS_SERVER = fileURLToPath(new URL("codex/docs-server.cjs", import.meta.url));
const patching = (file) => `apply_patch <<'EOF'\n${adding(file, "x\n")}\nEOF`;

test("codex: outside git, the gate holds and other writes land", async () => {
  const repository = installedFor("codex");
  rmSync(repository.path(".git"), { recursive: true });
  const session = await startCodex(repository, "direct");
  expect(await session.write("db/a.sql", "x\n")).toContain("[db.engine]");
  await session.write("notes.txt", "x\n");
  expect([repository.exists("db"), repository.exists("notes.txt")]).toEqual([false, true]);
});

for (const mode of ["direct", "code"] as const) {
  const start = (repository) => startCodex(repository, mode);
  sameOnEveryHost({ host: "codex", questionTool: "request_user_input", start }, `codex, ${mode} mode`);

  test(`codex, ${mode} mode: started in a sub-folder, the shell's ways to a gated file are held`, async () => {
    const repository = installedFor("codex");
    repository.put("db/keep", "");
    repository.put("src/keep", "");
    repository.commit();
    const session = await startCodex(repository, mode, { folder: "src" });

    expect(await session.call("exec_command", { cmd: "echo x > a.sql", workdir: "../db" })).toContain("[db.engine]");
    expect(await session.shell(`cd ../db && ${patching("a.sql")}`)).toContain("[db.engine]");
    expect(await session.shell(`true; ${patching("../db/a.sql")}`)).toContain("[db.engine]");
    expect(await session.call("apply_patch", adding("../d\tb/a.sql", "x\n"))).toContain("[db.engine]");
    expect(repository.exists("db/a.sql")).toBe(false);

    await session.call("exec_command", { cmd: patching("db/free.sql"), workdir: repository.path("src") });
    expect(repository.read("src/db/free.sql")).toBe("x\n");

    // No hook runs for what is typed into a running shell, so that is only reported.
    const started = await session.call("exec_command", { cmd: "sh", tty: true, yield_time_ms: 300 });
    const id = Number(/(?:session ID |session_id":)(\d+)/.exec(started)?.[1]);
    await session.call("write_stdin", { session_id: id, chars: "echo x > ../db/b.sql; exit\n", yield_time_ms: 20_000 });
    expect(JSON.stringify(session.model.requests.at(-1))).toContain("db/b.sql changed while this command ran");
  });

  test(`codex, ${mode} mode: a look-up on an MCP server opens governed code`, async () => {
    const repository = installedFor("codex", { consult: { paths: ["src/**"], sources: ["mcp__my-docs__*"] } });
    const config = `[mcp_servers.my-docs]\ncommand = "node"\nargs = [${JSON.stringify(DOCS_SERVER)}]\nrequired = true`;
    const session = await startCodex(repository, mode, { config });
    expect(await session.write("src/a.js", "a\n")).toContain("askfirst (consult)");
    await session.call("get_page", {}, "mcp__my_docs");
    await session.write("src/a.js", "a\n");
    expect(repository.read("src/a.js")).toBe("a\n");
  });
}

test("codex: an answer holds through a rewind to after it, but not through one to before it", async () => {
  const repository = installedFor("codex");
  const session = await startCodex(repository, "direct");
  const question = offeredIn(await session.write("db/a.sql", "a\n"));
  await session.ask(question, "picks");
  await session.turn("Wait.");
  // Without the record that the turn's end made, only the transcript can open the gate.
  const forget = () => [repository.git("checkout", "."), repository.git("clean", "-fd")];
  await session.rewind(1);
  forget();
  await session.write("db/a.sql", "a\n");
  expect(repository.read("db/a.sql")).toBe("a\n");

  await session.rewind(3);
  forget();
  expect(await session.write("db/b.sql", "b\n")).toContain("[db.engine]");
});

test("codex: in its sandbox, where git's folder is read-only, the hooks record and the agent's commands work", async () => {
  const repository = installedFor("codex");
  const session = await startCodex(repository, "direct", { sandbox: "workspace-write" });
  const askfirst = (words) => session.shell(`node '${CLI}' ${words}`);
  expect(await session.shell("touch free .git/probe")).toMatch(/Read-only file system|not permitted/);
  expect([repository.exists("free"), repository.exists(".git/probe")]).toEqual([true, false]);

  await session.ask(offeredIn(await session.write("db/a.sql", "a\n")), "picks");
  await session.write("db/a.sql", "a\n");
  expect(repository.read("db/a.sql")).toBe("a\n");
  expect(answersOnDisk(repository)).toMatchObject([{ answer: "SQLite" }]);
  expect(repository.read(".git/askfirst/log.jsonl")).toContain("db/a.sql");

  expect(await askfirst("decisions list")).toContain("SQLite");
  expect(await askfirst('decisions add "Use WAL mode" --cites q1')).toContain("Recorded m1");
  expect(await askfirst("decisions promote q1")).toContain("exited with code 0");
  expect(await askfirst("points harvest")).toContain("exited with code 0");
  expect(JSON.stringify(session.model.requests.at(-1))).not.toContain("askfirst (protect)");
  expect(repository.git("status", "--porcelain", "--untracked-files")).not.toContain(".askfirst/state");
  repository.git("clean", "-fdx", ".askfirst/state");
  expect((await session.compact()).match(/Use WAL mode/g)).toHaveLength(1);
});

test("codex: doctor follows trust, clarify holds a spawn, and a hook that cannot start refuses", async () => {
  const repository = installedFor("codex", { ask: {}, clarify: {} });
  const session = await startCodex(repository, "direct");
  const doctor = () =>
    spawnSync(process.execPath, [CLI, "doctor"], { cwd: repository.root, env: session.env, encoding: "utf8" }).stdout;
  expect(await session.call("spawn_agent", { message: "Build it." }, "multi_agent_v1")).toContain("askfirst (clarify)");
  expect(doctor()).toContain("You have trusted the hooks");
  repository.put(".codex/hooks.json", repository.read(".codex/hooks.json").replace('"timeout": 30', '"timeout": 31'));
  expect(doctor()).toContain("has changed since you trusted it");

  rmSync(repository.path(".askfirst/hook.cjs"));
  expect(await session.write("notes.txt", "x\n")).toContain(".askfirst/hook.cjs is missing");
  expect(repository.exists("notes.txt")).toBe(false);
});
