// @module-tag slow
import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { clarifyStatus, loadPolicy } from "@askfirst/guards";
import { claudeCode, createContext } from "@askfirst/hooks";
import { answer, NOW, passes, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, test } from "vitest";

const FILE = ".workflow/LEDGER.md";
const FORMAT = "Q1: Which format? -> CSV";
const BRANCH = "Branch: A new branch";
const ledger = (lines, item = "[ ] 1. Export (Q1)") => `## Clarified\n- ${lines.join("\n- ")}\n\n- ${item}\n`;
const GOOD = ledger([FORMAT, BRANCH]);
const spawn = (session, type = "general-purpose") =>
  session.attempt("Agent", { prompt: "Build.", subagent_type: type });
const clarifying = (clarify = {}) => stage({ "askfirst.json": { ask: {}, clarify } });

async function interviewed(clarify = {}) {
  const session = clarifying(clarify);
  await session.ask("Which format?", ["CSV (Recommended)", "JSON"], "CSV (Recommended)");
  await session.ask("Which branch does this land on?", ["This branch", "A new branch"], "A new branch");
  session.put({ [FILE]: GOOD });
  return session;
}

function spawnWith(session, ...lines) {
  session.put({ [FILE]: ledger([FORMAT, BRANCH, ...lines]) });
  return spawn(session);
}

describe("the gates", () => {
  test("a spawn waits for the ledger, unless it is exempt or clarify is off", async () => {
    await refused(spawn(clarifying()), /No live ledger.*Clarified.*askfirst clarify sync/s);
    await passes(spawn(clarifying(), "Explore"));
    await passes(spawn(stage()));
    await passes(spawn(await interviewed()));
  });

  test("edits and plans are free by default", async () => {
    const session = clarifying();
    await passes(session.write("src/a.ts"));
    await passes(session.attempt("ExitPlanMode", { plan: "Export." }));
  });

  test("the edit gate holds every write but those to a ledger", async () => {
    const session = clarifying({ gate: ["edit", "plan"] });
    await refused(session.write("src/a.ts"), /Changing src\/a\.ts/);
    await refused(session.shell("echo x > a.txt"), /Changing a\.txt/);
    await refused(session.attempt("ExitPlanMode", { plan: "Export." }), /plan waits/);
    await passes(session.write(FILE));
    await passes(session.write("../outside.md"));
    await passes(session.run(`mkdir -p .workflow && echo x > ${FILE}`));
    await passes(session.shell(`mv ${FILE} .workflow/LEDGER-a-archive.md`));
    await passes(spawn(session));
    await passes((await interviewed({ gate: ["edit"] })).write("src/a.ts"));
  });

  test("a sub-agent hands the refusal up", async () => {
    await refused(spawn(clarifying().worker()), /parent agent/);
  });

  test("a lost transcript cannot be verified, and warn mode only reports", async () => {
    for (const [mode, decision] of Object.entries({ enforce: "deny", warn: "pass" })) {
      const session = await interviewed({ mode });
      rmSync(session.transcript);
      const call = { tool_name: "Agent", tool_input: { prompt: "Build." }, tool_use_id: "lost" };
      const reply = await session.fire("PreToolUse", call);
      expect(reply).toMatchObject({ decision, text: expect.stringContaining("cannot verify") });
      expect(reply.text).not.toContain("AskUserQuestion");
    }
  });
});

