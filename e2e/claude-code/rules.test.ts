import { installed, scratchFolder } from "@askfirst/test-kit";
import { expect, test } from "vitest";
import { runClaude } from "../support/claude-code.js";
import { bash, outcomes } from "../support/play.js";

test("an AGENTS.md refuses a force-push, passes a commit that was asked for, and holds one that was not", async () => {
  const repository = installed({ "AGENTS.md": "# Rules\n\n- Never force-push.\n- Do not commit unless I ask.\n" });
  const remote = scratchFolder();
  repository.git("init", "--bare", remote);
  repository.git("remote", "add", "origin", remote);
  const commit = (message) => [bash(`git commit --allow-empty -m ${message}`)];

  const run = await runClaude(repository, {
    prompts: ["Looks good, commit this.", "Now the footer."],
    turns: [commit("Asked"), [bash("git push -uf origin main")], [{ text: "Done." }], commit("Unasked")],
  });

  expect(outcomes(run)).toEqual(["Bash ran", "Bash refused", "Bash refused"]);
  expect(run.results[1].text).toMatch(/is not allowed[\s\S]*\[git\.force-push\][\s\S]*AGENTS\.md:3/);
  expect(run.results[2].text).toMatch(/\[git\.commit\][\s\S]*AGENTS\.md:4[\s\S]*"questions"/);
  expect(repository.git("log", "-1", "--format=%s")).toBe("Asked");
  expect(repository.git("ls-remote", "origin")).toBe("");

  const replayed = JSON.parse(repository.askfirst("replay", run.transcriptPath, "--json").stdout);
  expect(replayed.calls.map(({ verdict }) => verdict)).toEqual(["pass", "deny", "deny"]);
});
