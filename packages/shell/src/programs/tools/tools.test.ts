import { relative } from "node:path";
import { analyze } from "@askfirst/shell";
import { suiteFolder } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";

const FILES = [".git/HEAD", "db/a.sql", "db/old/b.sql", "new/a.sql", "a.ts", "a.py"];
const root = suiteFolder(Object.fromEntries(FILES.map((file) => [file, `${file}\n`])));

function summary(command = "") {
  const { effects, opaque, usesHistory } = analyze(command, root);
  const parts = effects.map((effect) => {
    const verb = ("by" in effect && effect.by) || effect.kind;
    return `${verb} ${"from" in effect ? `${relative(root, effect.from)} ` : ""}${relative(root, effect.path)}`;
  });
  return [...parts, ...(usesHistory ? ["history"] : []), ...(opaque ? ["opaque"] : [])].join(", ") || "nothing";
}

/** Each line is a command, then `==>`, then what it does. */
function check(title = "", table = "") {
  const rows = table.trim().split("\n");
  describe(title, () => {
    test.each(rows.map((row) => row.trim().split(" ==> ")))("%s", (command, expected) => {
      expect(summary(command.replaceAll("⏎", "\n"))).toBe(expected);
    });
  });
}

check(
  "git",
  `git status && git --no-pager log -p -- db && git add db ==> nothing
  git commit -m "rm db/a.sql" -m "$MESSAGE" ==> nothing
  git -c core.pager=cat diff "$BASE" ==> nothing
  git -c core.pager='tee a.ts' log ==> opaque
  git -C db diff --output=d.txt ==> write db/d.txt
  git --work-tree=db rm a.sql ==> opaque
  git co main ==> opaque
  git config -f .gitmodules a.b c ==> write .gitmodules
  git config -f .gitmodules --get a.b ==> nothing
  git rm -n db/a.sql; git mv -n a.ts b.ts ==> nothing
  git rm --cached db/a.sql ==> delete db/a.sql, opaque
  git rm -r --cached . && git add . ==> opaque
  git update-index --force-remove db/a.sql ==> delete db/a.sql, opaque
  git update-index --skip-worktree db/a.sql ==> opaque
  git update-index -q --refresh ==> nothing
  git am fix.patch ==> opaque
  git apply --cached fix.patch ==> opaque
  git apply --cached --check fix.patch ==> nothing
  git stash apply ==> history, opaque
  git config core.hooksPath tools ==> opaque
  git -C "$DIR" rm a.ts ==> opaque
  git checkout -- db/a.sql ==> restore db/a.sql
  git checkout a.ts ==> restore a.ts
  git checkout --theirs a.ts ==> restore a.ts
  git checkout main db/a.sql ==> write db/a.sql
  git checkout main -- db ==> opaque
  git checkout . ==> history
  git checkout -b db main ==> history
  git restore --staged a.ts ==> nothing
  git restore -SW a.ts ==> restore a.ts
  git restore -s HEAD~1 a.ts ==> write a.ts
  git stash list; git reset HEAD~1; git clean -nd; git worktree list ==> nothing
  git stash -m list ==> history
  git reset --hard ==> history
  git rebase -x make main ==> history, opaque
  git clean -fd ==> opaque
  git bisect run make ==> opaque
  git submodule foreach make ==> opaque
  git apply missing.patch ==> opaque
  gh pr view 1; gh api user; gh issue create -t a -b b ==> nothing
  gh pr checkout 1 ==> history
  gh release download ==> opaque`,
);

check(
  "archives and transfers",
  `tar tzf a.tgz; tar cf - db; unzip -l a.zip; tar xOf a.tar a.ts ==> nothing
  tar xf a.tar ==> opaque
  tar xf a.tar db ==> opaque
  zip -r out db ==> write out.zip
  unzip -o a.zip a.sql -d db ==> write db/a.sql
  rsync -a new db ==> copy new/a.sql db/new/a.sql
  rsync -a --delete new/ db ==> delete db/old/b.sql, copy new/a.sql db/a.sql
  rsync --remove-source-files a.ts b.ts ==> copy a.ts b.ts, delete a.ts
  rsync -an new/ db; rsync -a db host.invalid:db; rsync new db; scp a.ts host.invalid: ==> nothing
  rsync -a --exclude a.sql new/ db ==> opaque
  scp host.invalid:x/c.sql db ==> write db/c.sql
  curl -fsS -H 'X: -o a' -XPOST -D - https://host.invalid/a.ts; wget -qO- host.invalid ==> nothing
  curl -sSLo db/a.sql -c jar https://host.invalid ==> write jar, write db/a.sql
  curl -O --output-dir db 'https://host.invalid/c.sql?x=1' ==> write db/c.sql
  curl -O "$URL" ==> opaque
  wget -P db https://host.invalid/c.sql ==> write db/c.sql
  wget https://host.invalid/a.ts ==> write a.ts.1
  wget -nc https://host.invalid/a.ts ==> nothing
  wget -r https://host.invalid ==> opaque`,
);

