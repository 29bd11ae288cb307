import { tmpdir } from "node:os";
import { analyze } from "@askfirst/shell";
import { analyzePlain, plainCommands } from "@askfirst/shell/plain";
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

const told = (commands) => commands.map(({ after: _after, env: _env, ...rest }) => rest);
const parsed = (command) => {
  const { commands, effects, usesHistory } = analyze(command, tmpdir());
  return { commands: told(commands), effects, usesHistory };
};
const plain = (command) => ({ commands: told(plainCommands(command, tmpdir())), effects: [], usesHistory: false });

const TASKS =
  `golangci-lint,gradle,jest,just,make,mocha,mvn,mypy,playwright,pyright,pytest,rake,rspec,tox,tsc,turbo,vite,vitest
bun test,bun run,cargo build,cargo check,cargo clippy,cargo test,dotnet build,dotnet test,go build,go run,go test,go vet
npm run,npm test,pnpm build,pnpm lint,pnpm run,pnpm test,yarn build,yarn lint,yarn run,yarn test
node a.mjs,python a.py,python3 a.py,tsx a.ts`.split(/[,\n]/);

test.each(TASKS)("%s is told as the parser tells it, whatever follows", (task) => {
  const tails = ["", "--help", "-w a", "-e x", "fmt", "exec rm a", "prettier --write a", "-- -c 'rm a'"];
  for (const command of tails.flatMap((tail) => [`${task} ${tail}`.trim(), `npx ${task} ${tail}`.trim()]))
    expect(plain(command), command).toEqual(parsed(command));
});

test("any chain that is plain is told as the parser tells it", () => {
  const steps = ["cd .", "cd ..", "cd missing", "npm test 2>&1", "npx tsc", "make 2>/dev/null", "echo a", "pwd", ":"];
  const more = ["true", "false", "test -f a", "git status", "cat a", String.raw`grep "a\|b" --include='*.ts'x"'"`];
  const link = fc.tuple(fc.constantFrom(...steps, ...more), fc.constantFrom(" && ", " || ", "|", ";"));
  const chains = fc.array(link, { minLength: 1, maxLength: 4 }).map((links) => links.flat().slice(0, -1).join(""));
  const vouched = fc.sample(chains, { seed: 7, numRuns: 3_000 }).filter((text) => plainCommands(text, tmpdir()));
  expect(vouched.length).toBeGreaterThan(1_000);
  for (const command of vouched) expect(plain(command), command).toEqual(parsed(command));
});

test.each([
  "make bash -c 'rm a'",
  "just /bin/sh -c 'rm a'",
  "node -e 'x'",
  "python -",
  "node",
  "npx prettier --write a",
  "npm exec rm a",
  "go fmt",
  "go:test",
  "cd missing && make",
  "cd - && make",
  "make > a",
  'make "$(rm a)"',
])("%s is no plain task", (command) => expect(plainCommands(command, tmpdir())).toBeUndefined());

test("a task is not vouched for as a reader", () => expect(analyzePlain("npm test", tmpdir())).toBeUndefined());
