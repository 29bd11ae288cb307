import { answersIn, meaningOf } from "@askfirst/answers";
import { expect, test } from "vitest";

const option = (label) => ({ label, description: "" });
const asking = (labels, text = "[db] Which?") => ({
  header: "",
  text,
  multiSelect: false,
  options: labels.map(option),
});
const CHOICE = asking([
  "Postgres (Recommended)",
  "No database",
  "Suggest, I will verify later",
  "Answer now",
  "Not now",
]);
const APPROVAL = asking(["Yes [approve]", "Yes to all [approve] [all]", "No", "Later [defer]"]);
const picks = (...labels) => ({ text: labels.join(", "), picked: labels.map(option) });
const types = (text) => ({ text, picked: [], typed: text });

test.each([
  ["Postgres", "human"],
  ["Guess [provisional]", "provisional"],
  ["Guess (provisional)", "provisional"],
  ["Leave a gap [absent]", "absent"],
  ["Leave a gap (Absent)", "absent"],
  ["Später [defer]", "deferred"],
  ["Not now", "deferred"],
  ["Suggest one", "provisional"],
  ["Suggestions box", "human"],
  ["Suggested reading", "human"],
  ["Stubborn retries", "human"],
  ["No database?", "human"],
  ["Answer now (Recommended)", "promised"],
  ["Jetzt antworten [pending]", "promised"],
])("picking %j on a choice is %s", (label, state) => {
  expect(meaningOf("choice", asking([label, "Other"]), picks(label))).toEqual({ state, answer: label });
});

const TYPED = {
  human: [
    ...[
      "postgres",
      "NO DATABASE",
      "SQLite, in WAL mode",
      "NoSQL",
      "no-code",
      "Notion",
      "Node 22",
      "Askama",
      "Waitress",
    ],
    ...["Постгрес", "ポストグレス", "بوستجرس", "Use https://db.example/a?b=1", "n8n", "Postgres, not MySQL"],
  ],
  provisional: ["suggest, i will verify later"],
  deferred: ["not now", "Not now."],
  promised: ["answer now"],
  unclear: [
    ...["Postgres?", "¿Cuál", "どれがいい？", "أيهما؟", "Ποια βάση;", "Ո՞րը", "See https://db.example/a?"],
    ...["no", "No. Leave the database alone", "No.Leave it", "NO!", "not sure", "I don’t know", "wait", "ask Dana"],
    ...[
      "Нет, не надо",
      "いいえ、やめて",
      "不要动数据库",
      "¡No!",
      "«Нет»",
      "「いいえ」",
      "“No”, I said",
      "...no",
      "ＮＯ",
    ],
    ...["...", "  ", "🤷"],
  ],
};

test.each(Object.entries(TYPED).flatMap(([state, texts]) => texts.map((text) => [text, state])))(
  "typing %j on a choice is %s",
  (text, state) => expect(meaningOf("choice", CHOICE, types(text))).toEqual({ state, answer: text }),
);

test.each([
  [picks("Yes [approve]"), "approved"],
  [picks("Yes to all [approve] [all]"), "approved", true],
  [picks("No"), "rejected"],
  [picks("Later [defer]"), "deferred"],
  [picks("Yes [approve]", "No"), "unclear"],
  [picks(), "unclear"],
  [{ ...picks("Yes [approve]"), typed: "but only one" }, "unclear"],
  [types("yes"), "approved"],
  [types("YES!"), "approved"],
  [types("yes to all"), "approved", true],
  ...["no", "Nope.", "нет", "いいえ。", "¡No!"].map((text) => [types(text), "rejected"]),
  ...["yes?", "sure", "yes, but keep one", "No, the other one", "да", "[approve]"].map((text) => [
    types(text),
    "unclear",
  ]),
])("%j on an approval is %s", (reply, state, wholePoint) => {
  expect(meaningOf("approval", APPROVAL, reply)).toEqual({ state, wholePoint, answer: reply.text });
});

test("an approval that offers no yes gets neither a yes nor a no, and its only yes is not for all", () => {
  expect(meaningOf("approval", asking(["Yes", "No"]), picks("Yes")).state).toBe("none");
  const only = "Yes [approve] [all]";
  expect(meaningOf("approval", asking([only, "No"]), picks(only))).toEqual({ state: "approved", answer: only });
});

const promise = { answer: picks("Answer now"), question: { ...CHOICE, text: "[db] Which? [`a.sql`]" } };
const said = (text, source = "typed") => ({ text, source });

test.each([
  ["nothing", [promise], ["promised Answer now"]],
  ["its note", [{ ...promise, answer: { ...promise.answer, note: "SQLite" } }], ["human SQLite"]],
  ["a note that asks", [{ ...promise, answer: { ...promise.answer, note: "Which?" } }], ["unclear Which?"]],
  ["the next message", [promise, said("SQLite"), said("Thanks")], ["human SQLite"]],
  ["a message that asks", [promise, said("Which are there?")], ["unclear Which are there?"]],
  ["an earlier message", [said("SQLite"), promise], ["promised Answer now"]],
  [
    "the next answer",
    [promise, { question: CHOICE, answer: types("SQLite") }, said("Thanks")],
    ["promised Answer now", "human SQLite"],
  ],
])("a promise, with %s", (_, events, expected) => {
  const placed = events.map((event, offset) => ({ ...event, offset, callId: `call${offset}`, index: 0 }));
  const rules = { root: "/repo", points: [{ id: "db", kind: "choice", scope: "subject" }] };
  const words = () => placed.filter(({ source }) => source);
  const answers = answersIn(
    placed.filter(({ question }) => question),
    words,
    rules,
  );
  expect(answers.map(({ state, answer }) => `${state} ${answer}`)).toEqual(expected);
  expect(answers.at(-1)).toMatchObject({ covers: "list", subjects: ["a.sql"] });
});
