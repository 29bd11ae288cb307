import { answerFileText, answersIn, readAnswerFile } from "@askfirst/answers";
import { changeRequests, commandRequests, decide, questionAbout } from "@askfirst/gate";
import { compilePoint, listText, pointsSchema } from "@askfirst/points";
import { describe, expect, test } from "vitest";

const pointOf = (keys) =>
  compilePoint(
    pointsSchema.parse({ points: [{ id: "p", asks: "May I?", scope: "subject", gate_globs: ["**"], ...keys }] })
      .points[0],
  );
const approval = pointOf({ kind: "approval" });
const choice = pointOf({});
const checkout = { root: "/repo", committed: () => undefined, committedWith: () => [] };

const YES = "Yes [approve]";
const ALL = "Yes to all [approve] [all]";
const options = [YES, ALL, "No", "Not now", "Postgres", "Stub", "Suggest"].map((label) => ({ label, description: "" }));
const list = (...names) => listText({ names });

/** The answers of a conversation. Each exchange is a question and its reply; `null` dismisses it. */
function heard(point, ...exchanges) {
  const made = exchanges.map(([text, reply = point.kind === "approval" ? YES : "Postgres"], offset) => {
    const picked = options.filter(({ label }) => label === reply);
    return {
      ...{ callId: `call${offset}`, index: 0, offset, at: new Date(offset).toISOString() },
      question: { header: "", text: `[p] ${text}`, options, multiSelect: false },
      answer: reply === null ? undefined : { text: reply, picked, typed: picked.length ? undefined : reply },
    };
  });
  return answersIn(made, () => [], { root: "/repo", points: [point] });
}

const committed = (answer) => readAnswerFile(`.askfirst/answers/${answer.id}.json`, answerFileText(answer));

async function writing(point, texts) {
  const changes = Object.entries(texts).map(([file, text]) => ({
    file,
    action: "write",
    before: () => undefined,
    after: () => text,
  }));
  return (await changeRequests(changes, [point], checkout))[0];
}
const files = (point, ...names) => writing(point, Object.fromEntries(names.map((name) => [name, "text"])));

async function running(point, call, cwd = "/repo") {
  return (
    await commandRequests({ commands: [{ argv: call.split(" "), exact: true, cwd }], call }, [point], checkout)
  )[0];
}

const outcomeOf = (request, answers) =>
  decide(request, answers)
    .outcomes.map(({ status, why }) => why ?? status)
    .join(" ");
const readyMade = (request) => questionAbout(decide(request, [])).text;

/** The names that pass. The answer's file, which is what `check` reads, has to let the same ones through. */
async function passing(point, question, names, requestOf) {
  const live = heard(point, [question]);
  const recorded = live.map((answer) => ({ ...committed(answer), current: true }));
  const requests = await Promise.all(names.map((name) => requestOf(point, name)));
  const under = (answers) => names.filter((_, at) => decide(requests[at], answers).passes);
  expect(under(recorded)).toEqual(under(live));
  return under(live);
}

