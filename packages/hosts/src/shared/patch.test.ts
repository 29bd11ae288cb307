import fc from "fast-check";
import { expect, test } from "vitest";
import { patchEffects } from "./patch.js";

const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const after = (before, ...lines) => patchEffects(patch("*** Update File: f", ...lines))[0].rewrite(before);
const paths = (text) => patchEffects(text).map(({ kind, path }) => `${kind} ${path}`);

test("several files, in a heredoc, with CRLF", () => {
  const text = patch(
    "*** Add File: a",
    "+one",
    "+",
    "*** Delete File: b",
    "*** Update File: c",
    "*** Move to: d",
    "-x",
    "+y",
  );
  expect(patchEffects(`<<'EOF'\n${text}\nEOF\n`.replaceAll("\n", "\r\n"), "/r")).toEqual([
    { kind: "delete", path: "/r/b" },
    { kind: "move", from: "/r/c", path: "/r/d" },
    { kind: "write", path: "/r/a", content: "one\n\n" },
    { kind: "write", path: "/r/d", appends: "y" },
  ]);
});

test.each([
  ["an anchor", "x\nb\nx\n", ["@@ b", "-x", "+y"], "x\nb\ny\n"],
  ["the end of the file", "x\nb\nx", ["@@", "-x", "+y", "*** End of File"], "x\nb\ny\n"],
  ["nothing to match", "a\nb\n", ["@@ a", "+y"], "a\nb\ny\n"],
  ["CRLF", "a\r\nb\r\n", [" a", "-b", "+c"], "a\r\nc\r\n"],
  ["other indentation", "  a\nb \n", [" a", "-b", "+c"], "  a\nc\n"],
  ["typographic marks", "“a” – b\n", ['-"a" - b', "+c"], "c\n"],
  ["an exact fit after a loose one", " a\na\n", ["-a", "+b"], " a\nb\n"],
  ["a last empty line", "a\n", ["-a", "+b", ""], "b\n"],
  ["a second update", "a\nb\n", ["-a", "+c", "*** Update File: ./f", "-b", "+d"], "c\nd\n"],
  ["no fit", "a\n", ["-b", "+c"], undefined],
])("an update with %s", (_, before, lines, expected) => expect(after(before, ...lines)).toBe(expected));

test.each([
  [["  *** Add File: a  "], ["write a"]],
  [["\u0085*** Delete File: a\u0085"], ["delete a"]],
  [["*** Add File: d\tb/\ra"], ["write db/a"]],
  [["*** Add File: link/../a"], ["write a"]],
  [["*** Update File: a", "*** Move to: ./a", " x"], ["delete a"]],
  [["*** Add File: ~/a"], ["write ./~/a"]],
  [["*** Add File: a", "+*** Add File: b"], ["write a"]],
  [["*** Update File: a", " *** Add File: b", "+x"], ["write a"]],
  [["*** Update File: a", "*** End of File", "*** Move to: b", " x"], ["move b"]],
])("the paths of %j", (lines, expected) => expect(paths(patch(...lines))).toEqual(expected));

test("gives up on a search that would take too long", () => {
  expect(after(`${"a\n".repeat(50_000)}b\n`, ...Array(5_000).fill(" a"), "-b")).toBeUndefined();
});

test("no text makes it throw, or hides a header that follows", () => {
  const marks = [
    "*** Update File: ",
    "*** Add File: ",
    "*** Move to: ",
    "*** End of File",
    "*** End Patch",
    "@@",
    "@@ ",
  ];
  const line = fc.tuple(fc.constantFrom(...marks, "", " ", "+", "-"), fc.string({ unit: "binary", maxLength: 2 }));
  const text = fc.array(line, { size: "medium" }).map((lines) => lines.map((parts) => parts.join("")).join("\n"));
  const property = fc.property(text, text, (noise, before) => {
    const effects = patchEffects(patch(noise, "*** Add File: gated", "+x"));
    for (const { rewrite } of effects) rewrite?.(before);
    expect(effects).toContainEqual({ kind: "write", path: "gated", content: "x\n" });
  });
  fc.assert(property, { seed: 9, numRuns: 1_000 });
});
