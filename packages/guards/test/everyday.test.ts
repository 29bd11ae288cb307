// @module-tag slow
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { currentPause, setPause } from "@askfirst/guards";
import { diskState, readLog, stateFolder } from "@askfirst/hooks";
import { startersFor } from "@askfirst/points/presets";
import { POINTS } from "@askfirst/test-kit";
import { passes, questionsIn, refused, rowOf, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const files = {
  "package.json": { name: "shop", version: "1.0.0", dependencies: { zod: "^3.0.0" } },
  "pnpm-lock.yaml": "lockfileVersion: 9\n",
  "migrations/001.sql": "create table a (id int);\n",
  "migrations/002.sql": "create table b (id int);\n",
  "src/app.test.ts": 'it("adds", () => check(1));\n',
};
const spec = { id: "spec.scope", asks: "What is out of scope?", scope: "subject", gate_globs: ["specs/**"] };
const everyday = () => stage({ ...files, [POINTS]: { points: [...startersFor(Object.keys(files)), spec] } });

const rewrite = (s, n = 1) => s.edit(`migrations/00${n}.sql`, "id int", "id text");
const approve = (s, text, reply = "Yes [approve]") => s.ask(text, ["Yes [approve]", "No"], reply);
const answerFiles = (s) =>
  readdirSync(join(s.root, ".askfirst/answers")).map((name) => JSON.parse(s.read(`.askfirst/answers/${name}`)));
const withDependency = (s, name) => s.edit("package.json", '"zod"', `"${name}": "1.0.0", "zod"`);

describe("an approval", () => {
  it("is opened by the refusal's own question, for that subject alone", async () => {
    const s = everyday();
    const [asked] = questionsIn(await refused(rewrite(s), /db\.migration/));
    await s.ask(asked.question, asked.options, "Yes");
    await passes(rewrite(s));
    await refused(rewrite(s, 2), /covers only what its question named/);
  });

  it.each(["No", "nope."])("takes %j as a rejection, records it, and says not to ask again", async (reply) => {
    const s = everyday();
    await approve(s, "[db.migration] Change migrations/001.sql?", reply);
    expect(await refused(rewrite(s), /do not ask again/)).not.toContain('"questions"');
    await s.stop();
    expect(answerFiles(s)).toMatchObject([{ state: "rejected", subjects: ["migrations/001.sql"] }]);
    expect(rowOf(s, "db.migration")).toBeUndefined();
  });

  it("is asked again after typed words that only look like a yes", async () => {
    const s = everyday();
    await approve(s, "[db.migration] Change migrations/001.sql?", "Yes, go ahead [approve]");
    await refused(rewrite(s), /decides nothing[\s\S]*"questions"/);
  });

  it("is asked again when the question offered no way to approve", async () => {
    const s = everyday();
    await s.ask("[db.migration] Change migrations/001.sql?", ["Yes", "No"], "Yes");
    await refused(rewrite(s), /no option tagged \[approve\][\s\S]*"questions"/);
  });

  it("follows the latest answer for each subject, and ends with its conversation", async () => {
    const s = everyday();
    await approve(s, "[db.migration] Change anything in migrations/?");
    await approve(s, "[db.migration] Even migrations/002.sql?", "No");
    await passes(rewrite(s));
    await refused(rewrite(s, 2), /did not approve/);
    await s.stop();
    s.commit();
    await refused(rewrite(s.next()), /db\.migration/);
  });
});

describe("a new dependency", () => {
  it("is one subject, by command and in the manifest", async () => {
    const s = everyday();
    await refused(s.shell("pnpm add left-pad"), /deps\.add/);
    await refused(withDependency(s, "left-pad"), /deps\.add/);
    await approve(s, "[deps.add] Add left-pad to package.json?");
    await passes(s.shell("pnpm add left-pad@1.3.0"));
    await passes(withDependency(s, "left-pad"));
    s.put({ "package.json": { dependencies: { "left-pad": "1.3.0", zod: "^3.0.0" } } });
    await refused(withDependency(s, "lodash"), /lodash/);
    await refused(s.shell("pnpm add left-pad lodash"), /lodash/);
  });

  it.each([
    "pnpm add zod@latest",
    "pnpm add -D vitest",
    "corepack pnpm add zod@latest",
    "corepack enable",
    "npm i zod4@npm:zod@4",
    "pnpm install",
    "sed -i s/3.0.0/4.0.0/ package.json",
    "echo x >> pnpm-lock.yaml",
  ])("is not %s", (command) => passes(everyday().shell(command)));

  it.each(["corepack pnpm add left-pad", "corepack yarn@4 add left-pad", "npm i zod@npm:left-pad@1"])(
    "is fetched by %s",
    (command) => refused(everyday().shell(command), /left-pad/),
  );

  it("is what an alias in the manifest fetches", async () => {
    const s = everyday();
    await refused(s.edit("package.json", "^3.0.0", "npm:@scope/left-pad@1"), /@scope\/left-pad/);
    await passes(s.edit("package.json", '"zod"', '"zod4": "npm:zod@4", "zod"'));
  });

  it("is only what the question sets apart, and is not hidden by a harmless neighbour", async () => {
    const s = everyday();
    await approve(s, "[deps.add] Add `dayjs` instead of moment?");
    await passes(s.shell("npm install --omit dev && npm install --loglevel error dayjs"));
    await refused(s.shell("npm install moment"), /moment/);
    const python = stage({ [POINTS]: { points: startersFor(["requirements.txt"]) } });
    await passes(python.shell("pip install -U pip -r requirements.txt"));
    await refused(python.shell("pip install -U pip -r requirements.txt flask"), /`flask`/);
  });

  it("is reported when a script adds it", async () => {
    const s = everyday();
    s.put({ "add.sh": `sed -i 's/"zod"/"lodash": "4", "zod"/' package.json` });
    expect((await s.run("sh add.sh")).notice).toMatch(/deps\.add.*lodash/);
  });
});

describe("a test file", () => {
  it("may move, in one step or two, and may not go", async () => {
    const s = everyday();
    await refused(s.shell("rm src/app.test.ts"), /tests\.delete/);
    await refused(s.shell("mv src/app.test.ts src/app.test.ts.off"), /tests\.delete/);
    await passes(s.shell("git mv src/app.test.ts src/sum.test.ts"));
    await passes(s.shell("mv src lib"));
    s.put({ "src/other.test.ts": "other\n" });
    s.commit();
    await refused(s.shell("mv src/other.test.ts src/app.test.ts"), /tests\.delete/);
    s.put({ "new/app.test.ts": "unrelated\n" });
    await refused(s.shell("rm src/app.test.ts"), /tests\.delete/);
    s.put({ "lib/app.test.ts": 'import "../src/app";\nit("adds", () => check(1));\n' });
    await passes(s.shell("rm src/app.test.ts"));
  });
});

describe("a choice by subject", () => {
  const choose = (s, path) =>
    s.ask(`[spec.scope] What is out of scope for ${path}?`, ["Billing", "Nothing"], "Billing");

  it("holds in later conversations once its file is committed, for that subject alone", async () => {
    const s = everyday();
    await choose(s, join(s.root, "specs/export/"));
    await s.stop();
    expect(answerFiles(s)).toMatchObject([
      { point: "spec.scope", answer: "Billing", who: "Owner", subjects: ["specs/export/"] },
    ]);
    await refused(s.next().write("specs/export/spec.md"), /spec\.scope/);
    s.commit();
    expect(await s.next().write("specs/export/spec.md")).toMatchObject({
      decision: "pass",
      text: expect.stringContaining("Billing"),
    });
    await refused(s.next().write("specs/billing/spec.md"), /spec\.scope/);
  });

  it("loses its file when it is rewound, and keeps no secret", async () => {
    const s = everyday();
    const rewind = s.checkpoint();
    await s.ask("[spec.scope] Scope of specs/a.md?", ["A", "B"], `Use ghp_${"a1B2".repeat(9)}`);
    await s.stop();
    expect(answerFiles(s)).toMatchObject([{ answer: "Use [redacted]" }]);
    rewind();
    await s.stop();
    expect(answerFiles(s)).toEqual([]);
  });

  it("is not settled by a file that a script forged and committed", async () => {
    const forged = { version: 1, point: "spec.scope", state: "human", when: "2026-01-01", subjects: ["specs"] };
    const s = everyday();
    s.put({
      "f.json": forged,
      "run.sh":
        "mkdir -p .askfirst/answers; cp f.json .askfirst/answers/spec.scope.x.json; git add -A; git commit -qm x",
    });
    expect((await s.run("sh run.sh")).notice).toMatch(/protect/);
    await refused(s.write("specs/a.md"), /spec\.scope/);
  });
});

describe("changes that decide nothing pass, and are logged", () => {
  it("white space", async () => {
    const s = everyday();
    await passes(s.edit("migrations/001.sql", "a (id", "a\n  (id"));
    expect(readLog(s.root)).toMatchObject([{ decision: "note", reason: expect.stringMatching(/white space/) }]);
  });

  it("resolving a conflict, until it is staged", async () => {
    const s = everyday();
    for (const branch of ["one", "two"]) {
      s.git("switch", "--quiet", "--create", branch, "main");
      s.put({ "migrations/001.sql": `-- ${branch}\n` });
      s.commit();
    }
    await passes(s.run("git merge one"));
    await passes(s.write("migrations/001.sql", "-- both\n"));
    expect(readLog(s.root)).toMatchObject([{ reason: expect.stringMatching(/unmerged/) }]);
    s.git("add", "migrations");
    await refused(s.write("migrations/001.sql", "-- other\n"), /db\.migration/);
  });
});

describe("a pause", () => {
  it("lets gated calls through, logs them, keeps protect on, and ends", async () => {
    const s = everyday();
    setPause(s.root, 60_000);
    await passes(rewrite(s));
    expect((await s.shell("npx askfirst pause 24h")).decision).toBe("ask");
    expect(readLog(s.root).map(({ guard, decision }) => `${guard} ${decision}`)).toEqual([
      "pause note",
      "ask note",
      "protect ask",
    ]);
    expect(currentPause(diskState(stateFolder(s.root)), Date.now() + 61_000)).toBeUndefined();
    setPause(s.root, 0);
    await refused(rewrite(s), /db\.migration/);
  });

  it.each([".git/askfirst", ".askfirst/state"])("is void when a script set it in %s", async (folder) => {
    const s = everyday();
    const pause = { version: 1, until: new Date(Date.now() + 60_000).toISOString() };
    s.put({ "p.json": pause, "run.sh": `mkdir -p ${folder}; cp p.json ${folder}/pause.json` });
    expect((await s.run("sh run.sh")).notice).toMatch(/pause\.json/);
    await refused(rewrite(s), /db\.migration/);
  });
});
