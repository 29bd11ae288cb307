// The wiring of init --local and init --global, on each real host. Every home folder is a throw-away one.
import { askfirst, POINTS, scratchRepository } from "@askfirst/test-kit";
import { describe, expect, test } from "vitest";
import { startCodex } from "./codex/driver.js";
import { startCopilot } from "./copilot/driver.js";
import { prepare, startGemini } from "./gemini/driver.js";
import { startOpencode } from "./opencode/driver.js";
import { piHome, startPi } from "./pi/driver.js";
import { installedFor } from "./support/scenario.js";

const ENGINE = { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] };

/** `setUp` gets the host's environment before it starts. */
const START = {
  codex: (repository, setUp) => startCodex(repository, "direct", { setUp }),
  copilot: (repository, setUp) => startCopilot(repository, { setUp }),
  opencode: (repository, setUp) => startOpencode(repository, { setUp }),
  async gemini(repository, setUp) {
    const home = await prepare();
    setUp(home.env);
    return startGemini(repository, home);
  },
  async pi(repository, setUp) {
    const home = await piHome();
    setUp(home.env);
    return startPi(repository, [], home);
  },
};

describe.each(Object.keys(START))("%s", (host) => {
  const wireGlobally = (env) =>
    expect(askfirst({ root: env.HOME, env }, ["init", "--global", "--host", host]).status).toBe(0);

  async function expectOneRefusal(repository, setUp) {
    const session = await START[host](repository, setUp);
    expect(await session.write("db/a.sql", "x\n")).toContain("[db.engine]");
    await session.write("free.txt", "x\n");
    expect(["db/a.sql", "free.txt"].filter(repository.exists)).toEqual(["free.txt"]);
    expect(repository.askfirst("log", "--json").stdout.match(/"deny"/g)).toHaveLength(1);
  }

  test("--global guards a repository that has only rules", () =>
    expectOneRefusal(
      scratchRepository({ "askfirst.json": { ask: {} }, [POINTS]: { points: [ENGINE] } }),
      wireGlobally,
    ));

  test("--global beside the project's wiring judges a call once", () =>
    expectOneRefusal(installedFor(host), wireGlobally));

  test("--local guards", () => {
    const repository = scratchRepository();
    expect(repository.askfirst("init", "--yes", "--local", "--host", host).status).toBe(0);
    repository.askfirst("points", "add", ENGINE.id, "--asks", ENGINE.asks, "--glob", "db/");
    return expectOneRefusal(repository, () => {});
  });
});
