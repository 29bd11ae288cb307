import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, encodeLike } from "./encoding.js";
import { compileGlobs } from "./glob.js";
import { matchesGlobs } from "./glob-match.js";

const latin1 = (text: string) => Buffer.from(text, "latin1");
const edited = (bytes: Buffer, edit: (text: string) => string) => encodeLike(bytes, edit(decodeText(bytes)));

test.each<[string, (text: string) => string]>([
  ["a word between two of them", (text) => text.replace("pending", "human")],
  ["the first of two alike", (text) => text.replace(/a . b, /, "")],
  ["the order of lines", (text) => `${text.trimEnd().split("\n").reverse().join("\n")}\n`],
  ["a copy", (text) => `title: "${/Caf./.exec(text)}"\n${text}`],
])("bytes that are not UTF-8 outlast an edit of %s", (_, edit) => {
  const text =
    "| Café | pending | Müller |\na à b, c é d, é°\nand a longer line, in plain ASCII, in between\nGrüße aus Köln.\n";
  expect(edited(latin1(text), edit)).toEqual(latin1(edit(text)));
});

test("new text in such a file is UTF-8", () => {
  expect(edited(latin1("café\n"), (text) => `${text}über`)).toEqual(
    Buffer.concat([latin1("café\n"), Buffer.from("über")]),
  );
});

test.each([
  ["", "\n+"],
  ["\xef\xbb\xbf", "\n+"],
  ["\xff\xfe", "\n\0+\0"],
  ["\xfe\xff", "\0\n\0+"],
])("any bytes after the mark %j are kept", (mark, added) => {
  const pairs = fc.array(
    fc.constantFrom("ab", "\0a", "\xd8\xd8", "\xdc\xdc", "\xc3\xa9", "\xef\xbf", "\xbd ", "\xf0\x9f"),
  );
  fc.assert(
    fc.property(pairs, (body) => {
      const old = mark + body.join("");
      expect(edited(latin1(old), (text) => `${text}\n+`)).toEqual(latin1(old + added));
    }),
  );
});

test("half a UTF-16 unit is kept at the end, and nothing is put after it", () => {
  const torn = latin1("\xff\xfea\0b");
  expect(edited(torn, (text) => `x${text}`)).toEqual(latin1("\xff\xfex\0a\0b"));
  expect(() => edited(torn, (text) => `${text}x`)).toThrow("Save it as UTF-8");
});

test("a glob from a Latin-1 file still gates its folder", () => {
  const globs = compileGlobs([decodeText(latin1("spécs/**"))]);
  expect(["spécs/a.md", "docs/a.md"].map((file) => matchesGlobs(globs, file))).toEqual([true, false]);
});
