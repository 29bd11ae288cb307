// @module-tag slow
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { analyze } from "@askfirst/shell";
import { scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const SET_UP = `
  git init -q && mkdir -p db/old docs
  printf 'one\\ntwo\\nthree\\n' > db/a.sql; echo b > db/old/b.sql; seq 30 > docs/long.md; echo c > 'docs/café menu.md'
  git add . && git commit -qm start
  printf 'one\\n2\\nthree' > db/a.sql; rm db/old/b.sql; echo new > db/c.sql; echo d >> 'docs/café menu.md'
  git mv docs/long.md docs/moved.md; seq 2 31 > docs/moved.md
  git add . && git diff --cached -M > .git/all.patch && tar cf .git/new.tar db && git reset -q --hard
  git apply --stat .git/all.patch`;

const heredoc = (from = "a/db/a.sql", to = "b/db/a.sql") =>
  `<<'E'\n--- ${from}\n+++ ${to}\n@@ -1,3 +1,3 @@\n one\n-two\n+2\n three\nE`;

function snapshot(root = "") {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => !path.startsWith(".git"))
    .map((path) => join(root, path));
  return new Map(paths.filter((path) => statSync(path).isFile()).map((path) => [path, readFileSync(path, "utf8")]));
}

test
  .skipIf(process.platform !== "linux")
  .each([
    "git apply .git/all.patch",
    "git apply --check .git/all.patch",
    "cd db && git apply ../.git/all.patch",
    `git apply ${heredoc()}`,
    `git -C db apply -p2 ${heredoc()}`,
    `git apply --directory=db ${heredoc("a/a.sql", "b/a.sql")}`,
    "git apply -R <<E\n--- /dev/null\n+++ b/db/old/b.sql\n@@ -0,0 +1 @@\n+b\nE",
    "patch -p1 < .git/all.patch",
    "patch -p1 --dry-run -i .git/all.patch",
    `patch -d db ${heredoc()}`,
    `patch -p0 ${heredoc("db/a.sql.orig", "db/a.sql")}`,
    `patch db/a.sql ${heredoc("x", "y")}`,
    `patch -p1 -o out.sql ${heredoc()}`,
    "git mv db/a.sql docs",
    "git mv db store",
    "git -C db mv a.sql z.sql",
    "git mv db/a.sql docs/long.md || true",
    "git rm -r db",
    "git rm -r .",
    "git rm db || true",
    "git rm '*.sql'",
    "git rm 'db/*/?.sql'",
    "tar czf out.tgz db",
    "tar -cf out.tar --remove-files db",
    "tar xf .git/new.tar db/a.sql",
    "tar -xf .git/new.tar -C db --strip-components=1 db/a.sql",
    "tar tf .git/new.tar",
  ])("predicts exactly what happens: %j", (command) => {
  const root = scratchFolder();
  const identity = { GIT_AUTHOR_NAME: "Test", GIT_COMMITTER_NAME: "Test", EMAIL: "test@example.com" };
  const env = { PATH: process.env.PATH, ...identity };
  const bash = (source = "") => execFileSync("bash", ["-ec", source], { cwd: root, env, stdio: "pipe" });
  bash(SET_UP);

  const before = snapshot(root);
  const { effects, opaque } = analyze(command, root);
  bash(command);
  const after = snapshot(root);

  const predicted = new Map(before);
  for (const effect of effects) {
    if (effect.kind === "write") {
      if (command.includes("tar ") || command.includes(" -o "))
        expect(after.get(effect.path)).not.toBe(before.get(effect.path));
      else expect(effect.content).toBeDefined();
      predicted.set(effect.path, effect.content ?? after.get(effect.path) ?? "");
      continue;
    }
    const source = effect.kind === "delete" ? effect.path : effect.from;
    for (const [path, content] of [...predicted]) {
      if (path !== source && !path.startsWith(`${source}/`)) continue;
      if (effect.kind !== "copy") predicted.delete(path);
      if (effect.kind !== "delete") predicted.set(effect.path + path.slice(source.length), content);
    }
  }
  expect(predicted).toEqual(after);
  expect(opaque).toBe(false);
});
