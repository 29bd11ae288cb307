import { join } from "node:path";
import { answerFilesIn, answersNamed, revokeAnswers } from "@askfirst/answers";
import { loadPolicy } from "@askfirst/guards";
import { claudeCode, createContext } from "@askfirst/hooks";
import { createLedger } from "@askfirst/ledger";
import { LEDGER, POINTS } from "./paths.js";
import { stage } from "./stage.js";

const points = [
  { id: "db.engine", asks: "Which database?", gate_globs: ["db/**"] },
  { id: "spec", asks: "Which scope?", scope: "subject", gate_globs: ["specs/**"] },
];

/** A conversation under one choice about the repository and one about each subject. */
export const twoChoices = (files = {}) =>
  stage({ [POINTS]: { points }, [LEDGER]: createLedger(["db.engine", "spec"]), "a.txt": "a\n", ...files });

export const choose = (s, reply, question = "[db.engine] Which database?") =>
  s.ask(question, ["Postgres", "SQLite", "Not now"], reply);

/** A conversation of its own, in which the person answers, and whose records are committed. */
export async function settle(s, reply, question) {
  const own = s.next();
  await choose(own, reply, question);
  await own.stop();
  own.commit();
}

export const wordsIn = (root) => answerFilesIn(root).answers.map(({ state, answer }) => `${state} ${answer}`);

/** A second worktree, and a conversation that was started in it. */
export function secondWorktree(s) {
  const root = join(s.root, "..", "second");
  s.git("worktree", "add", "--quiet", root);
  const session = s.next();
  session.env.CLAUDE_PROJECT_DIR = root;
  return {
    root,
    write: (file) => session.attempt("Write", { file_path: join(root, file), content: "x" }, { cwd: root }),
  };
}

/** What "askfirst decisions revoke NAME" does, outside any conversation. */
export async function revokeIn(root, name) {
  const context = createContext(claudeCode, { kind: "stop", conversation: "none", cwd: root }, { project: root });
  const policy = await loadPolicy(root);
  await revokeAnswers(await answersNamed(name, policy, context), policy, context);
}
