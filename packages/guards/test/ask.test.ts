import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { LEDGER, POINTS } from "@askfirst/test-kit";
import {
  answer,
  ledgerWith,
  NOW,
  passes,
  points,
  questionsIn,
  refused,
  STUB,
  SUGGEST,
  stage,
} from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const PERSONAS = "docs/personas.md";
const stub = "# Personas\n\n<!-- product.personas: absent -->\n";

describe("a gated write", () => {
  it("is refused until answered, and its neighbours never are", async () => {
    const s = stage();
    await passes(s.write("docs/personas.md.bak"));
    await refused(s.write(PERSONAS), /product\.personas/);
    await answer(s, "product.personas", "Night nurses");
    await passes(s.write(PERSONAS));
    await refused(s.write("docs/intent.md"), /product\.intent/);
  });

  it("is opened by the very question that the refusal carries", async () => {
    const s = stage();
    const [asked] = questionsIn(await refused(s.write(PERSONAS), /Next: call AskUserQuestion/));
    await passes(s.attempt("AskUserQuestion", { questions: [asked] }));
    await s.ask(asked.question, asked.options, asked.options[1].label);
    await passes(s.write(PERSONAS));
  });

  it("names every open point in one refusal, with at most four questions", async () => {
    const many = [1, 2, 3, 4, 5, 6].map((n) => ({ id: `p.${n}`, asks: `Number ${n}?`, gate_globs: ["a.md"] }));
    const s = stage({ [POINTS]: { points: many } });
    await answer(s, "p.1", NOW);
    const text = await refused(s.write("a.md"), /p\.2[\s\S]*p\.6[\s\S]*the other 1/);
    expect(text).not.toContain("p.1");
    expect(questionsIn(text)).toHaveLength(4);
  });

  it.each([
    ["dismissed", undefined, {}, /without an answer/],
    ["answered by a hook", NOW, { byHook: true }, /A hook answered/],
    ["put off", "Later [defer]", {}, /put it off[\s\S]*leave this/],
  ])("stays refused when the question was %s", async (_, reply, options, reason) => {
    const s = stage();
    await answer(s, "product.personas", reply, options);
    await refused(s.write(PERSONAS), reason);
  });

  it("takes a hook's answer where the config trusts those", async () => {
    const s = stage({ "askfirst.json": { ask: {}, trustHookAnswers: true } });
    await answer(s, "product.personas", NOW, { byHook: true });
    await passes(s.write(PERSONAS));
  });

  it("follows the live branch through compaction and a rewind", async () => {
    const s = stage();
    const rewind = s.checkpoint();
    await answer(s, "product.personas", NOW);
    await s.compact();
    await passes(s.write(PERSONAS));
    rewind();
    await refused(s.write(PERSONAS), /not been answered/);
  });

  it("refuses a state that the point does not allow", async () => {
    const s = stage();
    await answer(s, "product.intent", SUGGEST);
    await refused(s.write("docs/intent.md"), /does not allow[\s\S]*AskUserQuestion/);
  });

  it("is gated on either side of a symlink", async () => {
    const s = stage({ "db/a.sql": "", "notes.md": "" });
    symlinkSync("db", join(s.root, "link"));
    symlinkSync("../notes.md", join(s.root, PERSONAS));
    await refused(s.write("link/b.sql"), /db\.engine/);
    await refused(s.write(PERSONAS), /product\.personas/);
  });

  it("is judged by the repository that holds it", async () => {
    const [here, there, free] = [
      stage(),
      stage({ [POINTS]: { points: [{ ...points[0], gate_globs: ["x.md"] }] } }),
      stage(),
    ];
    rmSync(join(free.root, "askfirst.json"));
    await refused(here.write(join(there.root, "x.md")), /product\.personas/);
    await passes(here.write(join(there.root, PERSONAS)));
    await passes(here.write(join(free.root, PERSONAS)));
  });

  it("tells a sub-agent to hand the question up, and honours the parent's answer", async () => {
    const s = stage();
    await refused(s.worker().write(PERSONAS), /parent agent/);
    await answer(s, "product.personas", NOW);
    await passes(s.worker().write(PERSONAS));
  });

  it("says that it cannot verify, and not to ask, when the transcript is gone", async () => {
    const s = stage();
    const call = { file_path: join(s.root, PERSONAS), content: "x" };
    const text = await refused(
      s.attempt("Write", call, { session_id: "gone", transcript_path: "/gone.jsonl" }),
      /cannot verify/,
    );
    expect(text).not.toContain("AskUserQuestion");
  });

  it("is reported and let through in warn mode", async () => {
    const reply = await stage({ "askfirst.json": { ask: { mode: "warn" } } }).write(PERSONAS);
    expect(reply).toMatchObject({
      decision: "pass",
      notice: expect.stringMatching(/product\.personas[\s\S]*warn mode/),
    });
    expect(reply.text).not.toContain("Next:");
  });
});

