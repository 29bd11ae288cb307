import { fileURLToPath } from "node:url";
import { installed } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { outcomes } from "../support/play.js";
import type { Block } from "../support/scripted-model.js";

const SERVER = fileURLToPath(new URL("../support/docs-server.mjs", import.meta.url));
const search = (topic: string): Block => ({ tool: "mcp__docs__search", input: { topic } });

test("a write in Claude Code waits until an MCP server has given a real reply", async () => {
  const repository = installed({ "askfirst.json": { consult: { paths: ["srv/**"], sources: ["mcp__docs__*"] } } });
  const content = "service Catalog {}\n";
  const write = (file: string): Block => ({ tool: "Write", input: { file_path: repository.path(file), content } });
  const gated = write("srv/catalog.cds");
  const run = await runClaude(repository, {
    mcpServers: { docs: { command: process.execPath, args: [SERVER] } },
    turns: [write("lib/free.cds"), gated, search("widgets"), gated, search("services"), gated].map((block) => [block]),
  });

  expect(outcomes(run)).toEqual([
    "Write ran",
    "Write refused",
    "mcp__docs__search ran",
    "Write refused",
    "mcp__docs__search ran",
    "Write ran",
  ]);
  expect(run.results[1]?.text).toContain("mcp__docs__*");
  expect(run.results[2]?.text).toContain("No results found");
  expect(repository.read("srv/catalog.cds")).toBe(content);

  // The first request comes before any refusal could have named the source.
  const opening = JSON.stringify(run.requests.find(({ tools }) => tools?.length)?.messages);
  expect(opening).toContain("mcp__docs__*");
  expect(opening).toContain("hypothesis");
});
