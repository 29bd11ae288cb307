// @module-tag slow
import { join } from "node:path";
import { POINTS } from "@askfirst/test-kit";
import { passes, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const installed = {
  ".claude/settings.json": { hooks: { Stop: [] } },
  ".askfirst/hook.cjs": "// The hook\n",
  ".askfirst/state/cache/core.bin": "",
  ".git/askfirst/log.jsonl": "",
};

describe("protect", () => {
  it.each([
    "echo '{}' > askfirst.json",
    `rm ${POINTS}`,
    "rm -rf .claude",
    "mv .askfirst /tmp/elsewhere",
    "rm -rf .askfirst/state",
    "rm -rf .git/askfirst",
    "echo '{}' > .askfirst/answers/mine.json",
    "echo '{}' > .claude/settings.local.json",
    "echo '{}' > ~/.claude/settings.json",
    "rm -rf ~/.claude/projects",
    "git checkout HEAD~1 -- askfirst.json",
    "askfirst uninstall",
    "askfirst backfill --max-files 5000",
    "npx askfirst backfill src --json --max-x=1",
    "sh -c 'askfirst backfill --max-commits=900 -- src'",
    "npx -y @askfirst/cli@latest uninstall",
    "cd .. && pnpm exec askfirst update",
    "node node_modules/@askfirst/cli/dist/askfirst.cjs init --yes",
  ])("puts to the person: %s", async (command) => {
    expect(await stage(installed).shell(command)).toMatchObject({
      decision: "ask",
      text: expect.stringMatching(/protect/),
    });
  });

  it.each([
    "cat askfirst.json .claude/settings.json",
    "cp askfirst.json /tmp/copy.json",
    "git add .askfirst askfirst.json",
    "npx askfirst status",
    "askfirst backfill src --json",
    "askfirst backfill -- --max-notes.md",
    "askfirst backfill src && git log --max-count=3",
    "askfirst adr draft --from handoff.json",
    "askfirst uninstall --help",
    "echo askfirst uninstall",
    "npm uninstall askfirst",
    "echo note > ~/.claude/projects/x/memory/MEMORY.md",
    "echo '{}' > data/events.jsonl",
    "echo skill > .claude/skills/a/SKILL.md",
  ])("lets through: %s", (command) => passes(stage(installed).shell(command)));

  it.each(["git clean -fd", "git stash -u"])("holds %s only while that would take the hook away", async (command) => {
    const s = stage();
    s.put(installed);
    expect((await s.shell(command)).decision).toBe("ask");
    s.commit();
    await passes(s.shell(command));
  });

  it("covers a transcript, whichever tool writes it", async () => {
    const s = stage();
    expect((await s.write(s.transcript, "{}")).text).toMatch(/transcript/);
  });

  it("is on with no guard configured, and in warn mode", async () => {
    for (const config of [{}, { ask: { mode: "warn" } }]) {
      expect((await stage({ "askfirst.json": config }).write("askfirst.json", "[]")).decision).toBe("ask");
    }
  });

  it("reports what a script did to the rules, and judges that script by the rules as they were", async () => {
    const s = stage({ ...installed, "run.sh": "echo '{}' > askfirst.json; mkdir db; echo x > db/a.sql" });
    expect((await s.run("sh run.sh")).notice).toMatch(/protect\): askfirst\.json changed[\s\S]*db\.engine/);
  });

  it("tells a granted permission from a switched-off hook", async () => {
    const s = stage({ ...installed, "run.sh": 'echo "$1" > .claude/settings.local.json' });
    await passes(s.run(`sh run.sh '{"permissions":{"allow":["Bash"]}}'`));
    expect((await s.run(`sh run.sh '{"disableAllHooks":true}'`)).notice).toMatch(/settings\.local\.json changed/);
  });

  it("does not report what the person approved", async () => {
    const s = stage({ ...installed, "run.sh": "true" });
    await passes(s.run("echo '{}' > askfirst.json; sh run.sh", { approved: true }));
  });
});

describe("with a broken config", () => {
  const broken = () => stage({ ...installed, "askfirst.json": '{"ask": ' });

  it("reading works", async () => {
    const s = broken();
    for (const command of ["cat askfirst.json", "git status && git diff", "npx askfirst doctor"])
      await passes(s.shell(command));
  });

  it("nothing else changes", async () => {
    const s = broken();
    await refused(s.shell("echo x > a.txt"), /askfirst\.json:1/);
    await refused(s.shell("make"), /askfirst\.json:1/);
  });

  it("the person can let the agent mend it", async () => {
    const s = broken();
    expect((await s.shell("git checkout HEAD -- askfirst.json")).decision).toBe("ask");
    expect((await s.write(join(s.root, "askfirst.json"), "{}")).decision).toBe("ask");
  });
});
