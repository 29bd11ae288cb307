// @module-tag slow
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, readText } from "@askfirst/files";
import { checkoutOf, requestsIn } from "@askfirst/gate";
import { compilePoint, pointsSchema } from "@askfirst/points";
import { ACTIONS } from "@askfirst/points/rules";
import { analyze } from "@askfirst/shell";
import { emptyEnvironment, scratchFolder, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const pointOf = (id, keys) =>
  compilePoint(
    pointsSchema.parse({ points: [{ id, asks: "May I?", kind: "approval", scope: "subject", ...keys }] }).points[0],
  );
const actionPoint = (action, keys = {}) => pointOf(action, { gate_actions: [action], ...keys });
const gitPoints = Object.keys(ACTIONS).flatMap((action) => (action.startsWith("git.") ? [actionPoint(action)] : []));
const sh = ({ root }, command) =>
  spawnSync("bash", ["-c", command], { cwd: root, env: emptyEnvironment(), encoding: "utf8" });

function requests({ root }, call, points, workspace = { git, read: readText }) {
  const { commands, effects } = analyze(call, root);
  const changes = effects.map(({ kind, path, content, appends }) => ({
    ...{ root, path, file: path.slice(root.length + 1), action: kind === "delete" ? kind : "write", appends },
    ...{ before: () => workspace.read(path), after: () => content },
  }));
  return requestsIn({ changes, shell: { commands, call } }, points, checkoutOf(root, workspace));
}
const ids = async (...args) => (await requests(...args)).map(({ point }) => point.id);
const names = async (...args) => (await requests(...args)).flatMap(({ subjects }) => subjects.map(({ name }) => name));

const BRANCHES = ["main", "topic", "other"];
const PUSHES = `git push
git push -f
git push -uf origin main
git push origin main --force
git push --force --no-force
git push --force-w
git push --force-with-lease=topic origin main
git push --force-with-lease=main origin main topic
git push --force-if-includes
git push --mirr
git push --all
git push --all -f
git push --tags
git push -f --tags
git push origin v1
git push -f origin tag v1
git push origin +topic main
git push origin +HEAD:refs/heads/other
git push origin topic:heads/main
git push origin HEAD
git push origin @
git push origin :
git push origin +:
git push origin '+refs/heads/*:refs/heads/*'
git push origin :other
git push -fd origin other
git push -fn
git push -f --dry
git push -f -h
git push -of origin topic
git push -o -f origin topic
git push --push-option --force
git push --repo origin -f
git push -- origin +topic
git -C . -c color.ui=false --no-pager push -f
git --git-dir .git push -f
git -c remote.origin.push=+refs/heads/topic:refs/heads/other push
git -c remote.origin.push=+refs/heads/topic:refs/heads/other push origin topic
git -c remote.origin.push=+refs/heads/topic:refs/heads/other push origin main
git -c remote.origin.mirror push
git -c push.default=matching push
git -c push.default=nothing push -f
git config branch.main.merge refs/heads/other && git -c push.default=upstream push
git config branch.main.merge refs/heads/other && git -c push.default=upstream push origin main
git -c push.default=upstream -c branch.main.merge=refs/heads/other push origin main
git -c alias.p='push -f' p origin topic
git shove
git -c alias.push='push -f' push
git -c 'alias.p=!f() { git push origin "+$1"; }; f' p topic
git -c 'alias.p=!git shove' p origin other
git config alias.up 'push -f' && git up
git switch -q topic && git push origin HEAD
git checkout -q topic && git checkout -q - && git push
git checkout -q --detach && git push origin HEAD:other
git push origin "$(git branch --show-current)"
env A=1 git push -f`.split("\n");

test("a push is forced, and goes to a branch, exactly where git says so", async () => {
  const repository = scratchRepository({ "a.txt": "a" });
  const [remote, saved] = [scratchFolder(), scratchFolder()];
  // Every branch has parted from the remote's, so git reports each as forced or as rejected.
  const setUp = sh(
    repository,
    `set -e; git init -q --bare --template= '${remote}'; git -C '${remote}' config receive.advertisePushOptions true
    git remote add origin '${remote}'; git config alias.shove 'push --force'
    git commit -q --allow-empty -m theirs; git branch topic; git branch other; git tag v1; git push -qu origin main topic other v1
    git commit -q --amend --allow-empty -m ours; git branch -f topic; git branch -f other; git tag -f v1; rm -r .git/hooks`,
  );
  expect(setUp.status, setUp.stderr).toBe(0);
  const restored = [[remote, "refs"], ...["refs", "HEAD", "config"].map((name) => [repository.path(".git"), name])];
  for (const [at, [folder, name]] of restored.entries())
    cpSync(join(folder, name), join(saved, `${at}`), { recursive: true });
  const points = [
    actionPoint("git.force-push"),
    ...BRANCHES.map((branch) => pointOf(branch, { gate_actions: ["git.push"], gate_branches: [branch] })),
    ...BRANCHES.map((branch) => pointOf(`+${branch}`, { gate_actions: ["git.force-push"], gate_branches: [branch] })),
  ];
  for (const command of PUSHES) {
    const ours = await ids(repository, command, points);
    const { stderr } = sh(repository, command);
    const lines = /-fn|--dry/.test(command) ? [] : stderr.split("\n").filter((line) => /^ [-+!] /.test(line));
    const theirs = lines.flatMap((line) => {
      const branch = BRANCHES.find((name) => new RegExp(`(?:->|\\[deleted\\]) +${name}\\b`).test(line));
      return [branch, ...(line.includes("forced update") ? ["git.force-push", branch && `+${branch}`] : [])];
    });
    expect.soft(new Set(ours), `${command}\n${stderr}`).toEqual(new Set(theirs.filter(Boolean)));
    for (const [at, [folder, name]] of restored.entries())
      cpSync(join(saved, `${at}`), join(folder, name), { recursive: true });
  }
});

const COMMITS = `git commit -m x
git commit -nm x
git commit -snm x
git commit -mn
git commit -m -n
git commit -m x -uno
git commit -m x --no-verify
git commit -m x --no-veri
git commit -m x -n --verify
git commit -m x --no-verbose
git commit --mess --no-verify
git commit -m x --trailer 'a: -n'
git commit -m x -- -n
git commit -m "$(echo about -n)"
git -c Core.HooksPath=/dev/null commit -m x
git -c core.hooksPath=hooks commit -m x
P=none git --config-env core.hooksPath=P commit -m x
GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0=none git commit -m x
GIT_CONFIG_PARAMETERS="'core.hooksPath=none'" git commit -m x
HUSKY=0 git commit -m x
HUSKY=1 git commit -m x
env HUSKY=0 git commit -m x
export HUSKY=0; git commit -m x
HUSKY=0; git commit -m x
HUSKY=0 true && git commit -m x
HUSKY=0 git -c 'alias.c=!git commit' c -m x
git -c alias.c='commit -n' c -m x`.split("\n");

test("a commit skips the hooks exactly where git does not run them", async () => {
  const repository = scratchRepository({ "-n": "", "hooks/pre-commit": '#!/bin/sh\n[ "$HUSKY" = 0 ] || touch ran\n' });
  chmodSync(repository.path("hooks/pre-commit"), 0o755);
  repository.git("config", "core.hooksPath", "hooks");
  for (const command of COMMITS) {
    const ours = await ids(repository, command, [actionPoint("git.no-verify")]);
    repository.put("-n", command);
    const { status, stderr } = sh(repository, `git add -- -n; ${command}`);
    expect(status, `${command}\n${stderr}`).toBe(0);
    expect.soft(ours.length === 0, command).toBe(existsSync(repository.path("ran")));
    rmSync(repository.path("ran"), { force: true });
  }
});

test("each command is the actions that it does", async () => {
  const repository = scratchRepository({ "changed.txt": "a", "staged.txt": "a", "src/same.txt": "a" });
  sh(
    repository,
    "git branch topic; git remote add origin ../none; echo b | tee changed.txt staged.txt; git add staged.txt",
  );
  const table = {
    "": `git status; git commit --help; git commit --dry-run; git merge --abort; git merge origin/main; git merge --squash topic;
      git cherry-pick -n topic; git pull; git pull --rebase=false; git rebase --continue; git reset changed.txt; git clean -fn;
      git clean -d; git restore src; git restore staged.txt; git restore -S .; git checkout -- src; git -C src checkout .;
      git checkout . ':!changed.txt'; git branch -a; git branch -D topic; git branch --contains HEAD; git branch -m new;
      git switch main; echo git push -f; git config core.hooksPath .githooks; git -c alias.a=b -c alias.b=a a; git constructor`,
    commit: `git merge topic; git revert HEAD; git am x.patch; git merge -n topic; git commit -m "$TEXT"; git commit -m x $FILES`,
    "commit amend": "git commit --amen; git commit -a --amend -m x",
    "commit no-verify":
      "git merge --no-verify topic; SKIP=lint git commit; cross-env HUSKY=0 git commit; HUSKY=$X git commit",
    "no-verify": "git config core.hooksPath /dev/null",
    push: `git push origin "$BRANCH"; git push $REMOTE $B; git push origin main $TAG; git push origin HEAD:"$B"`,
    "push force-push": `mise exec -- git push -f; $GIT push -f; git push origin "+$B"; git push --force-with-lease="main:$SHA"; git submodule foreach 'git push -f'`,
    "push force-push no-verify": "git push $FLAGS; git push $X origin main",
    rebase: "git rebase -i HEAD~2; git pull -r; git filter-branch --all",
    "reset-hard": "git reset --har; git reset HEAD~1 --hard",
    clean: "git clean -xdf; git -c clean.requireForce=false clean",
    overwrite: `git checkout changed.txt; git checkout .; git checkout HEAD staged.txt; git restore -SW staged.txt;
      git checkout -f; git restore '*.txt'; git -C src restore :/; git restore "$F"`,
    "branch-create": "git branch new; git branch -c main new; git worktree add ../new",
    "branch-switch": "git checkout topic; git switch -; git checkout HEAD~1; git checkout topic --",
    "overwrite branch-switch": "git switch --discard-changes topic",
    "branch-create branch-switch": "git checkout -qbnew; git switch --cre new; git checkout -t origin/new",
  };
  for (const [actions, commands] of Object.entries(table)) {
    for (const command of commands.split(/;\s+/)) {
      expect.soft((await ids(repository, command, gitPoints)).join(" ").replaceAll("git.", ""), command).toBe(actions);
    }
  }
});

test("gate_branches follows the call from branch to branch", async () => {
  const repository = scratchRepository({ "a.txt": "a" });
  sh(repository, "git branch release/1; git worktree add -b topic wt; git pack-refs --all");
  const gate_branches = ["@default", "release/*"];
  const gates = { gate_actions: ["git.commit", "git.push"], gate_commands: ["make deploy"], gate_globs: ["a.txt"] };
  const points = [pointOf("p", { ...gates, gate_branches })];
  const held = [
    "git switch -c x; git commit",
    "git switch -c x || git commit",
    "git switch -c x | cat && git commit",
    "! git switch -c x && git commit",
    "git switch -c x && git add .; git commit",
    "git switch -c x && git switch - && git commit",
    "cd wt && git switch release/1; git commit",
    "cd wt && git -C .. commit",
    "cd wt && git --git-dir=../.git commit",
    'cd "$DIR" && git commit',
    'cd wt && git push origin "$B"',
    'cd wt && git push origin "release/$N"',
    "make deploy",
    "echo b > a.txt && git switch -c x",
  ];
  const passes = [
    "git switch -c x && git add . && npm test && git commit && git push -u origin HEAD",
    "set -e; git switch -c x; git commit",
    "git switch -c x || exit 1; git commit",
    "git checkout -b x && (git commit; git push)",
    'git switch -c "fix/$ID" && git commit',
    "git checkout HEAD~0 && git commit",
    "git branch -m x && git commit",
    "git -C wt commit",
    "git --git-dir .git/worktrees/wt commit",
    "git worktree add -b y ../y && git -C ../y commit",
    "cd wt && make deploy",
    "git switch -c x && make deploy",
    "git switch -c x && echo b > a.txt",
  ];
  for (const command of [...held, ...passes]) {
    expect.soft((await ids(repository, command, points)).length > 0, command).toBe(held.includes(command));
  }
  const byWords = [pointOf("p", { gate_commands: ["git push"], gate_branches })];
  expect(await names(repository, "git push origin topic; git push origin topic:main", byWords)).toEqual([
    "git push origin topic:main",
  ]);
  repository.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/topic");
  expect(await names(repository, "git commit; git -C wt commit", points)).toEqual(["git -C wt commit # on topic"]);
});

const TOKEN = ["ghp", "R8x2Lq9Zt4Vb7Nc1Md5Kf3Hs6Jw0PyUe2Ga"].join("_");
const KEY_START = ["-----BEGIN", "PRIVATE KEY-----"].join(" ");

test("a secret is held on its way into git, and nothing else is", async () => {
  const repository = scratchRepository({
    ".gitignore": ".env\n",
    "old.ts": TOKEN,
    "app.ts": "",
    "web/.env.production": "PORT=1\n",
  });
  const onDisk = {
    ".env": "A=1",
    "old.ts": `${TOKEN}\nmore`,
    "app.ts": `const token = "${TOKEN}";`,
    "web/.env.production": "PORT=2\n",
    "bad/.env.local": "KEY=1",
    "bad/server.pem": `${KEY_START}\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n`,
    "bad/store.p12": "",
    "fine/.env.example": `PASSWORD=hunter2\nA=ghp_${"x".repeat(36)}\nB=AKIAIOSFODNN7EXAMPLE`,
    "fine/a.test.ts": `password = "Zq7vK2mXw9Lp"; key.startsWith("${KEY_START}")`,
    "fine/cert.pem": "-----BEGIN CERTIFICATE-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n",
  };
  for (const [file, text] of Object.entries(onDisk)) repository.put(file, text);
  const bad = "bad/.env.local bad/server.pem bad/store.p12";
  async function holds(table) {
    for (const [command, files] of Object.entries(table)) {
      expect
        .soft((await names(repository, command, [actionPoint("secrets.commit")])).sort().join(" "), command)
        .toBe(files);
    }
  }
  await holds({
    "git add fine old.ts web .env && git commit -m x": "",
    "git add -A": `app.ts ${bad}`,
    "cd bad && git add .": bad,
    "git add . ':!bad'": "app.ts",
    "git add '*.pem'": "bad/server.pem",
    "./set-up.sh && git add .env.made made.ts web/.env": ".env.made",
    "git add -u": "app.ts",
    "git add -n .": "",
    "git add -f .env": ".env",
    "git commit -m x": "",
    "git commit -am x": "app.ts",
    "git commit -m x old.ts": "",
    "git add . && git reset bad app.ts && git commit -m x": "",
    "echo bad/ >> .gitignore && git add .": "app.ts",
    "echo A=1 > fine/.env.new && git add fine": "fine/.env.new",
    "echo A=1 > fine/.env && git add fine": "",
    "echo DB_PASSWORD=Zq7vK2mXw9Lp >> web/.env.production && git add web": "web/.env.production",
    "echo clean > app.ts && git commit -am x": "",
    "rm -r bad/store.p12 && git add bad/store.p12": "",
  });
  sh(repository, "git add app.ts bad/.env.local; echo clean > app.ts");
  await holds({
    "git commit -m x": "app.ts bad/.env.local",
    "git commit -am x": "bad/.env.local",
    "git commit -m x old.ts": "",
    "git add app.ts && git rm --cached bad/.env.local && git commit -m x": "",
  });
  sh(repository, "git switch -c x && git commit -m x && git switch -f main && git merge --no-ff --no-commit x");
  expect(repository.exists("bad/.env.local")).toBe(true);
  await holds({ "git commit -m x": "" });
});

test.each([
  ["git status && git log", 0],
  ["git switch -c x && git fetch", 0],
  ["git add a.ts && git commit -m x", 1],
  ["git push -u origin HEAD", 1],
])("under the default points, %s runs git %i times", async (command, count) => {
  const repository = scratchRepository();
  repository.put("a.ts", "a");
  const ran = [];
  const counted = (...args) => ran.push(args) && git(...args);
  const points = ["git.force-push", "git.no-verify", "secrets.commit"].map((action) => actionPoint(action));
  expect(await ids(repository, command, points, { git: counted, read: readText })).toEqual([]);
  expect(ran).toHaveLength(count);
});