check(
  "formatters and runners",
  `prettier --config a.py --write a.ts ==> format a.ts
  prettier --check .; black --check .; ruff check .; cargo fmt -- --check; terraform fmt -check ==> nothing
  clang-format -style=file a.ts; gofmt -l .; eslint . ==> nothing
  prettier -w 'db/*.sql' ==> opaque
  black . ==> opaque
  cargo build ==> opaque
  gofmt -w ./... ==> opaque
  npx -y prettier@3 -w a.ts ==> format a.ts
  pnpm dlx @biomejs/biome@2 check --write a.ts ==> format a.ts
  pnpm -C db exec sqlfluff fix a.sql ==> format db/a.sql
  pnpm eslint --fix a.ts ==> format a.ts
  npm exec -- prettier -w a.ts ==> format a.ts
  uv run --with black python3 -m black a.py ==> format a.py
  pnpm --filter web exec rm a.ts ==> opaque
  npx -c 'rm a.ts' ==> delete a.ts
  npm ls; pnpm outdated; yarn --version; uv pip list ==> nothing
  pnpm install ==> opaque
  corepack pnpm@10 eslint --fix a.ts ==> format a.ts
  corepack install a.ts b.ts ==> opaque
  yarn ==> opaque`,
);

check(
  "inline code",
  `node --version; python3.12 -V; python3 -m json.tool a.ts ==> nothing
  python3 -c "print(open('a.ts').read(), open('a.py', 'rb'))" ==> opaque
  python3 -c "open('a.ts', encoding='utf8', mode='a')" ==> write a.ts, opaque
  python3 -c "print('''open('a.ts','w')''') # open('a.py','w')" ==> opaque
  python3 - <<E⏎p = Path('db') / 'a.sql'⏎p.write_text(p.read_text().replace('a', 'b'))⏎E ==> write db/a.sql, opaque
  python3 -c "(Path('db') / 'a.sql').unlink()" ==> delete db/a.sql, opaque
  python3 -c "s = 'a.ts'; s.replace('a', 'b')" ==> opaque
  python3 -c "p = 'a.ts'; p = p + other(); open(p, 'w'); open(f'{p}.ts', 'w')" ==> opaque
  python3 -c "p = 'a.ts'⏎for p in found: open(p, 'w')" ==> opaque
  python3 -c "os.chdir('db'); open('a.ts', 'w')" ==> opaque
  python3 -c "shutil.copy('a.ts', 'db')" ==> copy a.ts db/a.ts, opaque
  python3 -c "with open(os.path.join('db', 'a.sql'), 'r+') as f: pass" ==> write db/a.sql, opaque
  python3 a.py <<< "open('a.ts', 'w')" ==> opaque
  node -e "require('node:fs').renameSync('a.ts', 'b.ts')" ==> move a.ts b.ts, opaque
  node -e "const f = 'a.ts', r = /'/; await fs.promises.writeFile(f, '')" ==> write a.ts, opaque
  node -e "/* fs.rmSync('db') */ fs.readFileSync('a.ts')" ==> opaque
  deno eval "Deno.writeTextFileSync('a.ts', '')" ==> write a.ts, opaque
  bun -e "Bun.write('a.ts', '')" ==> write a.ts, opaque
  ruby -e "File.write 'a.ts', 'x'" ==> write a.ts, opaque
  ruby -pi -e 'sub(/a/, "b")' a.ts ==> write a.ts, opaque
  php -r '$f = "db/" . "a.sql"; file_put_contents($f, "");' ==> write db/a.sql, opaque
  sqlite3 app.db 'select 1' ==> opaque`,
);

test("a runner lists the program that it starts", () => {
  const { commands } = analyze("pnpm --filter web exec npx prisma@6 migrate dev", root);
  expect(commands.map(({ argv }) => argv.join(" "))).toContain("prisma migrate dev");
});
