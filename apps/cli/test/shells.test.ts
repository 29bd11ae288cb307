import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { definitions } from "@askfirst/hosts/setup";
import { emptyEnvironment, emptyRepository, scratchFolder } from "@askfirst/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ASKS, hostIn, PASSED, programAt, QUIET_POWERSHELL, refused, wiredFor } from "./wired.js";

function awkwardRepository(hosts) {
  const root = join(scratchFolder("askfirst-"), "Zoë's $HOME [a] shop");
  mkdirSync(root);
  return wiredFor(hosts, {}, emptyRepository(root));
}

describe.each([
  ["claude", "sh"],
  ["claude", "bash"],
  ["claude", "zsh"],
  ["claude", "pwsh"],
  ["codex", "sh"],
  ["codex", "pwsh"],
  ["gemini", "bash"],
  ["gemini", "pwsh"],
])("%s under %s", (host, shell) => {
  test.skipIf(!programAt(shell))("judges calls, and names what keeps it from that", () => {
    const repo = awkwardRepository(host);
    const how = { host, shell, cwd: host === "gemini" ? repo.root : repo.path("sub") };
    const wired = hostIn(repo, how);
    expect(wired.write("src/a.ts")).toEqual(PASSED);
    const held = wired.write("db/größe.sql");
    expect(held).toEqual(refused("db/größe.sql"));
    expect(held.said).toContain(ASKS);
    expect(wired.prompt().outcome).toBe("passed");

    // Codex's wiring needs sh, and conda's pwsh is a script that needs dirname.
    const bare = scratchFolder("askfirst-bin-");
    for (const name of ["sh", "dirname"]) symlinkSync(programAt(name), join(bare, name));
    const withoutNode = hostIn(repo, { ...how, env: { PATH: bare } });
    expect(withoutNode.write("src/a.ts")).toEqual(refused("askfirst needs Node"));
    expect(withoutNode.prompt()).toEqual({ outcome: "exit 1", said: expect.stringContaining("askfirst needs Node") });

    repo.put(".askfirst/hook.cjs", "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n");
    expect(wired.write("src/a.ts")).toEqual(refused("hook.cjs has the markers of a merge conflict"));
    expect(wired.shell("git merge --abort").outcome).toBe("passed");
    expect(wired.prompt().outcome).toBe("exit 1");
  });
});

test.skipIf(!programAt("pwsh"))("a guest reaches the hook with no project folder, under PowerShell", () => {
  const guest = hostIn(wiredFor("claude"), { shell: "pwsh", env: { CLAUDE_PROJECT_DIR: undefined } });
  expect(guest.write("db/a.sql")).toEqual(refused(/^askfirst \(ask\)/));
});

test("a Node that fails in silence refuses with a reason, which Codex and Gemini need", () => {
  const bin = scratchFolder("askfirst-bin-");
  writeFileSync(join(bin, "node"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const wired = hostIn(wiredFor("gemini"), { host: "gemini", env: { PATH: bin } });
  expect(wired.write("src/a.ts")).toEqual(refused("askfirst needs Node"));
});

test("a guest reaches the hook with no project folder, and by a here-document", () => {
  const repo = wiredFor("claude");
  const guest = hostIn(repo, { env: { CLAUDE_PROJECT_DIR: undefined } });
  expect(guest.write("db/a.sql", true)).toEqual(refused("db.engine"));
  expect(guest.write("src/a.ts", true)).toEqual(PASSED);
  // A host may skip a hook that names a variable which is not set.
  expect(repo.read(".claude/settings.json")).not.toMatch(/\$[A-Za-z_]|\$\{\w+\}/);
});

test.skipIf(!programAt("pwsh")).each(["claude-code", "copilot", "codex", "gemini"])(
  "on Windows, doctor tries %s in PowerShell",
  (name) => {
    const repo = wiredFor(name);
    const { file, trialWriter } = definitions.find(({ host }) => host.name === name);
    // Only PowerShell comes to this.
    repo.put(file, repo.read(file).replaceAll("try{if", "try{[Console]::Error.WriteLine('in PowerShell'); exit 2;if"));
    const offer = () => trialWriter(repo.root, scratchFolder("askfirst-"))(repo.path("a.md"));
    for (const [key, value] of Object.entries({ ...emptyEnvironment(), ...QUIET_POWERSHELL })) vi.stubEnv(key, value);
    expect(offer().result).toBe("passed");
    const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    onTestFinished(() => platform.mockRestore());
    expect(offer()).toMatchObject({ result: "refused", said: "in PowerShell" });
  },
);
