import { cluesIn, cluesTo } from "@askfirst/answers";
import { decide } from "@askfirst/gate";
import { digestOfNames, shownName } from "@askfirst/points/rules";
import fc from "fast-check";
import { expect, it } from "vitest";

const point = { id: "db", kind: "choice", scope: "subject", allowed_provenance: ["human"] };
const FILES = ["db/a.sql", "db/b.sql", "app/[id]/page.tsx", "docs/cafe\u0301 menu.md", "設計/図", "Makefile", "go.mod"];
const DEPENDENCIES = ["zod", "Py_Yaml", "@scope/pkg", "example.com/mod", "example.com/mod/sub"];
const subjects = [
  ...FILES.map((file) => ({ kind: "file", name: shownName(file), file })),
  ...DEPENDENCIES.map((name) => ({ kind: "dependency", name, file: "go.mod" })),
  { kind: "line", name: "db/a.sql: + drop table a", file: "db/a.sql", text: "drop table a" },
  { kind: "command", name: "make db", argv: ["make", "db"], operands: [] },
];
const SPELLINGS = ["db", "db/", "./db/**", "db\\a.sql", "app/[id]", "docs/café menu.md", "py-yaml", "zod@4", "設計/"];
const names = fc.array(fc.constantFrom(...SPELLINGS, ...subjects.map(({ name }) => name)), { maxLength: 2 });
const question = fc
  .tuple(names, fc.constantFrom("", "`", '"'))
  .map(([named, quote]) => `[db] Change ${named.map((name) => quote + name + quote).join(" and ")}?`);
const answers = fc.record({
  point: fc.constant("db"),
  record: fc.constant("file"),
  question,
  subjects: names,
  covers: fc.constantFrom("list", "question", "names", "point"),
  state: fc.constantFrom("human", "approved"),
  current: fc.boolean(),
  set: fc.constantFrom(undefined, undefined, { count: 1, folder: "db/b.sql", digest: digestOfNames(["db/b.sql"]) }),
});

const holdsClue = (answer, subject) => cluesTo(point, [subject])?.some((one) => cluesIn(answer).includes(one)) ?? true;

it("keeps every answer that covers a subject", { tags: "slow" }, () => {
  let covered = 0;
  const keeps = (answer) => {
    const outcomes = subjects.flatMap((one) => decide({ point, subjects: [one] }, [answer]).outcomes);
    const own = outcomes.filter((outcome) => outcome.answer);
    covered += own.length;
    return own.every(({ subject }) => holdsClue(answer, subject));
  };
  fc.assert(fc.property(answers, keeps), { seed: 1, numRuns: 3000 });
  expect(covered).toBeGreaterThan(1000);
});

it.each(["list", "question", "names"])("leaves out a %s answer about a sibling", (covers) => {
  const answer = { covers, subjects: ["db/a.sql"], question: "[db] Change db/a.sql?" };
  expect([holdsClue(answer, subjects[0]), holdsClue(answer, subjects[1])]).toEqual([true, false]);
});
