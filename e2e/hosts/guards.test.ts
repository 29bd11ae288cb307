// clarify, its plan gate, consult and adr, on each real host.
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { hosts } from "../../packages/hosts/src/index.js";
import { offeredIn } from "../support/play.js";
import { startCodex } from "./codex/driver.js";
import { startCopilot } from "./copilot/driver.js";
import { prepare, startGemini } from "./gemini/driver.js";
import { startPi } from "./pi/driver.js";
import { installedFor } from "./support/scenario.js";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const docs = { command: process.execPath, args: [here("../support/docs-server.mjs")] };
const TOPIC = { topic: "services" };

const MOVES = {
  async codex(repository) {
    const config = `[mcp_servers.docs]\ncommand = "node"\nargs = ${JSON.stringify(docs.args)}\nrequired = true`;
    const s = await startCodex(repository, "direct", { config });
    const spawn = () => s.call("spawn_agent", { message: "Build it." }, "multi_agent_v1");
    return { ...s, spawn, lookUp: () => s.call("search", TOPIC, "mcp__docs") };
  },
  async copilot(repository) {
    const servers = { mcpServers: { docs: { type: "local", ...docs, tools: ["*"] } } };
    const s = await startCopilot(repository, { flags: ["--additional-mcp-config", JSON.stringify(servers)] });
    const task = { name: "w", description: "Build", prompt: "Build it.", agent_type: "general-purpose" };
    return { ...s, spawn: () => s.call("task", task), lookUp: () => s.call("docs-search", TOPIC) };
  },
  async gemini(repository) {
    const s = await startGemini(repository, await prepare({ mcpServers: { docs } }));
    const invoke = { name: "invoke_agent", args: { agent_name: "generalist", prompt: "Build it." } };
    const done = { name: "complete_task", args: { result: { response: "Built." } } };
    const spawn = (runs) => s.turn([[invoke], ...(runs ? [[done]] : [])]);
    return { ...s, spawn, lookUp: () => s.call("mcp_docs_search", TOPIC) };
  },
  async pi(repository) {
    const s = await startPi(repository, ["-e", here("pi/subagent.mjs")]);
    return { ...s, spawn: () => s.call("subagent", {}), lookUp: () => s.call("web_search", {}) };
  },
};

const record = (id, title, status) =>
  `---\nid: "${id}"\ntitle: ${title}\nstatus: ${status}\naffects:\n  - type: path\n    pattern: "srv/**"\n---\n`;
const PROPOSAL = "docs/adr/0002-queue.md";
const BRANCH = "Which branch does this land on?";

async function clarify(session, name) {
  const options = ["main", "A new branch"].map((label) => ({ label, description: label }));
  const { input } = hosts.find((host) => host.name === name).questions;
  await session.ask(input([{ header: "Branch", text: BRANCH, options, multiSelect: false }]), "picks");
  await session.write(
    ".workflow/LEDGER.md",
    `## Clarified\n- Q1: ${BRANCH} -> main\n- Branch: main\n- [ ] 1. Build (Q1)\n`,
  );
}

describe.each(Object.keys(MOVES))("%s", (name) => {
  test("consult, adr and clarify each hold a call until its evidence exists", async () => {
    const consult = { paths: ["srv/**"], sources: ["mcp__docs__*", "WebSearch"] };
    const repository = installedFor(name, { consult, adr: {}, clarify: {} });
    repository.put("docs/adr/0001-layers.md", record("0001", "Thin layers", "accepted"));
    repository.put(PROPOSAL, record("0002", "Add a queue", "proposed"));
    repository.commit();
    const session = await MOVES[name](repository);

    expect(await session.write("srv/a.js", "a\n")).toContain("askfirst (consult)");
    expect(repository.exists("srv/a.js")).toBe(false);
    await session.lookUp();
    await session.write("srv/a.js", "a\n");
    expect(repository.read("srv/a.js")).toBe("a\n");
    expect(JSON.stringify(session.model.requests.at(-1))).toContain("Thin layers");

    const accept = () => session.shell(`sed -i.bak s/proposed/accepted/ ${PROPOSAL}`);
    const refusal = await accept();
    expect([refusal.includes("askfirst (adr)"), repository.read(PROPOSAL).includes("proposed")]).toEqual([true, true]);
    await session.ask(offeredIn(refusal), "picks");
    await accept();
    expect(repository.read(PROPOSAL)).toContain("status: accepted");

    expect(await session.spawn(false)).toContain("askfirst (clarify)");
    await clarify(session, name);
    expect(await session.spawn(true)).toMatch(/Delegated|Built|Done|agent_id/);
  });
});

// pi has no plans, and Codex runs no hook before it presents one.
describe("a plan waits for the work ledger", () => {
  const planning = (name) => installedFor(name, { clarify: { gate: ["plan"] } });

  test("gemini", async () => {
    const { model, env, command } = await prepare();
    const session = await startGemini(planning("gemini"), { model, env, command: [...command.slice(0, -1), "plan"] });
    await session.call("write_file", { file_path: "plan.md", content: "Build it.\n" });
    expect(await session.call("exit_plan_mode", { plan_filename: "plan.md" })).toContain("askfirst (clarify)");
  });

  test("copilot", async () => {
    const session = await startCopilot(planning("copilot"), { flags: ["--plan"] });
    expect(await session.call("exit_plan_mode", { summary: "Build it." })).toContain("askfirst (clarify)");
  });
});
