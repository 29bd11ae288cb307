import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { suiteFolder } from "@askfirst/test-kit";
import {
  geminiTranscripts,
  listClaudeCodeTranscripts,
  listCodexTranscripts,
  listCopilotTranscripts,
  listPiTranscripts,
} from "@askfirst/transcript";
import { expect, test } from "vitest";

const home = suiteFolder();
const [root, linked, neighbour] = ["shop.api", "tree", "shop-api"].map((name) => join(home, name));
const git = (...args) => execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args]);
for (const folder of [root, neighbour, join(root, "nested")]) git("init", "-q", folder);
git("-C", root, "commit", "-qm", "a", "--allow-empty");
git("-C", root, "worktree", "add", "-q", linked);

function put(file, text) {
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), typeof text === "string" ? text : `${JSON.stringify(text)}\n`);
  return join(home, file);
}

const lists = {
  geminiTranscripts,
  listClaudeCodeTranscripts,
  listCodexTranscripts,
  listCopilotTranscripts,
  listPiTranscripts,
};
const stores = {
  listClaudeCodeTranscripts: (cwd, id) =>
    put(`.claude/projects/${cwd.replace(/[^a-z\d]/gi, "-")}/${id}.jsonl`, `{}\n${JSON.stringify({ cwd })}\n`),
  listCodexTranscripts: (cwd, id) => put(`.codex/sessions/2026/01/01/${id}.jsonl`, { payload: { cwd } }),
  listCopilotTranscripts: (cwd, id) => put(`.copilot/session-state/${id}/events.jsonl`, { data: { context: { cwd } } }),
  listPiTranscripts: (cwd, id) =>
    put(`.pi/agent/sessions/--${cwd.replace(/^\//, "").replace(/[/\\:]/g, "-")}--/${id}.jsonl`, { cwd }),
  geminiTranscripts(cwd, id) {
    put(`.gemini/tmp/${id}/.project_root`, cwd);
    return put(`.gemini/tmp/${id}/chats/session.jsonl`, {});
  },
};

test.each(Object.entries(stores))("%s goes by the folder, across worktrees", (list, save) => {
  const ours = [root, linked, join(root, "src"), join(root, ".claude/worktrees/gone")].map(save).sort();
  const theirs = save(neighbour, 8);
  save(join(root, "nested"), 9);
  for (const from of [root, linked]) expect(lists[list](from, { HOME: home }).sort()).toEqual(ours);
  expect(lists[list](neighbour, { HOME: home })).toEqual([theirs]);
});

test("Gemini's older chats lie under a hash of the folder, and one that was resumed is listed once", () => {
  const chats = `old/.gemini/tmp/${createHash("sha256").update(root).digest("hex")}/chats`;
  const [alone, , resumed] = ["a.json", "b.json", "b.jsonl"].map((name) => put(`${chats}/${name}`, {}));
  expect(geminiTranscripts(root, { HOME: join(home, "old") }).sort()).toEqual([alone, resumed]);
});
