import { play } from "@askfirst/test-kit/conversations";
import { expect, test } from "vitest";
import { builtInGuards } from "../src/index.js";

const wiring = (event) => ({ hooks: { [event]: [{ hooks: [{ command: "node .askfirst/hook.cjs" }] }] } });
const WIRED = {
  ".codex/hooks.json": wiring("PreToolUse"),
  ".gemini/settings.json": wiring("BeforeTool"),
  ".pi/extensions/askfirst.ts": 'import "../../.askfirst/lib/pi.cjs";\n',
};

const protecting = (files) => play(builtInGuards, { "askfirst.json": {}, ...files });

test.each([...Object.keys(WIRED), ".codex/config.toml"])("an agent needs approval to change %s", async (file) => {
  const attempt = await protecting(WIRED).write(file, "");
  expect(attempt).toMatchObject({ decision: "ask", text: expect.stringContaining("another host's hook settings") });
});

test("removing another host's folder needs approval, and a change behind the hook's back is reported", async () => {
  const session = protecting({ ...WIRED, "tidy.sh": "echo '{}' > .codex/hooks.json\n" });
  expect((await session.shell("rm -rf .gemini")).decision).toBe("ask");
  expect((await session.run("sh tidy.sh")).notice).toContain(".codex/hooks.json changed");
});

test("the files of a host that the repository does not wire are free", async () => {
  const session = protecting({ ".gemini/settings.json": {}, ".codex/hooks.json": WIRED[".codex/hooks.json"] });
  for (const file of [".gemini/settings.json", ".pi/extensions/other.ts", "src/hooks.json", "src/askfirst.ts"]) {
    expect((await session.write(file, "{}")).decision, file).toBe("pass");
  }
  session.put({ "set-up.sh": `echo '{"hooks":{"BeforeTool":[]}}' > .gemini/settings.json\n` });
  expect(await session.run("sh set-up.sh")).toMatchObject({ text: "", notice: "" });
});
