// A user's hook, which the tests copy into a project outside the checkout.
import { defineGuard, deny, runHook } from "@askfirst/hooks";
import { findClaudeCodeTranscript, readTranscript } from "@askfirst/transcript";

runHook(
  defineGuard({
    name: "migrations",
    write({ changes, conversation }) {
      if (!changes.some(({ file }) => file.startsWith("migrations/"))) return;
      const exchanges = readTranscript(findClaudeCodeTranscript(conversation)).exchanges();
      if (exchanges.some(({ answer }) => answer?.text === "Approve")) return;
      return deny(`Migrations need approval. Questions so far: ${exchanges.length}.`);
    },
  }),
);
