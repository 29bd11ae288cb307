// @module-tag slow
import { answerFromPullRequest, checkBranch, summaryMarkdown } from "@askfirst/check";
import { loadPolicy } from "@askfirst/core";
import { openPullRequest } from "@askfirst/github";
import { POINTS, scratchRepository } from "@askfirst/test-kit";
import { FORBIDDEN, rateLimited, TOKEN } from "@askfirst/test-kit/github";
import { pullRequestIn } from "@askfirst/test-kit/pull-request";
import { expect, test } from "vitest";

const APPROVE = "/askfirst approve deps.add left-pad";
const manifest = (...names) => ({
  "package.json": { dependencies: Object.fromEntries(names.map((name) => [name, "1"])) },
});
const lines = (first, last) => `${first}\n${"select 1;\n".repeat(9)}${last}\n`;

async function opened({ owners: given = ["@Owner"], author, files } = {}) {
  const owners = given || undefined;
  const points = [
    { use: "deps.add", owners },
    { id: "db", asks: "May I?", kind: "approval", scope: "subject", gate_globs: ["db/**"], owners },
    { id: "users", asks: "Who is it for?", gate_globs: ["docs/users.md"], owners },
  ];
  const start = { "askfirst.json": { ask: {} }, [POINTS]: { points }, "db/a.sql": lines("a;", "z;"), ...manifest() };
  const pull = await pullRequestIn(scratchRepository({ ...start, ...files }), { author });
  const read = (env) =>
    openPullRequest({ root: pull.root, env: { ...pull.github.env, ...env } }).then((it) => it.read());
  async function check(env) {
    const { changes, findings } = await checkBranch(pull.root, "main", { enforce: true, pullRequest: () => read(env) });
    const states = changes.changes.map(({ subject, status }) => `${subject} ${status}`);
    const errors = findings.filter(({ severity }) => severity === "error");
    return { ...changes, findings: errors, states, markdown: summaryMarkdown(changes, findings) };
  }
  return { ...pull, read, check, states: async () => (await check()).states };
}

async function withDependency(options) {
  const pull = await opened(options);
  pull.push(manifest("left-pad"));
  return pull;
}

test("the summary's comment, by an owner, answers what was open and nothing that comes later", async () => {
  const { github, check, push, states } = await withDependency();
  const before = await check();
  expect(before.findings).toMatchObject([{ file: "package.json", line: 3, severity: "error" }]);
  expect(before.steps).toEqual([{ point: "deps.add", owners: ["@Owner"], comment: APPROVE }]);
  github.comment("owner", APPROVE);
  const after = await check();
  expect([after.states, after.findings]).toEqual([["left-pad answered"], []]);
  expect(after.markdown).toMatch(/@owner.*\[verified by GitHub\]\(https:.*issuecomment-1\)/);
  push(manifest("left-pad", "is-odd"));
  expect((await states()).sort()).toEqual(["is-odd unanswered", "left-pad answered"]);
});

