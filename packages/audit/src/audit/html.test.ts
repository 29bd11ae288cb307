import { reportHtml } from "@askfirst/audit";
import { expect, test } from "vitest";

const report = (fields = {}) => ({
  transcript: "/logs/a.jsonl",
  verdict: "pass" as const,
  weak: false,
  findings: [],
  timeline: [],
  omitted: 0,
  ...fields,
});
const tags = (page) => page.match(/<[^>]*>/g);

test("text in any field changes no tag, and loses its control characters", () => {
  const pageWith = (text) => {
    const findings = [{ rule: "quote", severity: "error", message: text, file: text, point: text, at: text }];
    const timeline = [{ kind: "prompt", text, detail: text, at: text }];
    const filled = report({ transcript: text, verdict: "fail", reason: text, findings, timeline });
    return reportHtml([filled, filled]);
  };
  const page = pageWith(`"'></p><script>alert(1)</script><img src=x>&lt;\u001b[2J\u202e`);
  expect(tags(page)).toEqual(tags(pageWith("plain")));
  expect(page).toContain("&#60;img src=x&#62;&#38;lt;</p>");
});

test("the page loads nothing, and its policy says so", () => {
  const page = reportHtml([report(), report()]);
  expect(page).toContain(`content="default-src 'none';`);
  expect(page).not.toMatch(/<script|<link|src=|url\(|@import|href="[^#]/);
});

test("failures come first, and each link leads to its conversation", () => {
  const page = reportHtml([
    report(),
    report({ transcript: "b.jsonl", verdict: "unverified", reason: "It is empty." }),
    report({ transcript: "c.jsonl", verdict: "fail" }),
  ]);
  const pairs = (pattern) => Array.from(page.matchAll(pattern), ([, id, name]) => `${id} ${name}`);
  expect(page).toContain("3 conversations: 1 failed, 1 unverified, 1 passed.");
  expect(pairs(/href="#conversation-(\d)"><bdi>(\w)/g)).toEqual(["1 c", "2 b", "3 a"]);
  expect(pairs(/id="conversation-(\d)">.*?<bdi>(\w)/gs)).toEqual(["1 c", "2 b", "3 a"]);
  expect(page).toContain("It is empty.");
  expect(page.match(/No findings/g)).toHaveLength(1);
});

test("shows where a finding is, each day once, and what is weak or left out", () => {
  const page = reportHtml([
    report({
      verdict: "fail",
      weak: true,
      omitted: 7,
      findings: [{ rule: "quote", severity: "error", message: "Nobody said it.", file: "a.md", line: 3, point: "db" }],
      timeline: [
        { kind: "question", text: "Which?", at: "2026-01-01T10:00:00Z" },
        { kind: "no-answer", text: "Dismissed", at: "2026-01-01T10:01:00Z" },
        { kind: "write", text: "a.md", at: "2026-01-02T09:00:00Z", flagged: true },
      ],
    }),
  ]);
  for (const text of ["a.md:3 · [db]", "evidence is weaker", "leaves out 7 events"]) expect(page).toContain(text);
  expect(page.match(/[\d-]+(?= \(UTC\))/g)).toEqual(["2026-01-01", "2026-01-02"]);
  expect(page.match(/class="row flagged"/g)).toHaveLength(1);
});

test("no report does not read as a pass", () => {
  expect(reportHtml([])).toContain("nothing was verified");
});
