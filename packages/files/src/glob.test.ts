import { matchesGlobs } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  [["*.md"], ".hidden.md", "docs/a.md"],
  [["./docs/"], "docs/.a/b", "docs2/a"],
  [["/docs\\**"], "docs/a", "src/docs/a"],
  [["docs/**", "!docs/drafts/"], "docs/a", "docs/drafts/a"],
  [["app/(shop)/*.{ts,tsx}"], "app/(shop)/a.tsx", "app/shop/a.tsx"],
  [["app/[id]/*"], "app/[id]/page", "app/i/page"],
  [["app/api/[...auth]/route.ts"], "app/api/[...auth]/route.ts", "app/api/a/route.ts"],
  [["app/[[...slug]]/**"], "app/[[...slug]]/a/page.tsx", "app/s/a/page.tsx"],
  [["pages/[user-id].tsx"], "pages/[user-id].tsx", "pages/s.tsx"],
  [["routes/[id=int]/+page.svelte"], "routes/[id=int]/+page.svelte", "routes/i/+page.svelte"],
  [["routes/[a]-[b]/*"], "routes/[a]-[b]/x", "routes/c-d/x"],
  [["app/(shop)/@modal/(..)[言語]/*"], "app/(shop)/@modal/(..)[言語]/a", "app/shop/@modal/a/a"],
  [["app/**", "!app/[...all]/**"], "app/a/page", "app/[...all]/page"],
  [["app/[locale]/*.[jt]s"], "app/[locale]/a.ts", "app/l/a.ts"],
  [["[a-f0-9]/*", "[xy]/*"], "c/a", "g/a"],
  [["[xy]/*"], "y/a", "z/a"],
  [["[Mm]akefile"], "makefile", "akefile"],
  [["caf\u00e9/*"], "cafe\u0301/a", "cafe/a"],
  [["docs/**"], "docs/a\nb", "Docs/a"],
])("%j matches %j and not %j, after a trip through JSON", (patterns, hit, miss) => {
  const globs = JSON.parse(JSON.stringify(compileGlobs(patterns)));
  expect([matchesGlobs(globs, hit), matchesGlobs(globs, miss)]).toEqual([true, false]);
});

test("case is ignored on request", () => {
  expect(matchesGlobs(compileGlobs(["docs/*"]), "DOCS/a", true)).toBe(true);
});

test("hints spare work, and change no match", () => {
  const text = (pieces) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((all) => all.join(""));
  const patterns = text('a Bc .d / / * ** **/ ? {a,Bc} {,.d} {a..c} [ab] @(a|b) !(a) | + ./ . \\* é "'.split(" "));
  const agrees = (pattern, files, ignoreCase) => {
    const globs = compileGlobs([pattern]);
    const matched = (given) => files.filter((file) => matchesGlobs(given, file, ignoreCase));
    expect(matched(globs)).toEqual(matched({ ...globs, hints: undefined }));
  };
  const files = fc.array(text(["a", "b", "Bc", "bC", ".d", "/", "É"]), { minLength: 100, maxLength: 100 });
  fc.assert(fc.property(patterns, files, fc.boolean(), agrees));
  expect(compileGlobs(["**/*.{test,Spec}.js"]).hints).toEqual([[".test.js", ".spec.js"]]);
});