describe("files", () => {
  const [ID, I, A, JA, SPACED] = ["app/[id]/a.ts", "app/i/a.ts", "app/a.ts", "app/語.ts", "app/a b.ts"];
  const names = [ID, I, A, JA, SPACED, "app/a.tsx", "app/日本語.ts", "apple/a.ts", "lib/app/a.ts", "a.ts", "App/a.ts"];
  const underApp = names.filter((name) => name.startsWith("app/"));

  test.each([
    [list(ID), [ID]],
    [`All of \`app/\`, like app/a.ts? ${list(JA, SPACED)}`, [JA, SPACED]],
    [list("app/"), []],
    [list("app/**"), []],
    ["Delete app/[id]/a.ts?", [ID]],
    ["Delete /repo/app/a.ts, and (./app/i/a.ts).", [I, A]],
    ["Delete `app/a b.ts`?", [SPACED]],
    ["`app/語.ts`を削除しますか？", [JA]],
    ["これはapp/a.tsを削除します", [A]],
    ["Delete app/a.ts.bak?", []],
    ["Delete all in app/?", underApp],
    ["Delete `app/**`?", underApp],
    ["Delete app/[id]/?", [ID]],
    ["Clean up the app?", []],
    ["Clean up `app`?", []],
    ["Delete app/a.ts from app/?", [A]],
    ["Delete app/ and lib/?", []],
    ["Delete app/*.snap?", []],
  ])("%s covers %j", async (question, expected) => {
    expect(await passing(approval, question, names, files)).toEqual(expected);
  });

  test.each(["app/`a`, `b`].ts", "app/a\nb.ts", "app/a  b.ts", " a", "app/e\u0301.ts", `${"a/".repeat(250)}b`])(
    "the ready-made question about %j covers it, and no sibling",
    async (name) => {
      const question = readyMade(await files(approval, name));
      expect(
        await passing(approval, question, [name, `${name}x`, name.replace(/\s+/, " ").concat(" ")], files),
      ).toEqual([name]);
    },
  );

  test("a name that looks like a secret is covered on its branch, and its scrubbed form settles no later one", async () => {
    const name = "app/token=abc123def456.ts";
    expect(await passing(approval, list(name), [name, A], files)).toEqual([name]);
    expect(decide(await files(choice, `${name}x`), heard(choice, [list(name)]).map(committed)).passes).toBe(false);
  });

  test.each(["repository", "work"])("on a %s point, only a list narrows an answer", async (scope) => {
    const point = pointOf({ kind: "approval", scope });
    expect(await passing(point, "Delete app/a.ts?", names, files)).toEqual(names);
    expect(await passing(point, list(A), names, files)).toEqual([A]);
  });

  test("a set covers the very files that it counted", async () => {
    const many = Array.from({ length: 30 }, (_, n) => `tests/${n}.ts`);
    const question = readyMade(await files(approval, ...many));
    expect(question).toMatch(/\[30 × `tests\/` #\w{12}\]/);
    const sets = [many.toReversed(), [...many, "tests/x.ts"], many.with(9, "tests/x.ts"), ["tests/x.ts"]];
    const requestOf = (point, set) => files(point, ...set);
    expect(await passing(approval, question, sets, requestOf)).toEqual([sets[0]]);
    expect(await passing(approval, question.replace("30 ×", "3 ×"), sets, requestOf)).toEqual([]);
  });
});

describe("commands", () => {
  const point = pointOf({ kind: "approval", gate_globs: undefined, gate_commands: ["kubectl delete *", "git push *"] });
  const [POD, PUSH] = ["kubectl delete pod web-1", "git push origin feat"];
  const others = [
    `${POD}0`,
    `${POD} web-2`,
    `${POD} --force`,
    "kubectl delete pod",
    `${PUSH} --force`,
    "git push -f origin feat",
    "git push origin main",
  ];

  test.each(
    [POD, PUSH].flatMap((call) =>
      [list(call), `Run \`${call}\`?`, `May I run ${call}?`, `Run "${call}" now?`].map((text) => [text, call]),
    ),
  )("%s covers no other command", async (question, call) =>
    expect(await passing(point, question, [POD, PUSH, ...others], running)).toEqual([call]),
  );

  test.each([
    [`May I run ${POD} --dry-run?`, []],
    [`May I run ${PUSH}:backup?`, []],
    ["Delete the pod web-1?", [POD]],
  ])("%s covers %j", async (question, expected) => {
    expect(await passing(point, question, [POD, `${POD} --force`, PUSH], running)).toEqual(expected);
  });

  test("the same words in another folder are another command", async () => {
    const inFolder = (_, cwd) => running(point, PUSH, cwd);
    expect(await passing(point, list(PUSH), ["/repo", "/repo/vendor"], inFolder)).toEqual(["/repo"]);
  });
});

describe("statements", () => {
  const point = pointOf({ kind: "approval", gate_content: { adds: "DROP TABLE" } });
  const TMP = "DROP TABLE tmp;";
  const texts = [
    TMP,
    "  DROP TABLE   tmp;",
    "DROP TABLE tmp2;",
    "DROP TABLE payments;",
    `${TMP}\nDROP TABLE payments;`,
    "DROP TABLE tmp CASCADE;",
  ];
  const inFile = (_, text) => writing(point, { "db/1.sql": text });

  test("a yes covers the statement in any layout, and in that file only", async () => {
    const question = readyMade(await inFile(point, TMP));
    expect(await passing(point, question, texts, inFile)).toEqual(texts.slice(0, 2));
    expect(decide(await writing(point, { "db/2.sql": TMP }), heard(point, [question])).passes).toBe(false);
  });

  test.each(["Add `DROP TABLE tmp` to db/1.sql?", "In db/1.sql, may I DROP TABLE tmp?"])(
    "%s covers no other",
    async (question) => {
      expect(await passing(point, question, texts, inFile)).toEqual(texts.slice(0, 2));
    },
  );
});

describe("dependencies", () => {
  const point = pointOf({ gate_commands: ["npm install *"], gate_content: { of: "dependencies", adds: "." } });
  const names = ["ky", "ky-universal", "@acme/ky", "moment"];
  const inManifest = (_, name) => writing(point, { "package.json": JSON.stringify({ dependencies: { [name]: "1" } }) });
  const installing = (_, name) => running(point, `npm install ${name}@2`);

  test.each([
    [`Instead of moment, in package.json? ${list("ky")}`, ["ky"]],
    ["Add `ky` instead of moment?", ["ky"]],
    ["Add ky@2.1?", ["ky"]],
    ["Add @acme/ky?", ["@acme/ky"]],
    ["Add ky-universal and moment?", ["ky-universal", "moment"]],
    ["Add a library?", []],
  ])("%s covers %j, in the manifest and in a command", async (question, expected) => {
    expect(await passing(point, question, names, inManifest)).toEqual(expected);
    expect(await passing(point, question, names, installing)).toEqual(expected);
  });
});

describe("the latest reply", () => {
  const [A, B, FOLDER] = [list("t/a.ts"), list("t/b.ts"), "Delete t/?"];

  test.each([
    ["nothing", [], "unasked unasked"],
    ["a dismissal", [[A, null]], "no-reply unasked"],
    ["yes, then a dismissal", [[A], [A, null]], "answered elsewhere"],
    ["yes, then no", [[A], [A, "No"]], "rejected elsewhere"],
    ["yes, then a question", [[A], [A, "Why?"]], "unclear elsewhere"],
    ["yes, then not now", [[FOLDER], [A, "Not now"]], "deferred answered"],
    ["no, then yes", [[A, "No"], [A]], "answered elsewhere"],
    ["no, then yes to its name alone", [[A, "No"], ["Delete t/a.ts after all?"]], "answered elsewhere"],
    ["no, then yes to its folder", [[A, "No"], [FOLDER]], "rejected answered"],
    ["no, then yes to it among others", [[A, "No"], ["Delete t/b.ts and keep t/a.ts?"]], "rejected answered"],
    ["no, a question, then yes to its folder", [[A, "No"], [A, "Why?"], [FOLDER]], "unclear answered"],
    [
      "no, not now, then yes to all",
      [
        [A, "No"],
        [A, "Not now"],
        [B, ALL],
      ],
      "deferred answered",
    ],
    ["no, yes, then no to its folder", [[A, "No"], [A], [FOLDER, "No"]], "rejected rejected"],
    ["yes to all", [[B, ALL]], "answered answered"],
    [
      "no, then yes to all",
      [
        [A, "No"],
        [B, ALL],
      ],
      "rejected answered",
    ],
    [
      "no, then yes to all that lists it",
      [
        [A, "No"],
        [A, ALL],
      ],
      "answered answered",
    ],
    [
      "yes to all, then no",
      [
        [B, ALL],
        [A, "No"],
      ],
      "rejected answered",
    ],
  ])("%s", async (_, exchanges, expected) => {
    expect(outcomeOf(await files(approval, "t/a.ts", "t/b.ts"), heard(approval, ...exchanges))).toBe(expected);
  });

  test.each([
    ["a choice", {}, [], "answered"],
    ["a choice, then not now", {}, [[A, "Not now"]], "deferred"],
    ["a choice, then a stub", {}, [[A, "Stub"]], "stub-only"],
    ["a choice, then what the point forbids", { allowed_provenance: ["human"] }, [[A, "Suggest"]], "not-accepted"],
    ["a choice, then a dismissal", {}, [[A, null]], "answered"],
    ["a choice about other work", { scope: "work" }, [], "unasked"],
    ["an approval", { kind: "approval" }, [], "unasked"],
  ])("after a commit: %s", async (_, keys, exchanges, expected) => {
    const point = pointOf(keys);
    const answers = [...heard(point, [A]).map(committed), ...heard(point, ...exchanges)];
    expect(outcomeOf(await files(point, "t/a.ts"), answers)).toBe(expected);
  });

  test("an answer to another point opens nothing", async () => {
    expect(outcomeOf(await files(choice, "t/a.ts"), [{ ...heard(choice, [A])[0], point: "q" }])).toBe("unasked");
  });
});

test.each([
  [["specs/a.md"], ["specs/a.md"]],
  [["specs"], ["specs/a.md", "specs/b.md"]],
  [
    ["specs/b.md", "specs-old"],
    ["specs/b.md", "specs-old/a.md"],
  ],
  [[], []],
])(
  "a file of format 1 covers its subjects %j and all under them, whatever its question says",
  async (subjects, expected) => {
    const stored = {
      version: 1,
      point: "p",
      question: "[p] specs/a.md?",
      state: "human",
      when: "2026-01-05",
      subjects,
    };
    const answers = [readAnswerFile(".askfirst/answers/p.1.json", JSON.stringify(stored))];
    const { outcomes } = decide(await files(choice, "specs/a.md", "specs/b.md", "specs-old/a.md"), answers);
    expect(outcomes.filter(({ status }) => status === "answered").map(({ subject }) => subject.file)).toEqual(expected);
  },
);
