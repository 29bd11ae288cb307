import { createRequire } from "node:module";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const load = createRequire(new URL("../package.json", import.meta.url));

function writeIn({ root }) {
  const handlers = {};
  const askfirst = load(load("./package.json").pi.extensions[0]);
  askfirst({ on: (name, handler) => Object.assign(handlers, { [name]: handler }), getActiveTools: () => [] });
  const event = {
    type: "tool_call",
    toolName: "write",
    toolCallId: "w",
    input: { path: "askfirst.json", content: "" },
  };
  const sessionManager = { getSessionId: () => "one", getSessionFile: () => "session.jsonl" };
  return handlers.tool_call(event, { cwd: root, hasUI: false, sessionManager });
}

test("the built package guards a repository that uses askfirst, and leaves no trace in another", {
  tags: "built",
}, async () => {
  expect((await writeIn(scratchRepository({ "askfirst.json": {} }))).reason).toContain("askfirst (protect)");
  const other = scratchRepository();
  expect(await writeIn(other)).toBeUndefined();
  expect(other.git("status", "--porcelain", "--ignored")).toBe("");
});
