import { rmSync } from "node:fs";
import { type Repository, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const plain = (title: string, status = "Proposed") => `# ${title}\n\n## Status\n\n${status}\n`;
const LAYERS = `---
id: "0001"
title: Layers
status: accepted
date: 2026-01-05
deciders: ["@owner"]
affects: [{ type: path, pattern: "src/**" }]
---
`;
const recorded = (files = {}) => scratchRepository({ "docs/adr/0001-layers.md": LAYERS, "src/a.ts": "", ...files });
const json = (repo: Repository, ...args: string[]) => JSON.parse(repo.askfirst(...args, "--json").stdout);
const rules = ({ findings }: { findings: Record<string, string>[] }) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);

test("reading needs neither config nor git, and leaves nothing behind", () => {
  const repo = recorded();
  rmSync(repo.path(".git"), { recursive: true });
  expect(json(repo, "adr", "explain", repo.path("src/new.ts")).governing).toMatchObject([{ id: "0001" }]);
  expect(json(repo, "adr", "show", "ADR-1").text).toBe(LAYERS);
  expect(repo.exists(".askfirst")).toBe(false);
});

test("the cache stays out of git, and follows an edit", () => {
  const repo = recorded({ ".askfirst/keep": "" });
  expect(json(repo, "adr", "list").records[0].title).toBe("Layers");
  expect([repo.exists(".git/askfirst/cache"), repo.git("status", "--short")]).toEqual([true, ""]);
  repo.put("docs/adr/0001-layers.md", LAYERS.replace("Layers", "Slices"));
  expect(json(repo, "adr", "list").records[0].title).toBe("Slices");
});

test("explain follows the config, and outlasts a cache that is damaged or cannot be written", () => {
  const repo = recorded({ ".askfirst/keep": "", "other/0002-b.md": LAYERS.replace("0001", "0002") });
  const governing = () => json(repo, "adr", "explain", "src/a.ts").governing;
  const entries = ".git/askfirst/cache/adr-corpus-entries.json";
  expect([governing(), repo.exists(entries)]).toMatchObject([[{ id: "0001" }], true]);
  repo.put("askfirst.json", { adr: { dir: "other" } });
  expect(governing()).toMatchObject([{ id: "0002" }]);
  repo.put(entries, "[[");
  expect(governing()).toMatchObject([{ id: "0002" }]);
  rmSync(repo.path(".git/askfirst"), { recursive: true });
  repo.put(".git/askfirst", "a file, where the folder would be");
  expect(governing()).toMatchObject([{ id: "0002" }]);
  repo.put("askfirst.json", { adr: { dir: 1 } });
  expect(repo.askfirst("adr", "explain", "src/a.ts").status).toBe(2);
});

test.each([
  [["show", "9"], 1, /no record 9/],
  [["explain", "../x"], 2, /outside/],
  [["queue", "--as-of", "soon"], 2, /YYYY-MM-DD/],
  [["graph", "--format", "png"], 2, /mermaid/],
  [["check", "--base", "nowhere"], 2, /no commit that git knows/],
  [["check", "a", "--base", "main"], 2, /not both/],
])("adr %j is refused", (args, status, message) => {
  expect(recorded().askfirst("adr", ...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test("a title cannot drive the terminal or forge a line", () => {
  const repo = recorded({ "docs/adr/0001-layers.md": LAYERS.replace("Layers", '"a\\e[2Jb\\nPassed"') });
  for (const args of [["list"], ["graph"], ["show", "1"], ["search", "passed"], ["explain", "src/a.ts"]]) {
    const { stdout } = repo.askfirst("adr", ...args);
    expect(stdout).toContain("b Passed");
    expect(stdout).not.toContain("\u001b");
  }
});

function diverged(onMain: (repo: Repository) => void) {
  const repo = recorded();
  repo.git("branch", "work");
  onMain(repo);
  repo.commit();
  repo.git("switch", "work");
  return repo;
}

test("check catches a number that the base has taken", () => {
  const repo = diverged(({ put }) => put("docs/adr/0002-theirs.md", plain("Theirs")));
  repo.put("src/a.ts", "changed");
  repo.put("docs/adr/0002-theirs.md", plain("Theirs"));
  repo.put("docs/adr/0003-free.md", plain("Free"));
  expect(json(repo, "adr", "check", "--base", "main")).toMatchObject({ ok: true, governing: [{ id: "0001" }] });
  rmSync(repo.path("docs/adr/0002-theirs.md"));
  repo.put("docs/adr/002-ours.md", plain("Ours"));
  expect(repo.askfirst("adr", "check", "--base", "main")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/002-ours\.md:1: error: main has given the id 0002 to docs\/adr\/0002-theirs\.md/),
  });
});

test("a record that the base renamed has taken no number", () => {
  const repo = diverged(({ git }) => git("mv", "docs/adr/0001-layers.md", "docs/adr/0001-tiers.md"));
  repo.put("docs/adr/0001-layers.md", `${LAYERS}More.\n`);
  expect(rules(json(repo, "adr", "check", "--base", "main"))).toEqual([]);
});

test("check blames a change for its own faults alone", () => {
  const repo = recorded({ "docs/adr/0002-old.md": plain("Old", "Superseded by ADR-9") });
  repo.put("docs/adr/0003-new.md", plain("New"));
  expect(rules(json(repo, "adr", "check"))).toEqual([]);
  expect(rules(json(repo, "adr", "check", "docs/adr/0002-old.md"))).toEqual(["error dangling-reference"]);
});

test("askfirst check lints records where the config asks for it", () => {
  const repo = scratchRepository({ "askfirst.json": { adr: {} } });
  expect(rules(json(repo, "check"))).toContain("warning no-records");
  expect([repo.askfirst("check").status, repo.askfirst("adr", "lint").status]).toEqual([0, 1]);
  repo.put("docs/adr/1-a.md", plain("A"));
  repo.put("docs/adr/01-b.md", plain("B"));
  expect(rules(json(repo, "check"))).toContain("error duplicate-id");
  repo.put("askfirst.json", {});
  expect(repo.askfirst("check").status).toBe(0);
});
