import { expect, test } from "vitest";
import { catalogue } from "./presets.js";
import { parsePoints } from "./schema.js";

const parse = (points, options) => parsePoints(JSON.stringify({ points }, null, 2), options);
const problem = (point, options) =>
  parse([point], options).problems?.map(({ line, message, fix }) => [line, message, fix].join(" ").trim())[0];
const own = { id: "a.b", asks: "Which?" };

test("a reference is its starter, with its own keys on top", () => {
  const [plain, strong] = parse([{ use: "git.commit" }, { use: "git.push", id: "no.push", kind: "never" }]).value
    .points;
  expect(plain).toMatchObject(catalogue.find(({ id }) => id === "git.commit"));
  expect(strong).toMatchObject({
    id: "no.push",
    kind: "never",
    gate_actions: ["git.push"],
    asks: "This is never done here.",
  });
});

test.each([
  [{ use: "git.comit" }, /^4 .*no starter "git\.comit"\. Did you mean "git\.commit"/],
  [{ ...own, last: "once" }, /^6 .*Did you mean "lasts"/],
  [{ ...own, knd: "never" }, /Did you mean "kind"/],
  [{ ...own, wen: { "c.d": "x" } }, /Did you mean "when"/],
  [{ ...own, gate_branch: "main" }, /Did you mean "gate_branches"/],
  [{ ...own, lasts: "onc" }, /lasts is "onc"/],
  [{ ...own, lasts: "once" }, /Only an approval is spent/],
  [{ ...own, gate_actions: ["git.comit"] }, /git\.comit.* Did you mean "git\.commit"\?$/],
  [{ ...own, gate_actions: ["deploy"] }, /It has to be "git\.commit" or/],
  [{ uses: "git.push" }, /^4 .*Did you mean "use"/],
  [{ id: "a.b", knd: "never" }, /^5 .*Did you mean "kind"/],
  [{ ...own, examples: { held: [{ text: "x" }] } }, /Give one of "path"/],
])("%j is refused", (point, expected) => expect(problem(point)).toMatch(expected));

test("a slip that gates nothing is refused only when strict", () => {
  expect(problem({ ...own, optoins: ["A"] })).toBeUndefined();
  expect(problem({ ...own, optoins: ["A"] }, { strict: true })).toMatch(/Did you mean "options"/);
});

test.each([
  [{ "a.b": "Postgress" }, /Did you mean "postgres"/i],
  [{ "adr.0012": ["proposed", "acepted"] }, /Did you mean "accepted"/],
  [{ "a.b": ["postgres", "CockroachDB"], "adr.0012": "Accepted" }, /^$/],
])("a slip in the answer of %j", (when, expected) => {
  const points = [
    { ...own, options: ["Postgres", "SQLite"] },
    { use: "git.push", when },
  ];
  expect(parse(points, { strict: true, others: [] }).problems?.[0].message ?? "").toMatch(expected);
});

test("notes under what are now keys still open, and mean nothing", () => {
  const notes = {
    when: "before the first commit",
    use: "for new work",
    examples: ["Postgres"],
    source: { page: 3 },
    lasts: "a long time",
  };
  const [point] = parse([{ ...own, ...notes, owner: "the shop team" }], { strict: true, others: [] }).value.points;
  expect(Object.keys(point).filter((key) => key in notes)).toEqual([]);
});
