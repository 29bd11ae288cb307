import { rehearse } from "@askfirst/hooks/testing";
import { onTestFinished } from "vitest";

/** A conversation whose project is `repo`, under the hook that init installed there. */
export function conversationIn(repo) {
  const session = rehearse({ script: repo.path(".askfirst/hook.cjs") });
  onTestFinished(session.dispose);
  session.env.CLAUDE_PROJECT_DIR = repo.root;
  return {
    ...session,
    stop: () => session.fire("Stop", { cwd: repo.root }),
    compact: () => session.fire("SessionStart", { source: "compact", cwd: repo.root }),
  };
}
