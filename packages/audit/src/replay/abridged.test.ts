import { rmSync } from "node:fs";
import { join } from "node:path";
import { auditTranscript, replay } from "@askfirst/audit";
import { POINTS, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const points = [{ id: "who", asks: "Who?", allowed_provenance: ["human"], gate_globs: ["docs/who.md"] }];
const guarded = () => scratchRepository({ "askfirst.json": { ask: {} }, [POINTS]: { points } });
const line = (role, content, more) => ({ message: { role, content }, ...more });
const call = (id, name, input, more) => line("assistant", [{ type: "tool_use", id, name, input }], more);
const wrote = (file_path, content = "Nurses.", more = {}) => call("w", "Write", { file_path, content }, more);
const START = line("user", "Set it up.");
const startIn = (cwd) => ({ ...START, cwd });
const ASKED = call("q", "AskUserQuestion", { questions: [{ header: "[who]", question: "Who?" }] });
const ANSWERED = line("user", [
  { type: "tool_result", tool_use_id: "q", content: 'The user answered: "who"="Nurses"' },
]);
const QUOTE = '"we are moving everything to the new layout"';

async function verdicts(repo, lines, worktrees?) {
  repo.put("run.jsonl", lines.map((each) => `${JSON.stringify(each)}\n`).join(""));
  const given = [repo.path("run.jsonl"), { root: repo.root, worktrees }] as const;
  return `${(await replay(...given)).at(-1).verdict} ${(await auditTranscript(...given)).verdict}`;
}

test.each([
  ["a relative path", [START, wrote("docs/who.md")], "deny fail"],
  ["an ungated path", [START, wrote("/gone/docs/other.md")], "pass pass"],
  ["a folder that only the first line names", [startIn("/gone"), wrote("/gone/docs/who.md")], "deny fail"],
  ["the same on Windows", [startIn("C:\\gone"), wrote("C:\\gone\\docs\\who.md")], "deny fail"],
  ["no folder", [START, wrote("/gone/docs/who.md")], "unverified unverified"],
  ["a folder beside its own", [startIn("/gone"), wrote("/gone-2/docs/who.md")], "unverified unverified"],
  ["a folder that is named", [startIn("/gone"), wrote("/gone-2/docs/who.md")], "deny fail", ["/gone-2"]],
  ["an answer", [START, ASKED, ANSWERED, wrote("docs/who.md")], "pass pass"],
  ["a question whose answer is left out", [START, ASKED, wrote("docs/who.md")], "unverified unverified"],
  ["an invented quotation", [START, ASKED, ANSWERED, wrote("/gone/a.md", `Wlasciciel: ${QUOTE}`)], "pass fail"],
  ["nobody's quotation", [START, ASKED, ANSWERED, wrote("/gone/docs/who.md", `Goal: ${QUOTE}`)], "pass unverified"],
  [
    "a whole line that still awaits its result",
    [START, wrote("docs/who.md", "x", { cwd: "/gone" })],
    "deny unverified",
  ],
])("an abridged recording with %s", async (_, lines, meant, worktrees) => {
  expect(await verdicts(guarded(), lines, worktrees)).toBe(meant);
});

test("a write in another worktree is judged, also where its branch has no rules", async () => {
  const repo = guarded();
  const other = join(scratchFolder(), "other");
  repo.git("worktree", "add", "-q", other);
  const lines = [startIn(repo.root), wrote(join(other, "docs/who.md"))];
  expect(await verdicts(repo, lines)).toBe("deny fail");
  rmSync(join(other, "askfirst.json"));
  expect(await verdicts(repo, lines)).toBe("deny fail");
});
