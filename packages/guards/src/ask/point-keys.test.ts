// @module-tag slow
import { rmSync } from "node:fs";
import { stateFolder } from "@askfirst/files";
import { POINTS } from "@askfirst/test-kit";
import { passes, questionsIn, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const under = (points, files = {}) => stage({ [POINTS]: { points }, ...files });

async function reply(session, attempt, label = "Yes") {
  const [{ question, options }] = questionsIn(await refused(attempt, /questions/));
  await session.ask(question, options, label);
  return options.map((option) => option.label);
}

describe("never", () => {
  const icons = {
    id: "ui.icons",
    kind: "never",
    instead: "Call icon().",
    source: "AGENTS.md:3",
    gate_globs: ["src/**"],
    gate_content: { adds: "raw_icon" },
  };

  test("offers no question, not even another point's, and no yes opens it", async () => {
    const session = under([icons, { id: "src.any", asks: "Which?", gate_globs: ["src/a.ts"] }]);
    const text = await refused(
      session.write("src/a.ts", "raw_icon()"),
      /is not allowed[\s\S]*AGENTS\.md:3[\s\S]*Instead: Call icon\(\)/,
    );
    expect(text).not.toMatch(/questions|src\.any/);
    await session.ask("[ui.icons] May I, in `src/b.ts`?", ["Yes [approve]", "No"], "Yes [approve]");
    await refused(session.write("src/b.ts", "raw_icon() // ui.icons: absent"), /ui\.icons/);
    await passes(session.write("src/b.ts", "icon()"));
    await session.stop();
    expect(session.git("status", "--porcelain")).toBe("");
  });

  test("is reported when a script does it, and may be undone", async () => {
    const session = under([icons], { "a.sh": "echo 'raw_icon()' >> src/a.ts", "src/a.ts": "a\n" });
    expect((await session.run("sh a.sh")).text).toMatch(/Undo what \[ui\.icons\] forbids.*Call icon/);
    await passes(session.write("src/a.ts", "a\n"));
  });
});

describe("once", () => {
  const deploy = {
    id: "ops.deploy",
    kind: "approval",
    lasts: "once",
    asks: "Deploy?",
    gate_commands: ["true deploy *"],
  };

  test("is spent when the call has run, even if it failed, and offers no yes to all", async () => {
    const session = under([deploy]);
    expect(await reply(session, session.shell("true deploy a && false"))).toEqual(["Yes", "No"]);
    await passes(session.shell("true deploy a"));
    await passes(session.run("true deploy a && false"));
    await reply(session, session.shell("true deploy a"));
    await passes(session.run("true deploy a"));
    await refused(session.shell("ls; true deploy a"), /was for one call/);
  });

  test("is spent on each listed command apart", async () => {
    const session = under([deploy]);
    await reply(session, session.shell("true deploy a; true deploy b"));
    await passes(session.run("true deploy a"));
    await passes(session.run("true deploy b"));
    await refused(session.shell("true deploy b"), /was for one call/);
  });

  test("goes to one sub-agent, and then to nobody", async () => {
    const session = under([deploy]);
    await reply(session, session.shell("true deploy a"));
    await passes(session.worker().shell("true deploy a"));
    await refused(session.worker().shell("true deploy a"), /was for one call/);
    await refused(session.shell("true deploy a"), /was for one call/);
  });

  test("stays spent without the notes", async () => {
    const session = under([deploy]);
    await reply(session, session.shell("true deploy a"));
    await new Promise((done) => setTimeout(done, 5));
    await session.run("true deploy a");
    rmSync(stateFolder(session.root), { recursive: true });
    await refused(session.shell("true deploy a"), /was for one call/);
  });
});

describe("unless_asked", () => {
  const ship = {
    id: "ops.ship",
    kind: "approval",
    scope: "subject",
    lasts: "once",
    asks: "Ship?",
    unless_asked: ["ship"],
    gate_commands: ["true ship"],
  };

  test("holds for the whole turn, and records nothing", async () => {
    const session = under([ship]);
    session.say("Looks good, ship it");
    await passes(session.run("true ship"));
    await passes(session.worker().shell("true ship"));
    await session.stop();
    expect(session.git("status", "--porcelain")).toBe("");
    await refused(session.shell("true ship"), /ops\.ship/);
  });

  test("ends with the next message", async () => {
    const session = under([ship]);
    session.say("ship it");
    session.say("Now the footer");
    await refused(session.shell("true ship"), /ops\.ship/);
  });

  test("outranks an earlier no, and gives way to a later one", async () => {
    const session = under([ship]);
    await reply(session, session.shell("true ship"), "No");
    session.say("ship it");
    await passes(session.shell("true ship"));
    await session.ask("[ops.ship] Sure? [`true ship`]", ["Yes [approve]", "No"], "No");
    await refused(session.shell("true ship"), /turned down/);
  });

  test("does not open a never", async () => {
    const session = under([{ ...ship, kind: "never" }]);
    session.say("ship it");
    await refused(session.shell("true ship"), /not allowed/);
  });
});

describe("when", () => {
  const engine = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] };
  const ban = (when) => ({
    id: "no.sqlite",
    kind: "never",
    when,
    gate_globs: ["src/**"],
    gate_content: { adds: "sqlite" },
  });
  const sqlite = (session) => session.write("src/a.ts", "sqlite");
  const choose = (session, words) =>
    session.ask("[db.engine] Which database?", ["Postgres (Recommended)", "SQLite"], words);

  test.each([
    ["Postgres (Recommended)", "deny"],
    ["postgres, for its JSON", "deny"],
    ["SQLite", "pass"],
    ["SQLite rather than Postgres", "pass"],
    ["Postgres?", "pass"],
  ])("after %j: %s", async (words, decision) => {
    const session = under([engine, ban({ "db.engine": "Postgres" })]);
    await choose(session, words);
    expect((await sqlite(session)).decision).toBe(decision);
  });

  test("goes by the committed answer, until a newer one", async () => {
    const first = under([engine, ban({ "db.engine": ["MySQL", "Postgres"] })]);
    await passes(sqlite(first));
    await choose(first, "Postgres (Recommended)");
    await first.stop();
    first.commit();
    const session = first.next();
    await refused(sqlite(session), /because of \[db\.engine\]: Owner answered "Postgres/);
    await choose(session, "SQLite");
    await passes(sqlite(session));
  });

  test("goes by a record's status, which only a commit takes back", async () => {
    const record = (status) => ({ "docs/adr/0012-use-postgres.md": `# 12. Use Postgres\n\n## Status\n\n${status}\n` });
    const other = { "docs/adr/0112-b.md": "# 112. B\n\n## Status\n\nAccepted\n" };
    const session = under([ban({ "adr.12": "accepted" })], { ...record("Proposed"), ...other });
    await passes(sqlite(session));
    session.put(record("Accepted"));
    await refused(sqlite(session), /because adr\.12 is accepted/);
    session.commit();
    session.put(record("Deprecated"));
    await refused(sqlite(session), /adr\.12/);
    session.commit();
    await passes(sqlite(session));
  });

  test("that names no point is a fault, with the nearest", async () => {
    await refused(
      sqlite(under([engine, ban({ "db.engin": "Postgres" })])),
      /points\.json:\d+:\d+.*Did you mean "db\.engine"/,
    );
  });
});

describe("by_hand", () => {
  const files = { "gen/a.go": "one\n", "out/a.go": "two\n", "gen.sh": "echo two > gen/a.go" };
  const session = () => under([{ id: "gen", kind: "never", by_hand: true, gate_globs: ["gen/**"] }], files);

  test("holds text that the agent supplies", async () => {
    const agent = session();
    await refused(agent.edit("gen/a.go", "one", "two"), /\[gen\]/);
    const commands = [
      "echo x >> gen/a.go",
      "sed -i 's/one/two/' gen/a.go",
      "perl -pi -e 's/o+/x/' gen/a.go",
      "cat > gen/b.go <<E\nx\nE",
    ];
    for (const command of commands) await refused(agent.shell(command), /\[gen\]/);
  });

  test("neither refuses nor reports a generator", async () => {
    const agent = session();
    for (const command of ["sh gen.sh", "date > gen/a.go", "cp out/a.go gen/", "rm -r gen"])
      await passes(agent.run(command));
  });
});
