import fs from "node:fs";
import { join, relative } from "node:path";
import { analyze } from "@askfirst/shell";
import { suiteFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const GATED = ["db/schema.sql", "docs/personas.md", "askfirst.json", ".claude/settings.json", ".askfirst/hook.cjs"];
const root = suiteFolder(Object.fromEntries([...GATED, "src/a.ts", "other.sql"].map((path) => [path, "a\n"])));
const effectsOf = (command) =>
  analyze(command, root).effects.map(({ kind, path }) => `${kind} ${relative(root, path)}`);

test.each([
  ["sed -i '' s/a/b/ other.sql", ["write other.sql"]],
  ["gsed -i .bak s/a/b/ other.sql", ["copy other.sql.bak", "write other.sql"]],
  ["gawk -i inplace '{ print }' n=1 other.sql", ["write other.sql"]],
  ["yq -i '.a = 1' askfirst.json", ["write askfirst.json"]],
  ["tree -L 2 -o out", ["write out"]],
  ["xxd -r -c 8 other.sql out", ["write out"]],
  ["iconv -f latin1 -t utf8 -o out other.sql", ["write out"]],
  ["cat other.sql | sponge db/schema.sql", ["write db/schema.sql"]],
  ["dos2unix other.sql", ["write other.sql"]],
  ["zstd other.sql", ["write other.sql.zst"]],
  ["rename 's/\\.sql$/.txt/' other.sql", ["move other.txt"]],
  ["rename .sql .txt other.sql", ["move other.txt"]],
  ["printf '1d\\nw\\nq\\n' | ed -s other.sql", ["write other.sql"]],
  ["printf 'a\\nw\\n.\\n,p\\nQ\\n' | ed -s other.sql", []],
  ["ex -s -c '%s/a/b/|x' other.sql < /dev/null", ["write other.sql"]],
  ["sudo -u me A=1 busybox rm other.sql", ["delete other.sql"]],
  ["watch -n 1 'rm other.sql'", ["delete other.sql"]],
  ["ln -sf ../other.sql db/schema.sql", ["write db/schema.sql"]],
])("predicts %s", (command, effects) => {
  expect(effectsOf(command)).toEqual(effects);
  expect(analyze(command, root).reasons).toEqual([]);
});

test.each([
  'rm "$x"',
  'cd "$x" && rm other.sql',
  'cp other.sql "$x"',
  'sed -i s/a/b/ "$x"',
  "sed 1e\\ date other.sql",
  "sed s/a/date/e other.sql",
  "awk '{ system($0) }' other.sql",
  "awk '{ print | \"sh\" }' other.sql",
  "awk '{ print > $1 \".txt\" }' other.sql",
  "perl -e 'system(\"make\")'",
  "perl -e 'open F, \">\", $ARGV[0]' out",
  "perl script.pl",
  "bash script.sh",
  "rg --pre ./filter a",
  "fd -e sql -x rm",
  "find . -mtime +3 -delete",
  "find . -type f -exec grep -q z {} \\; -delete",
  "grep -rl a . | xargs sed -i s/a/b/",
  "find . -type f | head -1 | xargs rm",
  "cp -u other.sql db/schema.sql",
  "constructor",
  "gsh",
])("is opaque, and guesses nothing: %s", (command) => {
  expect(analyze(command, root)).toMatchObject({ opaque: true, effects: [] });
});

test.each([
  'grep -rn "$x" "$y" | sort | uniq -c | head -n "$n"',
  'sed -n 1,5p "$x"',
  "awk -F, '$3 > 5 && $2 >= 1 { print $1 / 2, $2 / 3 }' \"$x\"",
  'find "$x" -mtime -1 -exec wc -l {} +',
  "grep -rl a . | xargs -I {} cat {}",
  "fd -e sql -x wc -l",
  "gzip -c other.sql | xxd -ps",
  "perl -lane 'print $F[0]' other.sql",
])("only reads: %s", (command) => {
  expect(analyze(command, root)).toMatchObject({ opaque: false, effects: [] });
});

test("leaves the content unknown where a pattern could take long to fail", () => {
  fs.writeFileSync(join(root, "long.txt"), `${"a".repeat(5000)}\n`);
  const [effect] = analyze("sed -i 's/a*a*a*a*a*[bc]/x/' long.txt", root).effects;
  expect(effect).toEqual({ kind: "write", path: join(root, "long.txt") });
});

test("stops walking a large folder", () => {
  const disk = {
    kind: (path) => (path.endsWith(".sql") ? "file" : "folder"),
    isLink: () => false,
    list: () => Array.from({ length: 5000 }, (_, at) => `${at}.sql`),
    read: () => "",
  };
  expect(analyze("find . -name 1.sql -delete", root, { disk })).toMatchObject({ opaque: true, effects: [] });
});

const readOnly = JSON.parse(
  fs.readFileSync(new URL("../../fixtures/read-only-commands.json", import.meta.url), "utf8"),
);

test("no everyday command that reads or names a gated path has an effect on one", () => {
  const isGated = (path) =>
    /^(db|\.askfirst)(\/|$)/.test(path) || path === "" || GATED.some((gated) => `${gated}/`.startsWith(`${path}/`));
  const touchesGated = ({ kind, path, from }) =>
    (kind === "move" ? [path, from] : [path]).some((name) => isGated(relative(root, name)));
  expect(new Set(readOnly).size).toBeGreaterThanOrEqual(220);
  expect(readOnly.filter((command) => analyze(command, root).effects.some(touchesGated))).toEqual([]);
});
