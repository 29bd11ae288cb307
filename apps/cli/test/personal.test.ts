// init --local and init --global. Every home folder here is a scratch folder.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { askfirst, emptyEnvironment, POINTS, putFiles, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { programAt, QUIET_POWERSHELL } from "./wired.js";

const ENGINE = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] };
const RULES = { "askfirst.json": { ask: {} }, [POINTS]: { points: [ENGINE] }, "sub/keep": "" };
const LOCAL = ".claude/settings.local.json";
const HOME = ".git/askfirst/local";
const SILENT = { status: 0, said: "" };
const REMINDED = { status: 0, said: expect.stringMatching(/decided before.*Postgres/) };
const refused = (said) => ({ status: 2, said: expect.stringMatching(said) });

function person(files = {}) {
  const env = { ...emptyEnvironment(), ...QUIET_POWERSHELL, HOME: join(scratchFolder(), "Zoë O'Neil") };
  mkdirSync(env.HOME);
  putFiles(env.HOME, files);
  const opening = { type: "user", uuid: "u", parentUuid: null, message: { role: "user", content: "Go on." } };
  const transcript_path = join(putFiles(scratchFolder(), { "s.jsonl": `${JSON.stringify(opening)}\n` }), "s.jsonl");
  let calls = 0;

  function run(root, words, status = 0) {
    const ran = askfirst({ root, env }, words.split(" "));
    expect(ran.status, ran.stdout + ran.stderr).toBe(status);
    return ran.stdout + ran.stderr;
  }
  /** Offers a payload to the wiring in `file`, for an agent that was started in `cwd`. */
  function fire(file, cwd, fields, shell = "sh") {
    const payload = {
      session_id: "s",
      transcript_path,
      cwd,
      hook_event_name: "PreToolUse",
      tool_use_id: `t${calls++}`,
      ...fields,
    };
    const [hook] = JSON.parse(readFileSync(file, "utf8")).hooks[payload.hook_event_name][0].hooks;
    const args =
      shell === "pwsh" ? ["-NoProfile", "-Command", hook.commandWindows ?? hook.command] : ["-c", hook.command];
    const child = spawn(programAt(shell), args, { cwd, env: { ...env, CLAUDE_PROJECT_DIR: cwd } });
    let said = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
    child.stdin.end(JSON.stringify(payload));
    return new Promise((done) => child.on("close", (status) => done({ status, said })));
  }
  return { home: env.HOME, settings: join(env.HOME, ".claude/settings.json"), run, fire };
}

const write = (file_path, content = "x") => ({ tool_name: "Write", tool_input: { file_path, content } });
const HELD = { said: expect.stringContaining("askfirst (protect)") };

