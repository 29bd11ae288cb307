import { passes, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const section = { paths: ["srv/**"], sources: ["mcp__docs__*", "WebFetch", "WebSearch"], citeIn: ["KNOWLEDGE.md"] };
const consulting = (more = {}, files = {}) =>
  stage({ "askfirst.json": { consult: { ...section, ...more } }, ...files });
const reply = (text) => [{ type: "text", text }];
const lookUp = (s, tool = "mcp__docs__search") => s.use(tool, {}, reply("An entity has keys."));

describe("a governed write", () => {
  it.each([
    ["mcp__docs__search", reply("An entity has keys."), true],
    ["mcp__plugin_my_tools_docs__search", reply("An entity has keys."), true],
    ["mcp__docs__search", reply(`Return 404 when a row is not found. ${"More detail. ".repeat(60)}`), true],
    ["mcp__docs__search", reply("An entity has no keys by default."), true],
    ["WebFetch", { code: 200, result: "An entity has keys." }, true],
    ["mcp__docs__search", reply("No results found for 'entity'."), false],
    ["mcp__docs__search", reply("Documentation not found."), false],
    ["mcp__docs__search", reply(""), false],
    ["mcp__my_docs__search", reply("An entity has keys."), false],
    ["WebFetch", { code: 503, result: "Try later" }, false],
    ["WebSearch", { results: [{ content: [] }, "I looked."] }, false],
  ])("after %s replied %j passes: %s", async (tool, response, opens) => {
    const s = consulting();
    await s.use(tool, {}, response);
    expect((await s.write("srv/a.js")).decision).toBe(opens ? "pass" : "deny");
  });

  it("needs a look-up that is fresh, and on the live branch", async () => {
    const s = consulting();
    const call = s.lines.call("mcp__docs__search", {});
    s.lines.result(call, "An entity has keys.", false, { timestamp: new Date(Date.now() - 31 * 60_000).toISOString() });
    await refused(s.write("srv/a.js"), /The last was 3\d minutes ago/);
    const rewind = s.checkpoint();
    await lookUp(s);
    await passes(s.write("srv/a.js"));
    await passes(s.worker().write("srv/a.js"));
    rewind();
    await refused(s.write("srv/a.js"), /mcp__docs__/);
  });

  it("is not a delete, a move within the area, or an exempt file", async () => {
    const s = consulting({}, { "srv/a.js": "" });
    for (const command of ["rm srv/a.js", "mv srv/a.js srv/b.js", "echo x > srv/README.md"])
      await passes(s.shell(command));
    await refused(s.shell("echo x >> srv/a.js"), /consult/);
  });

  it("is reported when a script makes it", async () => {
    const s = consulting({}, { "srv/a.js": "", "run.sh": "echo $1 >> srv/a.js" });
    expect((await s.run("sh run.sh one")).notice).toMatch(/consult[\s\S]*srv\/a\.js/);
    await lookUp(s);
    await passes(s.run("sh run.sh two"));
  });

  it("passes under a waiver, until the person takes it back", async () => {
    const s = consulting();
    const asked = (answer) => s.ask("[consult.waiver] Work without?", ["Yes [approve]", "No"], answer);
    await asked("Yes [approve]");
    await passes(s.write("srv/a.js"));
    await asked("No");
    await refused(s.write("srv/a.js"), /do not ask again/);
  });
});

it("keeps rule sets and presets apart", async () => {
  const s = consulting({
    presets: ["sap"],
    paths: ["api/**"],
    rules: [{ paths: ["infra/**"], sources: ["mcp__terraform__*"] }],
  });
  await lookUp(s, "mcp__terraform__provider");
  await passes(s.write("infra/main.tf"));
  await refused(s.write("api/a.js"), /mcp__docs__/);
  await refused(s.write("db/model.cds"), /\(sap\).*sap-docs/);
  await lookUp(s, "mcp__fiori-mcp__search_docs");
  await passes(s.write("webapp/Main.view.xml"));
});

it("gives the charter and the reflex, or the texts that replace them", async () => {
  const s = consulting();
  for (const said of [await s.start(), await s.fire("UserPromptSubmit", { prompt: "hi" })]) {
    for (const part of [/mcp__docs__/, /not citable/, /hypothesis/, /deferred/, /never judge/i])
      expect(said.text).toMatch(part);
  }
  const own = consulting({ charter: "Read the manual.", reflex: "" });
  expect((await own.start()).text).toBe("Read the manual.");
  await passes(own.fire("UserPromptSubmit", { prompt: "hi" }));
});

it("shares the host's limit with decisions, and neither is cut", async () => {
  const s = stage({ "askfirst.json": { consult: { charter: `${"c".repeat(4000)}END` }, decisions: {} } });
  for (let n = 0; n < 12; n++) await s.ask(`Topic ${n} ${"word ".repeat(190)}?`, ["Yes", "No"], "Yes");
  const { text } = await s.compact();
  expect(text.length).toBeLessThanOrEqual(9800);
  expect(text).toMatch(/END[\s\S]*Topic 11 [\s\S]*left out\. Run: askfirst decisions$/);
});

it("reminds of the citation form after a record is edited, by any route", async () => {
  const s = consulting();
  expect((await s.run("echo 'Drafts lock rows.' >> KNOWLEDGE.md")).text).toContain("[source: <server>");
  await passes(s.run("echo note >> other.md"));
});

it("presets and their exemptions follow packages into a monorepo", async () => {
  const s = consulting({ presets: ["sap"], paths: [] });
  const held =
    "packages/shop/srv/a.js apps/shop/app/a.js backend/app/a.js application/app/a.js packages/@x/app-ui/app/a.js packages/lib/app/a.js srv/docs/a.js";
  const free = "packages/shop/docs/a.cds backend/docs/a.cds src/app/a.js packages/shop/src/app/a.js packages/shop/a.js";
  for (const file of held.split(" ")) expect([file, (await s.write(file)).decision]).toEqual([file, "deny"]);
  for (const file of free.split(" ")) expect([file, (await s.write(file)).decision]).toEqual([file, "pass"]);
});
