import { defineGuard, deny, runHook } from "@askfirst/hooks";

const migrations = defineGuard({
  name: "migrations",
  write({ changes }, { conversation }) {
    if (!changes.some(({ file }) => file.startsWith("migrations/"))) return;
    const exchanges = conversation().exchanges();
    const last = exchanges.findLast(({ question, answer }) => answer && question.text.includes("[migrations]"));
    if (last?.answer.picked[0]?.label === "Approve") return;
    return deny('Migrations need approval. Ask "[migrations] May I change them?" with the options Approve and Reject.');
  },
});
runHook(migrations);