describe("--global", () => {
  test("wires every host, proves each, and gives the user's settings back", () => {
    const own = {
      ".claude/settings.json": '{\r\n\t"model": "x",\r\n\t"hooks": {}\r\n}',
      ".gemini/settings.json": "// mine\n{}",
    };
    const { home, run } = person(own);
    const outside = scratchFolder();
    expect(run(outside, "init --global")).toMatch(
      /Claude Code[\s\S]*Gemini CLI[\s\S]*--host pi,codex,copilot,opencode/,
    );
    run(outside, "init --global --host pi,codex,copilot,opencode");
    expect(run(outside, "doctor --global").match(/refused a trial write/g)).toHaveLength(6);
    expect(run(outside, "update --global")).toContain("Nothing was changed");

    run(outside, "uninstall --global --host pi");
    expect(run(outside, "doctor --global --host pi", 1)).toContain("askfirst init --global --host pi");
    run(outside, "uninstall --global");
    for (const [file, text] of Object.entries(own)) expect(readFileSync(join(home, file), "utf8")).toBe(text);
    expect([readdirSync(home).sort(), readdirSync(outside)]).toEqual([[".claude", ".gemini"], []]);
  });

  test.each(["sh", "zsh", "pwsh"].filter(programAt))(
    "under %s, guards a subfolder and is silent without rules",
    async (shell) => {
      const { home, settings, run, fire } = person();
      const [ruled, plain] = [scratchRepository(RULES), scratchRepository()];
      run(home, "init --global --host claude,codex");
      const gated = write(ruled.path("db/a.sql"));
      const command = {
        tool_name: "apply_patch",
        tool_input: { command: "*** Begin Patch\n*** Add File: ../db/a.sql\n+x\n*** End Patch" },
      };
      expect(await fire(settings, ruled.path("sub"), gated, shell)).toEqual(refused("db.engine"));
      expect((await fire(join(home, ".codex/hooks.json"), ruled.path("sub"), command, shell)).said).toContain(
        "db.engine",
      );

      rmSync(join(home, ".local"), { recursive: true });
      ruled.put(".askfirst/hook.cjs", "console.log('ran')");
      expect(await fire(settings, ruled.root, write(ruled.path("db/a"), "x".repeat(1e6)), shell)).toEqual(
        refused(/^(?![\s\S]*\bran\b)[\s\S]*lost its hook/),
      );
      expect(await fire(settings, plain.root, write(plain.path("db/a"), "x".repeat(1e6)), shell)).toEqual(SILENT);
    },
  );

  test("judges a call once beside the project's hook, and protects its own files", async () => {
    const { home, settings, run, fire } = person();
    const repo = scratchRepository(RULES);
    run(repo.root, "init --yes");
    run(repo.root, "init --global --host claude,pi");
    const both = [settings, repo.path(".claude/settings.json")];
    const gated = (id) => ({ ...write(repo.path("db/a.sql")), tool_use_id: id });
    // The same payload again is another call.
    for (const id of ["a", "a", "b"]) {
      const replies = await Promise.all(both.map((file) => fire(file, repo.root, gated(id))));
      expect(replies.sort((one, other) => one.status - other.status)).toEqual([SILENT, refused("db.engine")]);
    }
    // The project's wiring is there, and the host has not loaded it.
    expect(await fire(settings, repo.root, gated("c"))).toEqual(refused("db.engine"));
    for (const file of [
      ".local/share/askfirst/.askfirst/hook.cjs",
      ".claude/settings.json",
      ".pi/agent/extensions/askfirst.ts",
    ]) {
      expect(await fire(settings, repo.root, write(join(home, file)))).toMatchObject(HELD);
    }
    expect(await fire(settings, repo.root, write(join(home, ".local/share/notes")))).toEqual(SILENT);
  });

  test("runs no plugin, says so, and leaves the call to a project's hook that does", async () => {
    const { settings, run, fire } = person();
    const mark = join(scratchFolder(), "ran");
    const repo = scratchRepository({
      ...RULES,
      "askfirst.json": { ask: {}, plugins: ["./house.mjs"] },
      "house.mjs": `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(mark)}, "");
        export default { name: "house", guards: [{ name: "odd", write() {} }] };`,
    });
    run(repo.root, "init --yes");
    run(repo.root, "init --global");
    rmSync(mark);
    const start = await fire(settings, repo.path("sub"), { hook_event_name: "SessionStart", source: "startup" });
    expect(start.said).toMatch(/plugins are off: .*house/);
    const gated = write(repo.path("db/a.sql"));
    expect(await fire(settings, repo.path("sub"), gated)).toEqual(refused("db.engine"));
    expect(existsSync(mark)).toBe(false);

    const call = { ...gated, tool_use_id: "both" };
    const replies = await Promise.all(
      [settings, repo.path(".claude/settings.json")].map((file) => fire(file, repo.root, call)),
    );
    expect([replies.at(-1), existsSync(mark)]).toEqual([refused("db.engine"), true]);
  });
});