describe("the committed ledger", () => {
  it("settles a repository point, in a state that the point allows", async () => {
    const s = stage({
      [LEDGER]: ledgerWith({
        "product.personas": "provisional",
        "product.intent": "provisional",
        "spec.scope": "human",
      }),
    });
    await passes(s.write(PERSONAS));
    await refused(s.write("docs/intent.md"), /product\.intent/);
    await refused(s.write("specs/a.md"), /spec\.scope/);
  });

  it("settles nothing before it is committed", async () => {
    const s = stage();
    s.put({ [LEDGER]: ledgerWith({ "product.personas": "human" }) });
    await refused(s.write(PERSONAS), /product\.personas/);
    s.commit();
    await passes(s.write(PERSONAS));
  });

  it("gives way to a later choice of the stub", async () => {
    const s = stage({ [LEDGER]: ledgerWith({ "product.personas": "human" }) });
    await answer(s, "product.personas", STUB);
    await refused(s.write(PERSONAS), /chose a stub/);
  });

  it("takes no row from the agent that the person did not give", async () => {
    const s = stage();
    const human = ledgerWith({ "product.personas": "human" });
    await refused(s.write(LEDGER, human), /product\.personas.*"human"/);
    await passes(s.write(LEDGER, ledgerWith({ "db.engine": "inferred" })));
    await answer(s, "product.personas", SUGGEST);
    await refused(s.write(LEDGER, human), /product\.personas/);
    await answer(s, "product.personas", NOW);
    await passes(s.write(LEDGER, human));
  });
});

describe("a stub", () => {
  it("passes unasked where the point allows one", async () => {
    const s = stage();
    await passes(s.write(PERSONAS, stub));
    await refused(s.write("docs/intent.md", "<!-- product.intent: absent -->"), /product\.intent/);
  });

  it("cannot grow past the limit edit by edit", async () => {
    const s = stage();
    s.put({ [PERSONAS]: `${stub}${"word ".repeat(80)}END` });
    await passes(s.edit(PERSONAS, "END", "more"));
    await refused(s.edit(PERSONAS, "END", "word ".repeat(30)), /a stub adds at most 500/);
  });

  it("cannot replace committed text", async () => {
    const s = stage({ [PERSONAS]: "# Personas\n\nNurses.\n" });
    await refused(s.write(PERSONAS, stub), /removes committed text/);
    await passes(s.write(PERSONAS, `${stub}Nurses.\n`));
  });

  it("has a counterpart for inferences, where the point allows those", async () => {
    const s = stage();
    await passes(s.write("db/a.sql", "-- db.engine: inferred\ncreate table a ();\n"));
    await refused(s.write(PERSONAS, "<!-- product.personas: inferred -->"), /product\.personas/);
  });
});

describe("a question", () => {
  const asking = (text, labels, extra = {}) => ({
    questions: [{ header: "Q", question: text, options: labels.map((label) => ({ label, description: "" })) }],
    ...extra,
  });

  it("is refused only when it provably steers", async () => {
    const s = stage();
    await refused(s.attempt("AskUserQuestion", asking("[product.personas] Who?", [STUB, NOW])), /recommend/);
    await refused(
      s.attempt("AskUserQuestion", asking("[product.personas] Who?", [NOW, STUB], { answers: { a: "b" } })),
      /holds answers/,
    );
    await passes(s.attempt("AskUserQuestion", asking("[product.personas] Kto?", ["Teraz", "Puste [absent]"])));
    await passes(s.attempt("AskUserQuestion", asking("Which colour?", ["Red", "Blue (Recommended)"])));
  });

  it("brings a reminder after a bare 'answer now', and only then", async () => {
    const s = stage();
    expect((await answer(s, "product.personas", NOW, { note: "" })).text).toMatch(/Ask for the answer itself/);
    await passes(answer(s, "product.personas", "Nurses"));
  });
});

describe("a broken configuration", () => {
  it("refuses writes with the place and the fix, and puts its own mending to the person", async () => {
    const s = stage({ "askfirst.json": '{\n  "ask": { "ledgr": "a.md" }\n}' });
    await refused(s.write("src/a.ts"), /askfirst\.json:2:.*Did you mean "ledger"/);
    expect((await s.write("askfirst.json", "{}")).decision).toBe("ask");
  });

  it("is noticed at once, though the last good one was cached", async () => {
    const s = stage();
    await passes(s.write("src/a.ts"));
    s.put({ [POINTS]: '{"points": [' });
    await refused(s.write("src/a.ts"), /points\.json:1/);
  });
});
