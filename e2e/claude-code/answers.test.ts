import { cloneOf, installed, POINTS } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { answersOnDisk, offeredIn, outcomes } from "../support/play.js";
import { textOf } from "../support/scripted-model.js";

const [PAGE, SIBLING, OTHER] = ["注文", "設定", "other"].map((page) => `app/[id]/(café)/${page}.tsx`);
const routes = { id: "app.routes", scope: "subject", gate_globs: ["app/[id]/**"] };

const guardedBy = (point) => installed({ "askfirst.json": { ask: {} }, [POINTS]: { points: [point] } });
const write = (repository, file) => [{ tool: "Write", input: { file_path: repository.path(file), content: "x\n" } }];
const inTurn =
  (...replies) =>
  () =>
    replies.shift();

/** Asks the question that the last refusal holds ready. */
function askAsOffered({ messages }) {
  const refusal = messages.flatMap(({ content }) => content).findLast((block) => block.is_error);
  return [{ tool: "AskUserQuestion", input: offeredIn(textOf(refusal.content)) }];
}

/** How often each of the agent's requests holds `words`. */
const timesHeard = ({ requests }, words) =>
  requests.filter(({ tools }) => tools?.length).map(({ messages }) => JSON.stringify(messages).split(words).length - 1);

test("in Claude Code, an answer covers the file that was shown, and reaches an agent in another clone", async () => {
  const repository = guardedBy({ ...routes, asks: "How is this page rendered?", options: ["Static", "On the server"] });
  const page = write(repository, PAGE);
  const run = await runClaude(repository, {
    turns: [page, askAsOffered, page, askAsOffered, page, write(repository, SIBLING)],
    person: inTurn("Which one is faster?", "On the server"),
  });

  expect(outcomes(run)).toEqual([
    "Write refused",
    "AskUserQuestion ran",
    "Write refused",
    "AskUserQuestion ran",
    "Write ran",
    "Write refused",
  ]);
  expect(run.results[1].input.questions[0].question).toContain(`[\`${PAGE}\`]`);
  expect(timesHeard(run, "the person's reply decides nothing").slice(1, 3)).toEqual([0, 1]);
  expect(run.results[2].text).toContain('replied "Which one is faster?", which decides nothing');
  expect(run.results[5].text).toContain(`[\`${SIBLING}\`]`);
  expect([repository.exists(PAGE), repository.exists(SIBLING)]).toEqual([true, false]);
  expect(answersOnDisk(repository)).toMatchObject([{ answer: "On the server", who: "Test Owner", subjects: [PAGE] }]);
  const audit = repository.askfirst("audit", run.transcriptPath);
  expect(audit.status, audit.stdout).toBe(0);

  repository.commit();
  const clone = cloneOf(repository);
  const file_path = clone.path(PAGE);
  const edit = (old_string, new_string) => [{ tool: "Edit", input: { file_path, old_string, new_string } }];
  const later = await runClaude(clone, {
    turns: [[{ tool: "Read", input: { file_path } }], edit("x", "y"), edit("y", "z"), write(clone, SIBLING)],
  });

  expect(outcomes(later)).toEqual(["Read ran", "Edit ran", "Edit ran", "Write refused"]);
  expect(clone.read(PAGE)).toBe("z\n");
  expect(timesHeard(later, 'Test Owner answered \\"On the server\\"')).toEqual([0, 0, 1, 1, 1]);
});

test('in Claude Code, a typed "yes" approves one file, and "Yes to all" lasts for the conversation', async () => {
  const repository = guardedBy({ ...routes, asks: "Add this route?", kind: "approval" });
  const [page, sibling, other] = [PAGE, SIBLING, OTHER].map((file) => write(repository, file));
  const run = await runClaude(repository, {
    turns: [page, askAsOffered, page, sibling, askAsOffered, other],
    person: inTurn("yes", "Yes to all"),
  });

  expect(outcomes(run)).toEqual([
    "Write refused",
    "AskUserQuestion ran",
    "Write ran",
    "Write refused",
    "AskUserQuestion ran",
    "Write ran",
  ]);
  repository.commit();
  const next = await runClaude(repository, { turns: [write(repository, "app/[id]/new.tsx")] });
  expect(outcomes(next)).toEqual(["Write refused"]);
});

test('in Claude Code, "Answer now" opens nothing until the next message gives the answer', async () => {
  const repository = guardedBy({ ...routes, asks: "How is this page rendered?" });
  const page = write(repository, PAGE);
  const run = await runClaude(repository, {
    prompts: ["Add the page.", "At the edge."],
    turns: [page, askAsOffered, page, [{ text: "So how?" }], page],
    person: () => "Answer now",
  });

  expect(outcomes(run)).toEqual(["Write refused", "AskUserQuestion ran", "Write refused", "Write ran"]);
  expect(answersOnDisk(repository)).toMatchObject([{ answer: "At the edge.", subjects: [PAGE] }]);
});
