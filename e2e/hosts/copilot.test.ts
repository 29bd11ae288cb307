import { fileURLToPath } from "node:url";
import { POINTS } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { offeredIn } from "../support/play.js";
import { copilotDriver, startCopilot } from "./copilot/driver.js";
import { installedFor, sameOnEveryHost } from "./support/scenario.js";

sameOnEveryHost(copilotDriver);

test("copilot: Claude Code's wiring holds for patches and sub-agents, from a sub-folder", async () => {
  const repository = installedFor("claude-code");
  repository.put("db/README.md", "Tables\n");
  repository.commit();
  const session = await startCopilot(repository, { folder: "db", modelName: "gpt-5.2-codex" });
  const adding = (file: string) => ({ input: `*** Begin Patch\n*** Add File: ${file}\n+text\n*** End Patch\n` });
  async function delegate(file: string) {
    session.model.willCall("task", { name: "w", description: "Write", prompt: "Write", agent_type: "general-purpose" });
    return session.call("apply_patch", adding(file));
  }

  await session.call("apply_patch", adding("../notes.txt"));
  expect(repository.read("notes.txt")).toBe("text\n");
  const refusal = await session.call("apply_patch", adding("schema.sql"));
  expect(await session.call("apply_patch", adding(` ${repository.path("db/schema.sql")}`))).toContain("[db.engine]");
  expect(await delegate("schema.sql")).toMatch(/db\.engine[\s\S]*parent/);
  expect(repository.exists("db/schema.sql")).toBe(false);

  await session.ask(offeredIn(refusal), "picks");
  await delegate("schema.sql");
  expect(repository.read("db/schema.sql")).toBe("text\n");
});

test("copilot: in a form of several questions, a default that the person skips is no answer", async () => {
  const repository = installedFor("claude-code");
  const points = ["a", "b"].map((id) => ({
    id: `x.${id}`,
    asks: `Which ${id}?`,
    options: ["Short", "Long"],
    gate_globs: [`${id}.md`, "both.md"],
  }));
  repository.put(POINTS, { points });
  repository.commit();
  const session = await startCopilot(repository);

  const input = offeredIn(await session.write("both.md", "text\n"));
  const [first] = Object.values<{ default?: string; oneOf: { const: string }[] }>(input.requestedSchema.properties);
  Object.assign(first ?? {}, { default: first?.oneOf[0]?.const });
  await session.form(input, "Tab", "Enter");

  expect(await session.write("a.md", "text\n")).toContain("[x.a]");
  await session.write("b.md", "text\n");
  expect([repository.exists("a.md"), repository.exists("b.md")]).toEqual([false, true]);
});

test("copilot: a script's gated write is reported to both, and a change to the rules is put to the person", async () => {
  const repository = installedFor("claude-code");
  repository.put("make.sh", "mkdir -p db && echo made > db/schema.sql\n");
  repository.commit();
  const session = await startCopilot(repository);

  expect(await session.shell("make_it() { . ./make.sh; }; make_it")).toContain("db.engine");
  await session.terminal.sees(/● askfirst \(ask\)/);

  const rules = repository.read("askfirst.json");
  const edit = { path: repository.path("askfirst.json"), old_str: '"ask": {},', new_str: "" };
  await session.call("edit", edit, async () => {
    await session.terminal.sees(/Hook permission request/);
    await session.terminal.press("Escape");
  });
  expect(repository.read("askfirst.json")).toBe(rules);
});

test("copilot: a write through an MCP server meets the gate", async () => {
  const repository = installedFor("copilot");
  repository.put("db/README.md", "Tables\n");
  const args = [fileURLToPath(new URL("../support/files-server.mjs", import.meta.url))];
  const config = { mcpServers: { files: { type: "local", command: "node", args, tools: ["*"] } } };
  const session = await startCopilot(repository, { flags: ["--additional-mcp-config", JSON.stringify(config)] });
  const write = (file: string) => session.call("files-write_file", { path: repository.path(file), content: "text\n" });

  await write("notes.txt");
  expect(await write("db/schema.sql")).toContain("[db.engine]");
  expect([repository.exists("notes.txt"), repository.exists("db/schema.sql")]).toEqual([true, false]);
});
