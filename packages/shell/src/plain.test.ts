import { tmpdir } from "node:os";
import { analyze } from "@askfirst/shell";
import { analyzePlain } from "@askfirst/shell/plain";
import fc from "fast-check";
import { expect, test } from "vitest";

test("reads a plain pipeline as the parser does", () => {
  const command = `grep -rn "an app" src 2>/dev/null | head -5 && echo 'a > b'`;
  expect(analyzePlain(command, tmpdir())).toEqual(analyze(command, tmpdir()));
});

test("never vouches for a command that writes or is opaque", { tags: "slow" }, () => {
  const pieces = ["cat", "grep", "ls", "rm", "sort", "a", "-o", "x=1", "|", "&&", ";", "&", ">", ">a", "2>&1", "2>a"];
  const quoting = ["'", '"', "'> a'", '"$(rm a)"', "`rm a`", "\n", "#", "\\", "$x", "*", " ", " ", " ", " "];
  const tail = fc.array(fc.constantFrom(...pieces, ...quoting), { maxLength: 6 });
  const commands = fc.tuple(tail, fc.constantFrom("", " ")).map(([words, gap]) => `cat ${words.join(gap)}`);
  const vouched = fc.sample(commands, { seed: 7, numRuns: 20_000 }).filter((text) => analyzePlain(text, tmpdir()));
  const disputed = vouched.filter((text) => analyze(text, tmpdir()).opaque || analyze(text, tmpdir()).effects.length);
  expect([vouched.length > 500, disputed]).toEqual([true, []]);
});

test.each([
  "git status --short",
  "git log --oneline -5 | head",
  "git diff main -- src",
  "rg -n 'a|b' src",
  "sed -n 1,40p a.ts",
  "find . -name '*.sql'",
])("%s is plain", (command) => {
  expect(analyzePlain(command, tmpdir())).toEqual(analyze(command, tmpdir()));
});

test.each([
  "git diff --output=a",
  "git log --outp a",
  "git -c x=y status",
  "git stash",
  "git",
  "rg --pre=rm a",
  "sed -n 1p -i a",
  "sed -n 1wb a",
  "sed 1p a",
  "find . -delete",
  "find . -fprint a",
  "find . -okdir rm",
])("%s is left to the parser", (command) => expect(analyzePlain(command, tmpdir())).toBeUndefined());
