// How `audit --all` grows with a repository's history. Usage: node bench/audit-all.mjs [CONVERSATIONS]
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { conversationIn } from "./conversation.mjs";
import { benchRepository, checked, EMPTY_NODE, median } from "./stage.mjs";

const MOST = Number(process.argv[2] ?? 2_000);
const HOUR = 3_600_000;
const timeOf = (n) => Date.UTC(2025, 0, 1) + n * 4 * HOUR;
const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** Each conversation follows a commit of one more answer, and writes on the strength of it. The last goes further. */
function history(count) {
  const repo = benchRepository();
  repo.put(".claude/elicitation/points.json", {
    points: [{ id: "db", asks: "Which?", scope: "subject", gate_globs: ["db/**"] }],
  });
  repo.install();
  const folder = join(repo.home, ".claude/projects", repo.root.replace(/[^a-z\d]/gi, "-"));
  mkdirSync(folder, { recursive: true });
  const commits = Array.from({ length: count }, (_, n) => {
    const talk = conversationIn(join(folder, `talk-${n}.jsonl`), { now: () => timeOf(n) + HOUR, cwd: repo.root });
    talk.say("Go ahead.");
    talk.answer("db", `db/new-${n}.sql`);
    for (const file of [`db/new-${n}.sql`, `db/${n}.sql`, n < count - 1 ? `src/${n}.ts` : "db/unasked.sql"])
      talk.call("Write", repo.write(file).tool_input, "Created.");
    const when = new Date(timeOf(n)).toISOString();
    const answer = { version: 1, point: "db", answer: "This", state: "human", when, subjects: [`db/${n}.sql`] };
    const commit = `commit refs/heads/past\ncommitter Owner <owner@example.com> ${timeOf(n) / 1000} +0000\n${data("Work")}`;
    return `${commit}M 644 inline .askfirst/answers/db.${n}.json\n${data(JSON.stringify(answer))}`;
  });
  checked(repo.time("git fast-import --quiet && git checkout --quiet past", commits.join("")));
  return repo;
}

for (const count of [MOST / 16, MOST / 4, MOST].map(Math.ceil)) {
  const repo = history(count);
  const { ms } = checked(repo.cli("audit --all --json > ../audit.json"), 1, "");
  const { reports } = JSON.parse(readFileSync(join(repo.home, "audit.json"), "utf8"));
  const found = reports.flatMap(({ findings, reason }) => reason ?? findings.map(({ file }) => file));
  if (reports.length !== count || found.join() !== "db/unasked.sql") throw new Error(`Wrong findings: ${found}`);
  const floor = median(Array.from({ length: 11 }, () => repo.time(EMPTY_NODE).ms));
  console.log(
    `${count} conversations: ${(ms / 1000).toFixed(1)} s, each ${(ms / count / floor).toFixed(2)}x an empty Node process`,
  );
}
