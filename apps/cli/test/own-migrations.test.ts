import { diskWorkspace } from "@askfirst/hooks";
import { cloneOf, installed, scratchRepository } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { checkoutOf } from "../../../packages/gate/src/checkout.js";

const [OLD, NEW] = ["migrations/1.sql", "migrations/2.sql"];
const own = (repo) => [OLD, NEW].filter(checkoutOf(repo.root, diskWorkspace()).isBranchOwn);

function branched(repo) {
  repo.git("switch", "-c", "work");
  repo.put(NEW, "select 2;\n");
  repo.commit();
  return repo;
}

test("a file is the branch's own until the default branch has it", () => {
  const repo = branched(scratchRepository({ [OLD]: "select 1;\n" }));
  expect(own(repo)).toEqual([NEW]);
  repo.git("switch", "main");
  expect(own(repo)).toEqual([]);
  repo.git("rm", OLD);
  repo.put(NEW, "select 2;\n");
  repo.commit();
  repo.git("switch", "work");
  expect(own(repo)).toEqual([]);
});

test("the remote names the default branch, and without one no file is the branch's own", () => {
  const origin = scratchRepository({ [OLD]: "select 1;\n" });
  origin.git("branch", "-m", "live");
  const clone = cloneOf(origin);
  clone.git("config", "user.email", "teammate@example.com");
  branched(clone);
  clone.git("branch", "-D", "live");
  expect(own(clone)).toEqual([NEW]);
  expect(own(branched(origin))).toEqual([]);
});

test("check lets a branch rework its own migration, whatever the base", () => {
  const repo = branched(installed({ [OLD]: "select 1;\n" }));
  for (const file of [OLD, NEW]) repo.put(file, "select 3;\n");
  repo.commit();
  const { stdout, stderr } = repo.askfirst("check", "--base", "HEAD~1", "--markdown");
  expect(stdout + stderr).toContain(OLD);
  expect(stdout + stderr).not.toContain(NEW);
});
