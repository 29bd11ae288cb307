import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { hostIn, refused, wiredFor } from "./wired.js";

const FILES = { claude: ".claude/settings.json", codex: ".codex/hooks.json", gemini: ".gemini/settings.json" };

test.each([
  ["codex", '{"hooks":{"Stop":[{"matcher":null,"hooks":[{"command":"true"}]}]}}'],
  ["gemini", '{"hooks":{"enabled":true,"disabled":["other"],"notifications":{"a":1},"SessionEnd":null}}'],
  ["claude", '{"hooks":{"//":"ours","Stop":[null,"a",{"matcher":{"tools":[]},"hooks":null},{"hooks":["b"]}]}}'],
  ["claude", '{"env":{"A":"1","A":"2"},"hooks":{"Stop":[]},"hooks":{"PreToolUse":[{}],"PreToolUse":[]}}'],
])("%s is wired beside %s, which comes back as it was", (host, text) => {
  const repo = wiredFor(host, { [FILES[host]]: text });
  expect(hostIn(repo, { host }).write("db/a.sql")).toEqual(refused("db.engine"));
  expect(repo.askfirst("doctor").status).toBe(0);
  expect(repo.askfirst("uninstall").status).toBe(0);
  expect(repo.read(FILES[host])).toBe(text);
});

test.each([
  ["claude", "codex", "{", /Claude Code was left out:\n.*settings\.json:1/],
  ["gemini", "claude", '{"hooks":{"BeforeTool":true}}', /Gemini CLI was left out:\n.*BeforeTool is true/],
])("a bad file of %s does not stop %s", (bad, good, text, said) => {
  const repo = scratchRepository({ [FILES[bad]]: text });
  const { status, stderr } = repo.askfirst("init", "--yes", "--host", `${bad},${good}`);
  expect([status, repo.read(FILES[bad])]).toEqual([1, text]);
  expect(stderr).toMatch(said);
  expect(stderr).not.toContain("Nothing was changed");
  expect(repo.askfirst("doctor").status).toBe(0);
});

test("update goes on past a wired host's broken file", () => {
  const repo = wiredFor("claude,codex");
  repo.put(FILES.codex, `${repo.read(FILES.codex)}}`);
  repo.put(".askfirst/hook.cjs", "");
  expect(repo.askfirst("update")).toMatchObject({ status: 1, stderr: expect.stringContaining("Codex was left out") });
  expect(repo.git("status", "--porcelain")).toBe(`M ${FILES.codex}`);
});

test("a fixer of white space finds nothing in an installation", () => {
  const repo = wiredFor("claude,codex,gemini,pi", { "askfirst.json": { ask: {}, clarify: {} } });
  const written = repo.git("ls-files", ".*", "docs", ":!*points.json", ":!*.gz").split("\n");
  expect(written).toContain(".askfirst/lib/NOTICES.txt");
  expect(written.filter((file) => /[ \t\r]$|(?:[^\n]|\n\n)(?![\s\S])/m.test(repo.read(file)))).toEqual([]);
});
