import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { loadCorpus } from "@askfirst/adr";
import { fromHandoff, proposeHandoff, verifyHandoff } from "@askfirst/backfill";
import { emptyRepository, putFiles, scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const STATED = "We decided to use Redis streams instead of Kafka.";
const record = (title, status) =>
  `---\nid: "0001"\ntitle: ${title}\nstatus: ${status}\ndate: 2026-01-05\naffects: [{ type: path, pattern: "queue/**" }]\n---\n\n# ${title}\n`;

function scratch(files = {}) {
  const root = join(scratchFolder(), "repo");
  const put = (more) => putFiles(root, more);
  put({ "queue/a.md": `# Queue\n${STATED}\n`, "../private.md": "Zebra\n", ...files });
  const corpus = () => loadCorpus(root, "adr");
  const check = (change = {}) =>
    proposeHandoff({ title: "Use Redis streams instead of Kafka", citations: ["queue/a.md:2"], ...change }, corpus());
  const handoff = (change = {}) => {
    const checked = check(change);
    if ("problems" in checked) throw new Error(checked.problems.join("\n"));
    return checked.handoff;
  };
  return { root, put, check, handoff, verify: (value) => verifyHandoff(value, corpus()) };
}
const refused = (pattern) => ({ problems: expect.arrayContaining([expect.stringMatching(pattern)]) });

test.each([
  ["Keep layers apart", "accepted", "new", "governing"],
  ["Use Redis streams for jobs", "accepted", "covered", "governing"],
  ["Use Redis streams", "proposed", "covered", "activeProposals"],
  ["Use Redis streams", "rejected", "covered", "history"],
  ["Use Redis streams", "deprecated", "amendment", "history"],
  ["Use Kafka instead of Redis streams", "accepted", "amendment", "governing"],
  ["Do not use Redis streams", "accepted", "amendment", "governing"],
  ["Use Redis for sessions", "accepted", "amendment", "governing"],
])("against %s (%s), a finding is %s", (title, status, reconciliation, list) => {
  const repo = scratch({ "adr/0001-a.md": record(title, status) });
  const handoff = repo.handoff();
  expect(handoff).toMatchObject({ reconciliation, reconciliationSnapshot: { [list]: ["0001"] } });
  expect(repo.verify(handoff)).toEqual(reconciliation === "covered" ? refused(/covered by record 0001/) : { handoff });
});

test("a broken record leaves a finding unverified", () => {
  expect(scratch({ "adr/0001-a.md": "---\ntitle: [\n---\n" }).handoff().reconciliation).toBe("unverified");
});

test.each([
  "../private.md:1",
  "/etc/none:1",
  "link.md:1",
  "gone.md:1",
  "queue:1",
  "queue/a.md:3",
  "--all",
  "abcdef1",
  "queue",
  "link.md",
  ".env",
  "big.txt",
])("the citation %s is refused", (citation) => {
  const repo = scratch({ ".env": "A=1", "big.txt": "x".repeat(300_000) });
  symlinkSync(join(repo.root, "../private.md"), join(repo.root, "link.md"));
  expect(repo.check({ citations: [citation] })).toEqual(refused(/^citations: /));
});

test("a commit can be cited, and a branch named like one cannot", () => {
  const repo = scratch();
  const { git } = emptyRepository(repo.root);
  git("commit", "--allow-empty", "-qm", "Drop Kafka");
  git("branch", "abcdef1");
  expect(repo.handoff({ citations: [git("rev-parse", "HEAD").slice(0, 10)] }).evidence).toBe("Drop Kafka");
  expect(repo.check({ citations: ["abcdef1"] })).toEqual(refused(/not a commit/));
});

test("an answer can be cited until it is revoked", () => {
  const repo = scratch();
  const answer = { type: "answer", header: "", question: "Which queue?", options: [], answer: "Redis", picked: [] };
  const journal = (status) =>
    repo.put({
      ".askfirst/state/journal/c.jsonl": [answer, { type: "mark", status }]
        .map((entry) => `${JSON.stringify({ version: 1, key: "call#0", at: "2026-01-05", ...entry })}\n`)
        .join(""),
    });
  journal("confirmed");
  const handoff = repo.handoff({ citations: ["journal:c:q1"] });
  expect(repo.verify(handoff)).toEqual({ handoff });
  journal("revoked");
  expect(repo.verify(handoff)).toEqual(refused(/revoked/));
});

test("an excerpt that the citations do not hold gives way to the cited text", () => {
  expect(scratch().handoff({ evidence: "The board approved it." }).evidence).toBe(STATED);
});

test.each(
  Object.entries({
    candidateKey: "other",
    candidatePaths: ["queue"],
    sourceArtifact: "README.md",
    citations: ["queue/a.md:1"],
    missingEvidence: ["Who"],
    affects: [{ type: "path", pattern: "**" }],
    alternatives: ["SQS"],
    statusTreatment: "draft",
    reconciliation: "amendment",
    corpusDir: "other",
  }),
)("a changed or missing %s is named", (field, value) => {
  const repo = scratch();
  for (const put of [value, undefined])
    expect(repo.verify({ ...repo.handoff(), [field]: put })).toEqual(refused(`^${field}: `));
});

test("a new title and an edit elsewhere pass; new records and changed evidence do not", () => {
  const repo = scratch();
  const handoff = { ...repo.handoff(), title: "Queue jobs in Redis" };
  repo.put({ "queue/a.md": `# Jobs\r\n${STATED}\r\n` });
  expect(repo.verify(handoff)).toEqual({ handoff });
  repo.put({ "adr/0001-a.md": record("Keep layers apart", "accepted") });
  expect(repo.verify(handoff)).toEqual(refused(/corpusFingerprint.*stale/));
  repo.put({ "queue/a.md": "# Queue\nWe use Kafka.\n" });
  expect(repo.verify(handoff)).toEqual(refused(/^citations: .*stale/));
});

test("a whole file can be cited, and the agent's words stay its inference", () => {
  const repo = scratch();
  const handoff = repo.handoff({ citations: ["queue/a.md"], context: "Jobs were lost.", reasoning: "Less to run." });
  expect(repo.verify(handoff)).toEqual({ handoff });
  expect(fromHandoff(handoff, repo.root).sections?.join()).toMatch(/infers it: “Jobs were lost.*infers it: “Less/s);
  expect(repo.verify({ ...handoff, inference: { context: "Other" } })).toEqual(refused(/^inference: /));
  repo.put({ "queue/a.md": `Edited\n${STATED}\n` });
  expect(repo.verify(handoff)).toEqual(refused(/stale/));
});

test.each([
  [{ evidence: "use Redis\n*streams*", alternatives: ["Kafka"], reasoning: "Cost" }, /^Who decided/],
  [{ evidence: "The board approved it." }, /^The citations do not hold.*board/],
  [{ alternatives: ["SQS"] }, /^The citations do not name.*SQS/],
  [{ title: "Deploy on Fridays" }, /^The citations hold none/],
  [{ reasoning: "Cost" }, /^No quotation/],
  [{ citations: ["redis.yml"] }, /^Code proves state/],
])("what the citations do not show of %j is missing evidence", (change, first) => {
  expect(scratch({ "redis.yml": "port: 1" }).handoff(change).missingEvidence[0]).toMatch(first);
});

test("a stale handoff is refreshed, and loses nothing", () => {
  const repo = scratch({ "old.md": "Kafka" });
  const stale = repo.handoff({ citations: ["queue/a.md:2", "old.md:1"], context: "Jobs were lost." });
  repo.put({ "queue/a.md": `# Queue\n\nNew.\n${STATED.replace(" instead", "\ninstead")}\n` });
  repo.put({ "adr/0001-a.md": record("Keep layers apart", "accepted") });
  rmSync(join(repo.root, "old.md"));
  const handoff = repo.handoff({ ...stale, title: "Queue jobs in Redis" });
  expect(handoff).toMatchObject({
    title: "Queue jobs in Redis",
    citations: ["queue/a.md:4-5"],
    evidence: STATED,
    inference: stale.inference,
    missingEvidence: [
      ...stale.missingEvidence,
      expect.stringMatching(/text has changed/),
      "This citation is gone: old.md:1",
    ],
  });
  expect(repo.verify(handoff)).toEqual({ handoff });
  expect(repo.handoff(repo.handoff())).toEqual(repo.handoff());
  rmSync(join(repo.root, "queue/a.md"));
  expect(repo.check(handoff)).toEqual(refused(/does not exist/));
});