test("replies that do not count change nothing, and each is told why", async () => {
  const { github, check } = await withDependency();
  for (const login of ["stranger", "teammate", "owner[bot]", null]) github.comment(login, APPROVE);
  github.touch(github.comment("owner", "Hello"), APPROVE);
  for (const words of ["approve dep.add", "approve db dc/a.sql", "aprove"])
    github.comment("owner", `/askfirst ${words}`);
  const { states, ignored } = await check();
  expect(states).toEqual(["left-pad unanswered"]);
  const reasons = [/write access/, /bot/, /deleted/, /edited/, /Write "/, /from @Owner/, /mean "deps.add"/, /holds no/];
  expect(ignored.map(({ why }) => why)).toEqual(reasons.map((why) => expect.stringMatching(why)));
});

test("a comment whose time moved without an edit counts, and the latest reply wins", async () => {
  const { github, states } = await withDependency();
  github.touch(github.comment("OWNER", APPROVE));
  expect(await states()).toEqual(["left-pad answered"]);
  github.comment("owner", "/askfirst reject deps.add");
  expect(await states()).toEqual(["left-pad rejected"]);
});

test.each([
  [["@owner"], "answered", /the author, as the only owner/],
  [["@owner", "@teammate"], "unanswered", /cannot answer for their own pull request/],
])("with the owners %j, the author's own approval leaves it %s", async (owners, status, said) => {
  const { github, check } = await withDependency({ owners, author: "owner" });
  github.comment("owner", APPROVE);
  expect(await check()).toMatchObject({ states: [`left-pad ${status}`], markdown: expect.stringMatching(said) });
});

test.each([
  ["a comment", (github) => github.comment("owner", "/askfirst approve db")],
  ["a review", (github) => github.review("owner", "APPROVED")],
  ["the summary's comment", (github, { steps }) => github.comment("owner", steps[0].comment)],
])("%s lasts through a rebase, and not through a push that alters the change", async (_, reply) => {
  const { github, check, states, push, git, put, commit } = await opened();
  push({ "db/a.sql": lines("b;", "z;") });
  reply(github, await check());
  git("switch", "main");
  put("db/a.sql", lines("a;", "y;"));
  commit();
  git("rebase", "main", "feature");
  push({ "README.md": "Other work" });
  expect(await states()).toEqual(["db/a.sql answered"]);
  push({ "db/a.sql": lines("drop table a;", "y;") });
  // GitHub may bind a review to the new commit.
  for (const review of github.reviews) review.commit_id = git("rev-parse", "HEAD");
  expect(await check()).toMatchObject({
    states: ["db/a.sql unanswered"],
    ignored: [{ why: expect.stringMatching(/not what it was/) }],
  });
});

test.each([
  [["APPROVED", "COMMENTED"], "answered"],
  [["APPROVED", "CHANGES_REQUESTED"], "unanswered"],
  [["APPROVED", "DISMISSED"], "unanswered"],
])("an owner's reviews %j, on a later page, leave it %s", async (reviews, status) => {
  const { github, states } = await withDependency();
  for (let count = 0; count < 230; count++) {
    github.review("teammate", count % 2 ? "APPROVED" : "COMMENTED");
    github.comment("stranger", "Any news?");
  }
  for (const state of reviews) github.review("owner", state);
  expect(await states()).toEqual([`left-pad ${status}`]);
  expect(github.requests.filter((request) => /comments|reviews/.test(request))).toHaveLength(6);
});

test("GitHub is asked as often for 200 files as for one, and not at all where nothing is gated", async () => {
  const { github, push, states } = await opened();
  push({ "README.md": "Words" });
  expect([await states(), github.requests]).toEqual([[], []]);
  const requests = [];
  for (const length of [1, 200]) {
    push(Object.fromEntries(Array.from({ length }, (_, at) => [`db/${at}.sql`, "x;"])));
    github.comment("owner", "/askfirst approve db");
    expect((await states()).filter((state) => state.endsWith(" answered"))).toHaveLength(length);
    requests.push(github.requests.splice(0));
  }
  expect(requests[1]).toEqual(requests[0]);
});

test("CODEOWNERS comes from the base, and a team's member answers for it", async () => {
  const files = { ".github/CODEOWNERS": "* @owner\n/db/ @acme/data\n" };
  const { github, push, check, states } = await opened({ owners: "codeowners", files });
  push({ ...manifest("left-pad"), "db/b.sql": "b;", ".github/CODEOWNERS": "* @teammate\n" });
  github.review("teammate", "APPROVED");
  const unread = await check();
  expect(unread.states).toEqual(["db/b.sql unverified", "left-pad unanswered"]);
  expect(unread.findings[0].message).toMatch(/unverified.*403.*cannot read teams/);
  expect(unread.rules).toEqual([{ file: ".github/CODEOWNERS", action: "edit" }]);
  github.teams.data = ["Teammate"];
  expect(await states()).toEqual(["db/b.sql answered", "left-pad unanswered"]);
});

test("a short rate limit is waited out", async () => {
  const { github, states } = await withDependency();
  github.comment("owner", APPROVE);
  const faults = [rateLimited(1)];
  github.fault = () => faults.pop();
  expect(await states()).toEqual(["left-pad answered"]);
});

test.each([
  ["a long rate limit", { fault: () => rateLimited(3600) }, /rate limit/],
  ["a 403 on comments", { fault: (request) => (/comments/.test(request) ? FORBIDDEN : undefined) }, /403 to GET/],
  ["a 403 on access", { fault: (request) => (/permission/.test(request) ? FORBIDDEN : undefined) }, /@owner.*403/],
  ["a wrong token", { env: { GITHUB_TOKEN: `${TOKEN}-wrong` } }, /401/],
  ["no token", { env: { GITHUB_TOKEN: "" } }, /set GITHUB_TOKEN/],
])("%s fails as unverified, with its cause and without the token", async (_, { fault, env }, cause) => {
  const { github, check } = await withDependency();
  github.comment("owner", APPROVE);
  if (fault) github.fault = fault;
  const result = await check(env);
  expect(result).toMatchObject({
    states: ["left-pad unverified"],
    findings: [{ message: expect.stringMatching(cause) }],
  });
  expect(JSON.stringify(result)).not.toContain(TOKEN);
});

test("a comment's words stay text in the summary and the answer file", async () => {
  const words = "Clerks | <img src=x> @all [a](//b.example) $(id)";
  const { github, push, check, read, root } = await opened();
  push({ "docs/users.md": "Clerks" });
  github.comment("owner", `/askfirst answer users ${words}`);
  const { states, markdown } = await check();
  expect(states).toEqual(["docs/users.md answered"]);
  expect(markdown).toContain("Clerks `\\|` `<img` `src=x>` `@all` `[a](//b.example)` `$(id)`");
  const record = async () => answerFromPullRequest(await loadPolicy(root), await read());
  expect((await record()).answers).toMatchObject([{ answer: words, who: "@owner", source: "github" }]);
  expect((await record()).files).toEqual([]);
  // The file is a claim, so it does not outlive the comment.
  github.comments.length = 0;
  expect((await check()).states).toEqual(["docs/users.md unanswered"]);
});

const lacking = (route) => (request) => (route.test(request) ? { status: 404, body: { message: "No" } } : undefined);

test("a server that lists no pushes ties a comment by the repository's last push, and a review by its commit", async () => {
  const { github, push, states, git } = await opened();
  github.fault = lacking(/activity|graphql/);
  function pushed(text) {
    push({ "db/a.sql": text });
    const repo = { full_name: "acme/shop", pushed_at: github.pushes[0].timestamp };
    Object.assign(github.pull.head, { sha: git("rev-parse", "HEAD"), repo });
  }
  pushed("b;");
  github.comment("owner", "/askfirst approve db");
  expect(await states()).toEqual(["db/a.sql answered"]);
  pushed("c;");
  expect(await states()).toEqual(["db/a.sql unverified"]);
  github.pull.head.repo = {};
  github.review("owner", "APPROVED").submitted_at = undefined;
  github.comments.length = 0;
  expect(await states()).toEqual(["db/a.sql answered"]);
  push({ "db/a.sql": "d;" });
  expect(await states()).toEqual(["db/a.sql unanswered"]);
});

test("a no that cannot be verified leaves no earlier yes standing", async () => {
  const { github, check, states } = await withDependency();
  github.fault = lacking(/graphql/);
  github.comment("owner", APPROVE);
  github.touch(github.comment("owner", APPROVE));
  expect(await states()).toEqual(["left-pad answered"]);
  github.touch(github.comment("owner", "/askfirst reject deps.add"));
  expect((await check()).findings[0].message).toMatch(/unverified.*write a new comment.*404/);
  github.comment("owner", APPROVE);
  expect(await states()).toEqual(["left-pad answered"]);
});

test("a reply in an answer file ends with the change that it saw, and allows one that was still to come", async () => {
  const { github, push, states, read, root } = await opened({ owners: false });
  push({ "db/a.sql": "b;" });
  github.comment("teammate", "/askfirst approve db db/a.sql db/later.sql");
  await answerFromPullRequest(await loadPolicy(root), await read());
  push({ "db/a.sql": "drop table a;", "db/later.sql": "c;" });
  expect(await states()).toEqual(["db/a.sql unanswered", "db/later.sql answered"]);
});

test("a misspelt dependency gets the fix, until it is answered", async () => {
  const { github, check } = await withDependency();
  github.comment("owner", "/askfirst approve deps.add leftpad");
  expect((await check()).ignored.map(({ why }) => why)).toEqual([expect.stringMatching(/mean "left-pad"/)]);
  github.comment("owner", APPROVE);
  expect((await check()).ignored).toEqual([]);
});

test("the branch's own pull request is found, and no other", async () => {
  const { github, check } = await withDependency();
  github.comment("owner", APPROVE);
  expect((await check({ GITHUB_REF: "" })).states).toEqual(["left-pad answered"]);
  github.pull.head.ref = "another";
  expect((await check({ GITHUB_REF: "" })).findings[0].message).toMatch(/unverified.*--pr/);
});

test("the hook's parts are one row among the changes to the rules", async () => {
  const { push, check } = await opened();
  push({ ".askfirst/lib/a.cjs": "a", ".askfirst/lib/b.cjs": "b" });
  expect((await check()).markdown.match(/Added .*/g)).toEqual(["Added `.askfirst/lib/` |"]);
});