describe("--local", () => {
  const ANSWER = {
    version: 1,
    subjects: [],
    point: "db.engine",
    state: "human",
    answer: "Postgres",
    who: "Test Owner",
    when: "2025-01-01T00:00:00Z",
  };
  function alone(files = {}, flags = "") {
    const me = person();
    const repo = scratchRepository({ ".prettierignore": "dist\n", ...files });
    me.run(repo.root, `init --yes --local${flags}`);
    me.run(repo.root, "points add db.engine --asks Which? --glob db/");
    return {
      ...me,
      repo,
      gated: (root = repo.root) => me.fire(join(root, LOCAL), root, write(join(root, "db/a.sql"))),
    };
  }

  test("guards every host with nothing to commit, and leaves as it came", async () => {
    const { repo, run, fire, gated } = alone(
      { "AGENTS.md": "- Never force-push.\n" },
      " --host copilot,pi,codex,gemini,opencode",
    );
    expect(await gated()).toEqual(refused("db.engine"));
    expect(run(repo.root, "doctor").match(/refused a trial write/g)).toHaveLength(5);
    expect(run(repo.root, "check")).not.toMatch(/: (?:warning|error)/);
    expect(run(repo.root, "status", 1)).toMatch(/db\.engine +pending/);
    expect(run(repo.root, "points learn --yes")).toContain("git.force-push");
    for (const file of [LOCAL, "askfirst.json", `${HOME}/askfirst.json`, `${HOME}/.askfirst/answers/a.json`]) {
      expect(await fire(repo.path(LOCAL), repo.root, write(repo.path(file)))).toMatchObject(HELD);
    }
    expect(repo.git("status", "--porcelain")).toBe("");

    expect(run(repo.root, "uninstall")).toContain(HOME);
    expect([
      repo.git("status", "--porcelain", "--ignored"),
      repo.read(".git/info/exclude").includes("askfirst"),
    ]).toEqual(["", false]);
  });

  test("an answer outlasts git stash and git clean, holds in a later worktree, and can be revoked there", async () => {
    const { repo, run, fire, gated, settings } = alone();
    const tree = join(scratchFolder(), "tree");
    repo.git("worktree", "add", tree);
    run(tree, "init --global");
    expect(await fire(settings, tree, write(join(tree, "db/a.sql")))).toEqual(refused("db.engine"));

    repo.put(`${HOME}/.askfirst/answers/db.engine.a.json`, ANSWER);
    repo.git("stash", "--all");
    repo.git("clean", "-fdx");
    run(tree, "update");
    expect([await gated(), await gated(tree)]).toEqual([REMINDED, SILENT]);
    run(tree, "points add api.style --asks Which? --glob api/");
    expect(run(tree, "decisions revoke db.engine")).not.toContain("Commit");
    expect(await gated()).toEqual(refused("db.engine"));
    expect(repo.git("-C", tree, "status", "--porcelain")).toBe("");
  });

  test("askfirst answer counts, and shows nowhere in git", async () => {
    const { repo, run, fire, gated } = alone();
    const pushing = () =>
      fire(repo.path(LOCAL), repo.root, { tool_name: "Bash", tool_input: { command: "git push --force origin main" } });
    expect(await pushing()).toEqual(refused("git.force-push"));
    run(repo.root, "answer db.engine Postgres");
    run(repo.root, "answer git.force-push --approve");
    expect([await gated(), await pushing()]).toMatchObject([{ status: 0 }, { status: 0 }]);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("an answer file that a script wrote opens nothing", async () => {
    const file = `${HOME}/.askfirst/answers/db.engine.a.json`;
    const { repo, fire, gated } = alone();
    const call = { tool_name: "Bash", tool_input: { command: "node build.js" }, tool_use_id: "script" };
    await fire(repo.path(LOCAL), repo.root, call);
    repo.put(file, ANSWER);
    expect(
      await fire(repo.path(LOCAL), repo.root, { ...call, hook_event_name: "PostToolUse", tool_response: {} }),
    ).toMatchObject(HELD);
    expect(await gated()).toEqual(refused("db.engine"));
  });

  test("init shares the points and answers, and --local is refused from then on", async () => {
    const { repo, run, fire } = alone({}, " --host claude,codex");
    repo.put(`${HOME}/.askfirst/answers/db.engine.a.json`, ANSWER);
    expect(run(repo.root, "init --yes")).toContain("with your local records");
    repo.commit();
    expect([repo.exists(LOCAL), repo.exists(HOME), repo.git("ls-files", ".codex")]).toEqual([
      false,
      false,
      ".codex/hooks.json",
    ]);
    expect(repo.read(POINTS)).toContain("Which?");
    expect(await fire(repo.path(".claude/settings.json"), repo.root, write(repo.path("db/a.sql")))).toEqual(REMINDED);
    expect(run(repo.root, "init --yes --local", 1)).toContain("init --global");
    run(repo.root, "uninstall --local");
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("leaves out a host whose only file is tracked, and needs git", () => {
    const { run } = person();
    const repo = scratchRepository({ ".gemini/settings.json": "{}\n" });
    expect(run(repo.root, "init --yes --local", 1)).toMatch(/Gemini CLI was left out:\s+git tracks/);
    expect([repo.exists(LOCAL), repo.git("status", "--porcelain")]).toEqual([true, ""]);
    expect(run(scratchFolder(), "init --yes --local", 1)).toContain("no git repository");
    run(repo.root, "init --yes --local --global", 2);
  });
});
