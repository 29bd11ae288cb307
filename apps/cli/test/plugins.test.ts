// What needs the installed hook's own process. The rest is tested beside the code that makes the copies.

import { askfirst } from "@askfirst/test-kit";
import { guarded, point } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

function plugged(body) {
  const plugin = `export default { name: "house", guards: [{ name: "odd", async write() { ${body} } }] };\n`;
  return guarded([point("a.b")], { "askfirst.json": { ask: {}, plugins: ["./house.mjs"] }, "house.mjs": plugin });
}

describe("a plugin is named, and opens no gate", () => {
  test.each([
    ["never settles", "await new Promise(() => {})", /more than 5 seconds/],
    ["loops", "for (;;);", /more than 5 seconds/],
    ["loops after an await", "await new Promise((go) => setTimeout(go)); for (;;);", /more than 5 seconds/],
    ["exits", "process.exit(0)", /ended the process/],
    ["throws later", 'setTimeout(() => { throw new Error("boom") }); await new Promise(() => {})', /boom/],
  ])("when it %s", async (_, body, cause) => {
    const { decision, text } = await plugged(body).write("free.txt");
    expect([decision, text]).toEqual(["deny", expect.stringMatching(cause)]);
    expect(text).toContain("./house.mjs");
  });
});

test("what a plugin prints voids no reply", async () => {
  const s = plugged('console.log("hello")');
  expect((await s.write("askfirst.json", "{}")).decision).toBe("ask");
  expect(JSON.parse(askfirst(s, ["explain", "a.b/c", "--json"]).stdout).verdict).toBe("deny");
});
