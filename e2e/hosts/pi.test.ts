import { readdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { readTranscript } from "../../packages/transcript/src/index.js";
import { offeredIn } from "../support/play.js";
import { piHome, startPi, withRpiv } from "./pi/driver.js";
import { program } from "./support/programs.js";
import { installedFor, sameOnEveryHost } from "./support/scenario.js";

const PACKAGE = fileURLToPath(new URL("../../apps/pi", import.meta.url));
const GATED = "db/schema.sql";
const PI = { host: "pi", questionTool: "ask_user_question" };

sameOnEveryHost({ ...PI, start: (repository) => startPi(repository) });
sameOnEveryHost({ ...PI, start: (repository) => startPi(repository, withRpiv()) }, "pi with rpiv's tool");

test("pi: with the package too, the person is asked once about a protected file, also after /reload", async () => {
  const repository = installedFor("pi");
  const home = await piHome();
  expect(await home.run(repository.root, "install", PACKAGE)).toMatchObject({ status: 0 });
  const pi = await startPi(repository, [], home);
  const wiring = repository.read(".pi/extensions/askfirst.ts");
  expect(await pi.write(".pi/extensions/askfirst.ts", "", "Enter")).toContain("did not approve");
  expect(repository.read(".pi/extensions/askfirst.ts")).toBe(wiring);

  await pi.enter("/reload", "resources_discover");
  await pi.terminal.sees(/Reloaded/);
  await pi.ask(offeredIn(await pi.write(GATED, "early\n")), "picks");
  await pi.write("askfirst.json", '{"ask":{}}', "Down", "Enter");
  expect(repository.read("askfirst.json")).toBe('{"ask":{}}');
  expect(pi.seen("ui_prompt_start")).toHaveLength(3);
});

test.each([[[]], [["--no-session"]]])("pi %j: an answer holds only on its own branch", async (args) => {
  const repository = installedFor("pi");
  const pi = await startPi(repository, args);
  await pi.ask(offeredIn(await pi.write(GATED, "early\n")), "picks");
  await pi.write(GATED, "answered\n");
  await pi.back();
  await pi.back();
  repository.git("checkout", "docs/adoption-provenance.md");
  expect(await pi.write(GATED, "taken back\n")).toContain("[db.engine]");
  expect(repository.read(GATED)).toBe("answered\n");
});

test("pi: decisions are in the first request after a compaction in mid-run, and after --continue", async () => {
  const repository = installedFor("pi");
  // With no room to spare, pi compacts before every request.
  const home = await piHome({ compaction: { reserveTokens: 128_000, keepRecentTokens: 1 } });
  const pi = await startPi(repository, [], home);
  await pi.ask(offeredIn(await pi.write(GATED, "early\n")), "picks");
  const afterAnswer = pi.model.requests.findLast(({ tools }) => tools?.length);
  expect(JSON.stringify(afterAnswer)).toMatch(/Decisions made earlier.*SQLite/);
  expect(pi.model.requests.filter(({ tools }) => tools?.length)).toHaveLength(4);

  const handedBack = () => readFileSync(pi.transcript(), "utf8").split('"customType":"askfirst"').length;
  const before = handedBack();
  await home.run(repository.root, "--approve", "--continue", "-p");
  expect(handedBack()).toBe(before + 1);
  expect(repository.askfirst("replay", pi.transcript()).stdout).toContain(GATED);
});

test("pi: an extension's message is not the person's words", async () => {
  const pi = await startPi(installedFor("pi"));
  await pi.enter("/relay Use Postgres.");
  await pi.enter("Use SQLite.");
  expect(JSON.stringify(pi.model.requests)).toContain("Use Postgres.");
  expect(JSON.stringify(pi.model.requests)).not.toContain('"askfirst":');
  expect(readTranscript(pi.transcript()).words()).toMatchObject([{ text: "Use SQLite.", source: "typed" }]);
});

test("pi: a script's calls are judged, its look-up counts, and a record's briefing arrives once", async () => {
  const repository = installedFor("pi", { consult: { paths: ["srv/**"], sources: ["WebSearch"] }, adr: {} });
  const scope = 'affects:\n  - type: path\n    pattern: "srv/**"';
  repository.put("docs/adr/0001-layers.md", `---\nid: "0001"\ntitle: Thin layers\nstatus: accepted\n${scope}\n---\n`);
  repository.commit();
  const pi = await startPi(repository, [], await piHome({ defaultTools: ["+codemode"] }));
  const write = 'return await tools.write({ path: "srv/a.js", content: "a" });';
  expect(await pi.call("codemode", { code: write })).toContain("askfirst (consult)");
  expect(repository.exists("srv/a.js")).toBe(false);
  await pi.call("codemode", { code: `await tools.web_search({}); ${write}` });
  expect(repository.read("srv/a.js")).toBe("a");
  expect(JSON.stringify(pi.model.requests.at(-1)).match(/Thin layers/g)).toHaveLength(1);
  await pi.enter("Go on.");
  expect(JSON.stringify(pi.model.requests.at(-1)).match(/Thin layers/g)).toHaveLength(1);
});

test("pi: a sub-agent hands the question up, and goes by its parent's answer", async () => {
  const repository = installedFor("pi");
  const pi = await startPi(repository);
  async function delegate() {
    pi.model.willCall("bash", { command: `'${program(".bin/pi")}' --approve --no-session -p Work. </dev/null` });
    const told = pi.model.willCall("write", { path: GATED, content: "delegated\n" });
    await pi.enter("Go on.");
    return told() ?? "";
  }
  const refusal = await delegate();
  expect(refusal).toContain("hand this to your parent agent");
  await pi.ask(offeredIn(refusal), "picks");
  repository.git("checkout", "docs/adoption-provenance.md");
  await delegate();
  expect(repository.read(GATED)).toBe("delegated\n");
});

async function printedWrite(home, cwd, ...args) {
  const told = home.model.willCall("write", { path: GATED, content: "printed\n" });
  const { status, output } = await home.run(cwd, ...args, "-p", "Go on.");
  expect(status, output).toBe(0);
  return told();
}

test("pi -p: the refusal says what to do, a damaged bundle refuses, and an untrusted project is skipped", async () => {
  const repository = installedFor("pi");
  const home = await piHome();
  expect(await printedWrite(home, repository.root, "--approve", "--no-session")).toContain("nobody can be asked");
  expect(readdirSync(home.env.TMPDIR).filter((name) => name.startsWith("askfirst-pi-"))).toEqual([]);
  rmSync(repository.path(".askfirst/lib/core.cjs"));
  expect(await printedWrite(home, repository.root, "--approve")).toMatch(/cannot start.*core\.cjs/);
  expect(repository.exists(GATED)).toBe(false);
  await printedWrite(home, repository.root);
  expect(repository.exists(GATED)).toBe(true);
});

test("pi: only the package guards a sub-folder, and it leaves other projects alone", async () => {
  const repository = installedFor("pi");
  repository.put("db/README", "");
  const home = await piHome();
  const write = async (path) => {
    const told = home.model.willCall("write", { path, content: "" });
    await home.run(repository.path("db"), "--approve", "-p", "Go on.");
    return told();
  };
  expect(await write("unguarded.sql")).toContain("Successfully wrote");
  await home.run(repository.root, "install", PACKAGE);
  expect(await write("schema.sql")).toContain("[db.engine]");

  const other = scratchRepository();
  await printedWrite(home, other.root);
  expect(other.git("status", "--porcelain", "--ignored")).toBe("?? db/");
});
