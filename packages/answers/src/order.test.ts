import { expect, test } from "vitest";
import { ordersOneOf } from "./order.js";

test.each([
  "commit",
  "Commit this.",
  "looks good, commit and push",
  "please commit",
  "Fix the footer and commit it",
  "run the tests then commit",
  "Great. Now commit the changed files",
  "commit but don't push",
  "don't push, just commit",
  "no changes needed, commit",
  "1. fix the title\n2. commit",
  "- commit staged changes",
  "lint && git commit",
  'commit with the message "if in doubt, do not"',
  "Did you fix it? Then commit.",
  "Don't commit yet. OK, now commit.",
  "commit updated files",
])("an order: %j", (message) => expect(ordersOneOf(message, ["commit"])).toBe(true));

test.each([
  "don't commit yet",
  "Don’t stage, commit or push",
  "do not add and commit",
  "never commit secrets",
  "fix the tests before you commit",
  "if the tests pass, commit",
  "commit when you are done",
  "When it is green:\n- commit",
  "Do not:\n- commit\n- push",
  "can you commit?",
  "commit?",
  "should we stage and commit",
  "explain merge and commit",
  "I'll review and commit",
  "let me look and commit",
  "commit 1f2e3d4 broke the build",
  "commit messages are too long",
  "commit-graph is slow",
  "commit.gpgsign=true",
  "commit nothing",
  "committed it already",
  "look at the last commit",
  "The log says:\n```\ncommit and push\n```",
  "> commit this",
  'Dana said "please commit"',
  "Commit this. Actually, wait.",
  "Commit this. No, don't commit.",
  "Add the export button",
])("no order: %j", (message) => expect(ordersOneOf(message, ["commit"])).not.toBe(true));

test("a word may be several, or in another script", () => {
  expect(ordersOneOf("please force push", ["force-push"])).toBe(true);
  expect(ordersOneOf("закоммить это", ["закоммить"])).toBe(true);
  expect(ordersOneOf("push notifications are late", ["push"])).toBeUndefined();
});
