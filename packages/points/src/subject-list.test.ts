import { findList, listText, namedPoint, setOf, shownName } from "@askfirst/points";
import fc from "fast-check";
import { expect, test } from "vitest";

const awkward = fc.constantFrom(..."`[]［】(),、;× #\\\n\t\r\u00a0\u200b\u202e\u0301e1😀");
const anyName = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: awkward }),
  fc.string({ minLength: 390, maxLength: 420 }),
);
const runs = { numRuns: 500 };

test("a list comes back as it was written, whatever characters its names hold", () => {
  fc.assert(
    fc.property(fc.array(anyName.map(shownName), { minLength: 1, maxLength: 4 }), (names) => {
      expect(findList(`[p] May I? ${listText({ names })} Or not?`)).toEqual({ names, rest: "[p] May I?  Or not?" });
    }),
    runs,
  );
});

test("a set comes back, whatever characters its folder holds", () => {
  fc.assert(
    fc.property(anyName, (folder) => {
      const set = setOf(["a", "b"].map((name) => ({ name, file: `${folder}/${name}` })));
      expect(findList(`May I? ${listText({ names: [], set })}`)?.set).toEqual(set);
    }),
    runs,
  );
});

test("a name that gains a character is shown differently, and with nothing that cannot be seen", () => {
  fc.assert(
    fc.property(anyName, awkward, (name, more) => {
      expect([shownName(name + more), shownName(more + name)]).not.toContain(shownName(name));
      expect(shownName(name + more)).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    runs,
  );
});

test.each([
  ["German", "[p] Darf ich diese löschen? [ `a b.ts`; `app/[id]/é.ts` ]"],
  ["Japanese", "[p] 削除してもいいですか？［`a b.ts`、`app/[id]/é.ts`］"],
  ["Chinese", "[p]【`a b.ts`，`app/[id]/é.ts`】可以删除吗？"],
  ["Arabic", "[p] هل أحذف [`a b.ts`، `app/[id]/é.ts`]؟"],
  ["a wrapped line", "[p] Delete? [`a b.ts`,\n  `app/[id]/é.ts`]"],
  ["decomposed accents", "[p] Supprimer [`a b.ts`, `app/[id]/e\u0301.ts`] ?"],
  ["prose that has other paths", "[p] As [`README.md`](x) says of `app/`: [`a b.ts`, `app/[id]/é.ts`]"],
])("a list survives %s", (_, text) => {
  expect(findList(text)?.names).toEqual(["a b.ts", "app/[id]/é.ts"]);
});

test.each(["[p] Delete `a.ts`?", "See [`a.ts`](a.ts)", "[`a.ts` and the rest]", "[`a.ts`", "[9 × `a/` #12]", "[]"])(
  "%s has no list",
  (text) => expect(findList(text)).toBeUndefined(),
);

test("a set stands for its names in any order, and for no others", () => {
  const of = (...files) => setOf(files.map((file) => ({ name: file, file })));
  expect(of("t/a/1", "t/b/2")).toEqual({ ...of("t/b/2", "t/a/1"), count: 2, folder: "t/" });
  expect(of("t/a/1", "t/b/3").digest).not.toBe(of("t/a/1", "t/b/2").digest);
  expect(of("t/1", "tests/2").folder).toBe("./");
});

test("a route in the list is not taken for the question's point", () => {
  expect(namedPoint({ header: "", text: "[`app/[id]/a.ts`] [tests] May I?" }, ["id", "tests"])).toBe("tests");
});
