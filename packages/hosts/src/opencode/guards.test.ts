import { join } from "node:path";
import { opencode as host } from "@askfirst/hosts";
import { POINTS, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { builtInGuards, respond } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";

const patch = (...lines) => ({ patchText: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });

function inOpencode() {
  const { root } = scratchRepository({
    "askfirst.json": { ask: {}, clarify: { gate: ["spawn", "plan"] } },
    [POINTS]: { points: [{ id: "db.engine", asks: "Which?", gate_globs: ["db/**"] }] },
    ".opencode/plugins/askfirst.ts": 'load("../../.askfirst/lib/opencode.cjs");\n',
    "db/old.sql": "old\n",
    "free.txt": "old\n",
    "lead.jsonl": '{"type":"opencode","id":"lead"}\n',
  });
  const env = { HOME: scratchFolder("askfirst-home-") };
  const session = { id: "lead", cwd: root, file: join(root, "lead.jsonl") };
  const send = async (raw) => JSON.parse((await respond(raw, builtInGuards, { host, env })).stdout || "{}");
  const offer = (tool, args) => send(JSON.stringify({ type: "tool.execute.before", tool, callID: "1", args, session }));
  return { root, env, send, offer };
}

test("each tool is judged by what it would do", async () => {
  const { root, env, offer } = inOpencode();
  const data = join(env.HOME, ".local/share/opencode");
  const cases = [
    ["write", { filePath: join(root, "db/a.sql"), content: "x" }, "db.engine"],
    ["write", { filePath: "src/../db/a.sql", content: "x" }, "db.engine"],
    ["write", { filePath: "free.txt", content: "x" }, undefined],
    ["write", { content: "x" }, "has no filePath"],
    ["edit", { filePath: "db/old.sql", oldString: "old", newString: "new" }, "db.engine"],
    ["edit", { filePath: "free.txt", oldString: "old", newString: "new" }, undefined],
    ["apply_patch", patch("*** Add File:db/a.sql", "+x"), "db.engine"],
    ["apply_patch", patch("*** Delete File: \t db/old.sql"), "db.engine"],
    ["apply_patch", patch("*** Update File: free.txt", "*** Move to:db/a.sql"), "db.engine"],
    ["apply_patch", patch("*** Add File: a.txt", "+*** Add File: db/a.sql"), undefined],
    ["bash", { command: "touch a.sql", workdir: "db" }, "db.engine"],
    ["bash", { command: "touch a.sql" }, undefined],
    ["my_files_write_file", { path: "db/a.sql", content: "x" }, "db.engine"],
    ["my_files_read_file", { path: "db/old.sql" }, undefined],
    ["task", { subagent_type: "general" }, "askfirst (clarify)"],
    ["task", { subagent_type: "explore" }, undefined],
    ["plan_exit", {}, "Presenting the plan"],
    ["write", { filePath: ".opencode/plugins/askfirst.ts", content: "" }, "hook settings"],
    ["write", { filePath: ".opencode/plugins/mine.ts", content: "" }, undefined],
    ["bash", { command: "rm -r .opencode" }, "hook settings"],
    ["write", { filePath: join(data, "askfirst/other.jsonl"), content: "x" }, "a transcript"],
    ["bash", { command: `echo x > '${data}/opencode.db'` }, "a transcript"],
  ];
  for (const [tool, args, refusal] of cases) {
    const { decision = "pass", reason } = await offer(tool, args);
    const expected = refusal ? ["deny", expect.stringContaining(refusal)] : ["pass"];
    expect(refusal ? [decision, reason] : [decision], JSON.stringify(args)).toEqual(expected);
  }
});

test("a broken payload is refused only before a call", async () => {
  const { send } = inOpencode();
  const broken = ['{"type":"tool.execute.before","to', "{}", '{"type":"tool.execute.after","to'];
  const decisions = await Promise.all(broken.map(async (raw) => (await send(raw)).decision));
  expect(decisions).toEqual(["deny", "deny", "pass"]);
});

test("consult's sources get opencode's names", () => {
  const names = ["WebFetch", "Web*", "mcp__my.docs", "mcp__docs__get-page", "read"].flatMap(host.toolNames);
  expect(names).toEqual(["webfetch", "web*", "my_docs_*", "docs_get-page", "read"]);
});