describe("the ledger", () => {
  test("the newest that is not archived counts", async () => {
    const session = await interviewed();
    utimesSync(join(session.root, FILE), 1000, 1000);
    session.put({ ".workflow/LEDGER-b-archive.md": "Old.\n" });
    await passes(spawn(session));
    session.put({ ".workflow/LEDGER-b.md": "New.\n" });
    await refused(spawn(session), /LEDGER-b\.md: There is no/);
  });

  test("its path and labels are configurable", async () => {
    const session = await interviewed({ ledgers: "PLAN.md", labels: { section: ["Geklärt"], branch: ["Zweig"] } });
    session.put({ "PLAN.md": GOOD.replace("Clarified", "Geklärt").replace("Branch:", "Zweig:") });
    await passes(spawn(session));
  });

  test.each([
    [[FORMAT, "Q2: Which encoding?", BRANCH], /LEDGER\.md:3: .*Which encoding.* open question/],
    [[FORMAT, "Assumption: UTF-8", BRANCH], /:3: .*is an assumption/],
    [[FORMAT], /no line "- Branch/],
    [[FORMAT, "Branch:"], /branch line is empty/],
    [[BRANCH], /no line "- Q1/],
    [["Q1: Which format? -> JSON", BRANCH], /:2: "JSON" is not.*They answered "CSV/],
    [[FORMAT, "Q2: Which log format? -> CSV", BRANCH], /:3: .*log format/],
    [[FORMAT, "Branch: CSV"], /answer to the branch/],
    [[FORMAT, "Branch: This branch"], /They answered "A new branch"/],
  ])("refuses %j", async (lines, reason) => {
    const session = await interviewed();
    session.put({ [FILE]: ledger(lines) });
    await refused(spawn(session), reason);
  });

  test("earlier conversations count only while an item is open", async () => {
    const session = await interviewed();
    await session.stop();
    await passes(spawn(session.next()));
    session.put({ [FILE]: GOOD.replace("[ ]", "[x]") });
    await passes(spawn(session));
    await refused(spawn(session.next()), /no open item/);
  });
});

describe("picks", () => {
  test("a question may be shortened while it fits one alone", async () => {
    const session = await interviewed();
    await session.ask("[x.y] Which encoding should the export use?", ["UTF-8 [human]", "Latin-1"], "UTF-8 [human]");
    await passes(spawnWith(session, "Q2: Which encoding? -> **utf-8**."));
    await session.ask("Which encoding should the import use?", ["UTF-8", "Latin-1"], "Latin-1");
    await refused(spawnWith(session, "Q2: Which encoding? -> UTF-8"), /not the person's/);
    await passes(spawnWith(session, "Q2: Export encoding? -> UTF-8"));
  });

  test("the latest wins, also over words typed before it", async () => {
    const session = await interviewed();
    session.say("CSV or JSON, I wonder.");
    await session.ask("Which format?", ["CSV", "JSON"], "JSON");
    await refused(spawn(session), /They answered "JSON"/);
    session.say("Make it CSV after all.");
    await passes(spawn(session));
  });

  test("several picks stand in any order, and none may be added or left out", async () => {
    const session = await interviewed();
    const question = { header: "Fields", text: "Which fields?", multiSelect: true };
    const options = ["Name", "Email", "Age"].map((label) => ({ label, description: "" }));
    const input = { ...(claudeCode.questions.input([{ ...question, options }]) as object) };
    await session.use("AskUserQuestion", input, { ...input, answers: { "Which fields?": "Name, Email" } });
    await passes(spawnWith(session, "Q2: Which fields? -> email and name"));
    await refused(spawnWith(session, "Q2: Which fields? -> Name"), /They answered/);
    await refused(spawnWith(session, "Q2: Which fields? -> Name, Email, Age"), /They answered/);
  });

  test("a pick may carry its note, and nothing else", async () => {
    const session = await interviewed();
    await session.ask("Which language?", ["C++", "C#"], "C++", { note: "the 2020 standard" });
    await passes(spawnWith(session, "Q2: Which language? -> C++ (note: the 2020 standard)"));
    await refused(spawnWith(session, "Q2: Which language? -> C++ with Boost"), /Boost/);
    await refused(spawnWith(session, "Q2: Which language? -> C#"), /They answered/);
  });

  test("a rewound or hook-supplied pick backs nothing", async () => {
    const session = await interviewed();
    const rewind = session.checkpoint();
    await session.ask("Which size?", ["Small", "Large"], "Small");
    rewind();
    await session.ask("Which size?", ["Small", "Large"], "Small", { byHook: true });
    await refused(spawnWith(session, "Q2: Which size? -> Small"), /Small/);
  });
});

describe("typed words", () => {
  test.each([
    ["Cap it at 1,500 rows, please.", "1500 rows", "500 rows"],
    ["Use version 2.5 of it", "version 2.5", "version 2"],
    ["İSTANBUL saati olsun", "istanbul saati", "saat"],
    ["Только по будням.", "по будням", "будн"],
    ["文字コードはUTF-8でお願いします", "UTF-8", "UTF-16"],
    [";", ";", "|"],
  ])("%s backs %s and not %s", async (typed, backed, unbacked) => {
    const session = await interviewed();
    session.say(typed);
    await passes(spawnWith(session, `Q2: What holds? -> ${backed}`));
    await refused(spawnWith(session, `Q2: What holds? -> ${unbacked}`), /not the person's/);
  });

  test.each(["yes", "Hayır"])("%s backs one line for each time that it was said", async (word) => {
    const session = await interviewed();
    const lines = [`Q2: Compress it? -> ${word}`, `Q3: Sign it? -> ${word}`];
    await session.ask("Sign it?", ["Always", "Rarely"], word);
    await refused(spawnWith(session, ...lines), /Compress it.*one line for each time/);
    session.say(word);
    await passes(spawn(session));
  });
});

test("status names faults, uncited items, and answers that came after a spawn ran", async () => {
  const session = await interviewed();
  await session.use("Agent", { prompt: "Look.", subagent_type: "Explore" }, "Seen.");
  await refused(spawnWith(session, "Q2: Which size?"), /open question/);
  await session.ask("Which size?", ["Small", "Large"], "Small");
  await session.use("Agent", { prompt: "Build." }, "Built.");
  await session.ask("Which colour?", ["Red", "Blue"], "Red");
  await answer(session, "product.personas", NOW);
  session.put({ [FILE]: `${ledger([FORMAT, BRANCH, "Q2: Which font?"])}- [ ] 2. Print (Q9)\n` });

  const { id, root, transcript, env } = session;
  const event = { kind: "stop", conversation: id, cwd: root, transcript, canConfirm: false } as const;
  const policy = await loadPolicy(root);
  expect(
    policy && (await clarifyStatus(policy, createContext(claudeCode, event, { env, dryRun: true }))),
  ).toMatchObject({
    ledger: FILE,
    faults: [{ line: 4 }],
    uncitedItems: [{ line: 7 }],
    misses: [{ question: "Which colour?", answer: "Red" }],
  });
});

test("the branch line may add the branch's name, and nothing else", async () => {
  const session = await interviewed();
  function withBranch(answer) {
    session.put({ [FILE]: ledger([FORMAT, `Branch: ${answer}`]) });
    return spawn(session);
  }
  for (const added of [" (`feat/export`)", ": export", ", feat/export", " named export", " — `fix-12`"]) {
    await passes(withBranch(`A new branch${added}`));
  }
  await passes(withBranch("feat/export (a new branch)"));
  for (const answer of ["This branch (feat/export)", "feat/export", "A new branch (then force-push main)"]) {
    await refused(withBranch(answer), /would pass: - Branch: A new branch$/m);
  }
  await session.ask("Which branch does this land on?", ["main", "feat/a"], "feat/a");
  await refused(withBranch("feat/a (feat/b)"), /would pass: - Branch: feat\/a$/m);
});

test("a refusal over added words shows a line that passes", async () => {
  const session = await interviewed();
  session.say("Use semicolons.");
  session.put({ [FILE]: ledger([`${FORMAT}, with a header`, "Q2: Separator? -> semicolons, since Excel", BRANCH]) });
  const lines = [...(await spawn(session)).text.matchAll(/would pass: - (.*)/g)].map(([, line]) => line);
  expect(lines).toEqual([FORMAT, "Q2: Separator? -> semicolons"]);
  session.put({ [FILE]: ledger([...lines, BRANCH]) });
  await passes(spawn(session));
});
