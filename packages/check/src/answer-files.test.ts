import { answerFilesIn } from "@askfirst/answers";
import { checkRepository } from "@askfirst/check";
import { expect, test } from "vitest";
import { revokeIn, settle, twoChoices } from "../../guards/test/two-choices.js";

const findings = async (s) => (await checkRepository(s.root)).findings.filter(({ rule }) => rule === "answer");
const SPEC = "[spec] Which? [`specs/a.md`]";

/** Two branches each get an answer, and are merged. */
async function merged(question, other = "SQLite", otherQuestion = question) {
  const s = twoChoices();
  s.git("switch", "--quiet", "-c", "other");
  await settle(s, "Postgres", question);
  s.git("switch", "--quiet", "main");
  await settle(s, other, otherQuestion);
  s.git("merge", "--no-edit", "--strategy-option=ours", "other");
  return s;
}

const revoking = (words) => (s) =>
  revokeIn(s.root, answerFilesIn(s.root).answers.find(({ answer }) => answer === words).id);

test.each(
  [undefined, SPEC].flatMap((question) => [
    ["the older is revoked", question, revoking("Postgres"), "SQLite"],
    ["the newer is revoked", question, revoking("SQLite"), "Postgres"],
    ["a newer one is given", question, (s) => settle(s, "MySQL", question), "MySQL"],
  ]),
)("two answers contradict each other after a merge, until %s (%s)", async (_, question, end, standing) => {
  const s = await merged(question);
  expect(await findings(s)).toMatchObject([
    { severity: "error", message: expect.stringMatching(/"Postgres".*"SQLite"/) },
  ]);
  await end(s);
  s.commit();
  expect(await findings(s)).toEqual([]);
  const { decision, text } = await s.next().write(question ? "specs/a.md" : "db/a.sql");
  expect([decision, text]).toEqual(["pass", expect.stringContaining(`answered "${standing}"`)]);
});

test.each([
  ["the same answer", [undefined, "Postgres"]],
  ["answers about two subjects", [SPEC, "SQLite", "[spec] Which? [`specs/b.md`]"]],
])("%s on two branches is no finding", async (_, given) => {
  const s = await merged(...given);
  expect([answerFilesIn(s.root).answers.length, await findings(s)]).toEqual([2, []]);
});

test("each damaged file is named, and hides no contradiction", async () => {
  const s = await merged();
  const damaged = { ".askfirst/answers/db.engine.0.json": "{", ".askfirst/answers/gone.1.json": { version: 2 } };
  s.put({ ...damaged, ".askfirst/answers/README.md": "Notes" });
  const files = (await findings(s)).map(({ file, message }) =>
    /opens nothing/.test(message) ? file : "contradiction",
  );
  expect(files.sort()).toEqual([...Object.keys(damaged), "contradiction"]);
});
