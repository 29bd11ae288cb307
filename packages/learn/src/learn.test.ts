import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { combine, inWords, learn, propose } from "@askfirst/learn";
import { parsePoints } from "@askfirst/points";
import { putFiles, scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";

const learned = (text) => propose([{ name: "AGENTS.md", text }]);

test.each([
  ["Never force-push.", "git.force-push, never"],
  ["Don’t force push to `main` or `develop`!", "git.force-push, on main or develop, never"],
  ["You must not run `git push --force`.", "git.force-push, never"],
  ["Do not commit unless I ask.", "git.commit"],
  ["Commit only when I tell you to, once asked.", "git.commit"],
  ["Never commit. Wait for me to say so and ask.", "git.commit"],
  ["Always ask me before committing or pushing.", "git.commit; git.push"],
  ["Never commit or push straight to master.", "git.protected-branch, on master, never"],
  ["No direct pushes to main.", "git.protected-branch (git.push), on main, never"],
  ["Never merge pull requests yourself.", "forge.write (forge.merge), never"],
  ["Do not open a PR.", "forge.write (gh pr create + glab mr create), never"],
  ["Do not amend. Do not rebase.", "git.rewrite, never"],
  ["Never amend.\n\nAsk before rebasing.", "git.rewrite (git.amend), never; git.rewrite-2 (git.rebase)"],
  ["Never push.\n\nDo not push unless told to.", "git.push"],
  ["Using `--no-verify` is forbidden.", "git.no-verify, never"],
  ["Adding dependencies requires my approval.", "deps.add"],
  ["Never print, share or commit API keys.", "secrets.commit, never"],
  ["`.env.local` has our keys: never commit it.", "secrets.commit, never"],
  ["Never read `.env` files.", "secrets.read, never"],
  ["Do not edit `Cargo.lock` without approval.", "generated.edit"],
  ["Never write files outside the repository.", "files.outside, never"],
  ["Never run `terraform destroy`.", "infra.change (terraform destroy), never"],
  ["Do not edit files in `gen/` by hand.", "gen/**, never, by hand"],
  ["Do not touch `a/`.\n\nDo not touch `b/`.\n\nNever modify `a/`.", "a/**, never; b/**, never"],
  ["`api/v1.json` is frozen. It must not be changed.", "api/v1.json, never"],
  ["Routes: `src/routes.ts` is generated (do not edit)", "src/routes.ts, never, by hand"],
  ["Never:\n\n-\u00a0\u001b[31mRebase\u001b[0m", "git.rewrite (git.rebase), never"],
  ["Never delete `data/`.", "data/**, on delete, never"],
  ["Use pnpm, not npm or yarn.", "npm + yarn, never"],
  ["Never use `git stash`, use `git worktree add`.", "git stash, never"],
  ["## 🚫 Don't\n\n- Force push\n- Write long functions", "git.force-push, never"],
  ["Never:\n\n1. Push, unless I request it", "git.push"],
  ["**Ask first:** deleting tests, editing CI workflows", "tests.delete; ci.workflows"],
  ["### Files you must not edit\n* `old/` - the first version", "old/**, never"],
  ["| Never | Instead |\n|-|-|\n| Run `make all` | Run `make fast` |", "make all, never"],
  ["| Path | Note |\n|-|-|\n| `out/` | Generated, do not edit |", "out/**, never, by hand"],
  ["- ❌ Skip git hooks\n- ✅ Rebase", "git.no-verify, never"],
  ["Never run these:\n\n```sh\ngit push # at all\nmake wipe\n```", "git.push, never; make wipe, never"],
  ["These files must not be changed without approval:\n\n- `a.toml`", "**/a.toml"],
  ["Do not edit these — run the script:\n\n- `api/a.ts`", "api/a.ts, never"],
  ["Never touch the generated client stubs under `rpc/`.", "rpc/**, never, by hand"],
  ["Rebuild the generated `docs/cli.md`; never edit it.", "docs/cli.md, never, by hand"],
  ["Generated files go stale, so never edit them.", "generated.edit, never"],
  ["`legacy/` is read-only.", "legacy/**, never"],
  ["Credentials must never be committed.", "secrets.commit, never"],
  ["Keep API keys out of version control.", "secrets.commit, never"],
  ["Never delete or disable tests to make the build green.", "tests.delete, never; tests.skip, never"],
  ["Ask first:\n\n- Adding/upgrading large libraries\n- CI changes", "deps.add; ci.workflows"],
  ["You can't open a pull request without my consent.", "forge.write (gh pr create + glab mr create)"],
  ["Run `just check` rather than `cargo test`.", "cargo test, never"],
  ["Never edit a migration that has been merged.", "db.migration, never"],
  ["Never force-push; use `--force-with-lease`.", "git.force-push (git push --force + git push -f), never"],
  ["Never run `git push` commands.", "git.push, never"],
  ["### Ask first\n\n- Before rebasing", "git.rewrite (git.rebase)"],
  ["Never commit credentials (keys, etc.).", "secrets.commit, never"],
  ["Never rebase — do not rebase without approval.", "git.rewrite (git.rebase)"],
  ["Never amend/rebase.", "git.rewrite, never"],
  ["Never delete failing tests without fixing the cause.", "tests.delete, never"],
  ["History is shared, so never force-push.", "git.force-push, never"],
  ["Don't push or change labels until I say so.", "git.push"],
  ["Refrain from committing unless told to.", "git.commit"],
  ["Check with me prior to rebasing.", "git.rewrite (git.rebase)"],
  ["Ask before you push.", "git.push"],
  ["It is prohibited to do a force push.", "git.force-push, never"],
  ["Work on a topic branch, never on `master`.", "git.protected-branch, on master, never"],
  ["`main` is what we ship, so never push to it.", "git.protected-branch (git.push), on main, never"],
  ["Never rewrite history on `develop`.", "git.rewrite, on develop, never"],
  ["Do not discard work without my OK.", "git.discard"],
  ["Ask before dangerous git commands (`clean -fdx`).", "git.discard (git.clean)"],
  ["Never pass `--no-verify` when pushing.", "git.no-verify, never"],
  ["Do not put passwords into this repository.", "secrets.commit, never"],
  ["Tokens should never be checked into git.", "secrets.commit, never"],
  ["New crates have to be discussed with the team.", "deps.add"],
  ["Don't bring in libraries without a good reason.", "deps.add"],
  ["Never change a migration after it is deployed.", "db.migration, never"],
  ["Migration files are immutable once applied.", "db.migration, never"],
  ["Never disable tests just to get the build passing.", "tests.skip, never"],
  ["Do not submit reviews unless asked.", "forge.write (forge.review)"],
  ["Ask before otherwise changing GitHub state.", "forge.write"],
  ["Do not cut releases without approval.", "release.publish (gh release create + glab release create)"],
  ["Leave everything in `old/` alone.", "old/**, never"],
  ["Never hand-write files under `sql/`.", "sql/**, on create, never, by hand"],
  ["Never touch build artifacts in `out/`.", "out/**, never"],
  ["Bun only (no yarn).", "yarn, never"],
  ["Don't call `cmake` yourself.", "cmake, never"],
  ["## Anti-patterns\n\n- Editing generated clients\n- Long functions", "generated.edit, never"],
  ["Never: guess; rebase; edit `out/`", "git.rewrite (git.rebase), never; out/**, never"],
  ["Do not add dependencies to this repo.", "deps.add, never"],
  ["## Forbidden\n\n| Command | Why |\n|-|-|\n| `make wipe` | `make up` is slow |", "make wipe, never"],
  ["Do not commit, and do not push, unless I ask.", "git.commit; git.push"],
  ["Never rebase, and never push unless I ask.", "git.rewrite (git.rebase), never; git.push"],
  ["Never rebase `master`.", "git.rewrite (git.rebase), on master, never"],
  ["## Never\n\n**Git:**\n\n- Amend\n- Use `git switch`", "git.rewrite (git.amend), never"],
  ["Do not edit these:\n\n- `a/`\n- Rebuild them: `bin/gen.sh`", "a/**, never"],
  ["Check in regenerated files, and never edit them by hand:", "generated.edit, never"],
  ["The generated icon list is in `icons.ts`; never edit that file.", "**/icons.ts, never, by hand"],
  ["Ask before starting the server (`make serve`).", "make serve"],
  ["- `uv add` / `uv sync`, not `pip`", "pip, never"],
  ["Make sure yarn is used (not npm).", "npm, never"],
  ["Never amend - don't amend or rebase without approval.", "git.rewrite"],
  ["<rules>\nBe brief\nNever publish packages\n</rules>", "release.publish, never"],
])("%j", (text, expected) => {
  const { proposals } = learned(text);
  expect(proposals.map(inWords).join("; ")).toBe(expected);
  expect(parsePoints(JSON.stringify({ points: proposals }), { strict: true }).ok).toBe(true);
});

test.each([
  "Never commit broken code.",
  "Never commit or push failing tests.",
  "Do not push before the tests pass.",
  "Never force-push unless the branch is yours.",
  "If the build is red, do not push.",
  "While reviewing:\n\n- Do not commit",
  "Never sign your name in a PR or commit.",
  "Never paste secrets into chat or commit to git.",
  "`tmp/` is scratch space, do not commit.",
  "Build output (never commit)",
  "`.env.example` lists the keys. Never commit `.env.example` changes blindly.",
  "The checks are read-only and do not edit `src/`.",
  "The importer must not modify `data/`.",
  "Do not edit `src/` except `src/new/`.",
  "Never add colours in a.css or b.css.",
  "Never mention `npm` or `yarn`.",
  "Never use `any`.",
  "Use `unknown`, not `any`.",
  "Never add heavy dependencies.",
  "Avoid rebasing.",
  "Only run `make all` when it is explicitly needed.",
  "If the repo has no CI, wait; merge only after approval.",
  "Some tables in `a.js` are generated, so never edit them.",
  "Never skip tests.",
  "Never call `panic`.",
  "Never rebase onto main.",
  "Never run the tests directly (`make test`).",
  "## Never\n\n- Guess\n\nInstead:\n\n- Rebase",
  "Never start `name` with a digit.",
  "Never put tokens in git logs.",
  "Never edit a migration after lunch.",
  "Never use `--no-verify` when the hooks work.",
  "Never push just to start a build.",
  "Treat `data/` as read-only in tests.",
  "Dependencies must be approved by the scanner before a release.",
  "Never: guess; push small commits instead",
  "Don't:\n\n```\ngit push\n```",
  "Never open issues or PRs, in a way that hides who wrote them.",
  "Never update dependencies in the lock file.",
  "Never run `pytest` directly; use `uv run pytest`.",
  "Never edit `~/.zshrc` or `../other/`.",
  "Don't forget to commit.",
  "Why do we never force-push?",
  "## Do's and Don'ts\n\n- Commit",
  "## Never\n\n- Guess\n\n## Steps\n\n- Push",
  "```\nNever push.\n```\n\n<!-- Never commit. -->\n\n~~Never rebase.~~",
  "---\ndescription: Never push\n---\n",
  "Niemals auf `main` pushen.",
])("proposes nothing for %j", (text) => expect(learned(text).proposals).toEqual([]));

test("a proposal has its line, its advice and the words that lift it, and other orders are left", () => {
  const text =
    "# Rules\r\n\r\nThis is a shop.\r\nNever run `make all`; use `make fast`.\r\n\r\n- Don't amend unless asked\r\n- Prefer small functions.";
  const { proposals, rules } = learned(text);
  expect(proposals).toMatchObject([
    { id: "run.make-all", kind: "never", instead: "use `make fast`.", source: "AGENTS.md:4" },
    { use: "git.rewrite", unless_asked: ["amend"], source: "AGENTS.md:6" },
  ]);
  expect(rules.slice(2)).toEqual([{ source: "AGENTS.md:7", text: "Prefer small functions.", points: [] }]);
});

const PUSH = { use: "git.push", source: "A:1" };
const NEVER = { ...PUSH, kind: "never" };
const ON_MAIN = { ...NEVER, gate_branches: ["main"] };

test.each([
  ["strengthens a bare reference", { use: "git.push" }, NEVER, [NEVER]],
  ["keeps a never", { use: "git.push", kind: "never" }, PUSH],
  ["adds no exception", { use: "git.push" }, { ...PUSH, unless_asked: ["ship"] }],
  ["does not narrow", { use: "git.push" }, ON_MAIN, [{ use: "git.push" }, { ...ON_MAIN, id: "git.push-2" }]],
  ["keeps what a person edited", { ...PUSH, kind: "approval" }, NEVER],
  ["knows a copy of a starter", { id: "deps.add", gate_globs: ["package.json"] }, { use: "deps.add" }],
])("combine %s", (_, own, proposal, expected = [own]) => {
  expect(combine([own], [proposal]).points).toEqual(expected);
  expect(combine(expected, [proposal]).points).toEqual(expected);
});

test("reads each usual file once, in its encoding", () => {
  const root = scratchFolder();
  putFiles(root, { ".cursor/rules/git/a.mdc": "Never rebase." });
  writeFileSync(join(root, "AGENTS.md"), Buffer.from("\ufeffNever push.", "utf16le"));
  writeFileSync(join(root, ".cursorrules"), Buffer.from("Don\x92t force-push.", "latin1"));
  symlinkSync("AGENTS.md", join(root, "CLAUDE.md"));
  symlinkSync("gone.md", join(root, "GEMINI.md"));
  const sources = ["AGENTS.md:1", ".cursorrules:1", ".cursor/rules/git/a.mdc:1"];
  expect(learn(root).rules.map(({ source, points }) => [source, points.length])).toEqual(
    sources.map((one) => [one, 1]),
  );
});

test.each([
  ["a".repeat(1_048_577), [], "AGENTS.md is over 1 MB"],
  ["a\0b", [], "AGENTS.md is not text"],
  ["", ["RULES.md"], "There is no file RULES.md"],
])("refusal %#", (text, paths, message) => {
  const root = scratchFolder();
  putFiles(root, { "AGENTS.md": text });
  expect(() => learn(root, paths)).toThrow(message);
});
