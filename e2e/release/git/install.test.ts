import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { binOf, expectCustomHook, expectInitAndDoctor, expectTheRelease } from "../journeys.js";
import { install, NPM_INSTALL, ROOT, readJson, run, suiteFolder, VERSION } from "../support.js";

const scratch = suiteFolder();
const source = join(scratch, "source");
const url = `git+${pathToFileURL(source)}`;

/** Commits the working tree as it is to a new repository, so the checkout needs no history. */
function commitWorkingTree() {
  run(scratch, ["git", "init", "--quiet", source]);
  const list = ["ls-files", "-z", "--exclude-standard"];
  const files = existsSync(join(ROOT, ".git"))
    ? run(ROOT, ["git", ...list, "--cached", "--others"])
    : run(ROOT, ["git", `--git-dir=${join(source, ".git")}`, `--work-tree=${ROOT}`, ...list, "--others"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(source, file));
  run(source, ["git", "add", "--all", "--force"]);
  const identity = ["-c", "user.name=Test Owner", "-c", "user.email=owner@example.com", "-c", "commit.gpgsign=false"];
  run(source, ["git", ...identity, "commit", "--quiet", "--no-verify", "--message", "Working tree"]);
}

/** Keeps npm's settings, and hides pnpm and the checkout's tools. npx gets a cache that ends with the tests. */
function nodeAlone() {
  const blocked = join(scratch, "blocked");
  mkdirSync(blocked);
  writeFileSync(join(blocked, "pnpm"), "#!/bin/sh\necho 'pnpm is not installed' >&2\nexit 127\n", { mode: 0o755 });
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return { ...process.env, PATH: [blocked, ...path].join(delimiter), npm_config_cache: join(scratch, "cache") };
}

let env: NodeJS.ProcessEnv;
beforeAll(() => {
  // The hook to compare with.
  run(join(ROOT, "apps/hook"), [process.execPath, "build.mjs"]);
  commitWorkingTree();
  env = nodeAlone();
});

test("npx runs init and doctor from a git URL", () => expectInitAndDoctor(["npx", "--yes", url], env));

describe("npm install from a git URL", () => {
  const project = join(scratch, "project");
  beforeAll(() => install(project, [url], env));

  test("gives init and doctor", () => expectInitAndDoctor([binOf(project)]));
  test("gives the release's version and its hook", () => {
    expect(readJson(project, "node_modules/askfirst/package.json").version).toBe(VERSION);
    expectTheRelease(binOf(project));
  });
  test("gives a custom hook its libraries", () => expectCustomHook(project));

  test("keeps them through a later install, and takes none from the registry", async () => {
    run(project, NPM_INSTALL, env);
    run(project, ["npm", "ls", "--all"], env);
    expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toMatch(/@askfirst\/[^"]*\.tgz/);
    await expectCustomHook(project);
  });
});
