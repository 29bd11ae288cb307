import { expect, test } from "vitest";
import { fitted } from "./fitted.js";

test.each([
  ["a short line", "a short line"],
  ["one two three four five six", "one two three four\nfive six"],
  ["  one two three four five", "  one two three four\n  five"],
  ["- one two three four five", "- one two three four\n  five"],
  ["  ok    one two three four", "  ok    one two\n        three four"],
  ['Then run "askfirst points add" here.', 'Then run\n"askfirst points add"\nhere.'],
  ["Commit it: git add a.json b.json c.json", "Commit it:\ngit add a.json b.json c.json"],
  ["Add this to it: { ignores: [1] }", "Add this to it:\n{ ignores: [1] }"],
  ["  git add a.json b.json c.json", "  git add a.json b.json c.json"],
  ['{"questions": ["one", "two", "three"]}', '{"questions": ["one", "two", "three"]}'],
  ["askfirst guards this one repository.", "askfirst guards this\none repository."],
])("at 20 columns, %j is %j", (text, shown) => expect(fitted(text, 20)).toBe(shown));

test("what goes to a pipe is left as it is", () => {
  expect(fitted("word ".repeat(40), undefined)).toBe("word ".repeat(40));
});
