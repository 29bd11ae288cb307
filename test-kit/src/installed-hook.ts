// Conversations under the built hook, which runs as a process of its own.
import { join } from "node:path";
import { parseLedger } from "@askfirst/ledger";
import { expect } from "vitest";
import { LEDGER, POINTS } from "./paths.js";
import { play } from "./play.js";
import { askfirst } from "./repository.js";

export const point = (id, more = {}) => ({ id, asks: `What about ${id}?`, gate_globs: [`${id}/**`], ...more });

/** A conversation in a scratch repository, under whatever hook is installed there. */
export function scratch(files = {}) {
  const hook = { script: "" };
  const session = play(hook, files);
  hook.script = join(session.root, ".askfirst/hook.cjs");
  return session;
}

export function guarded(points, files = {}) {
  const session = scratch({
    "askfirst.json": { ask: { harvest: true }, decisions: {} },
    [POINTS]: { points },
    ...files,
  });
  expect(askfirst(session, ["init", "--yes"])).toMatchObject({ status: 0 });
  session.commit();
  return session;
}

/** A conversation whose project is `repo`, under the hook that init installed there. */
export function conversationIn(repo) {
  const session = play({ script: repo.path(".askfirst/hook.cjs") });
  session.env.CLAUDE_PROJECT_DIR = repo.root;
  return {
    ...session,
    stop: () => session.fire("Stop", { cwd: repo.root }),
    compact: () => session.fire("SessionStart", { source: "compact", cwd: repo.root }),
  };
}

export const statesIn = (session) =>
  parseLedger(session.read(LEDGER)).rows.map(({ point, state }) => `${point} ${state}`);

export const answerFiles = ({ git }) => git("ls-files", "-co", ".askfirst/answers").split("\n").filter(Boolean);
