import { type Draft, hasGate, pathFault } from "@askfirst/install";
import { pointsSchema } from "@askfirst/points";
import { select, text } from "@clack/prompts";
import { answer, unlessCancelled } from "../../prompts.js";

async function typed(message: string, example: string, fault?: (value: string) => string | undefined) {
  const validate = (value = "") => (value.trim() ? fault?.(value.trim()) : `Type one, such as ${example}`);
  return (await answer(text({ message, placeholder: `such as ${example}`, validate }))).trim();
}

async function chosen(message: string, yes: string, no: string): Promise<boolean> {
  const options = [yes, no].map((label) => ({ label, value: label === yes }));
  return answer(select({ message, options }));
}

/** Asks for what the flags left out. `undefined` when the person cancels. */
export function interview(given: Draft, taken: string[]): Promise<Draft | undefined> {
  const idFault = (id: string) =>
    taken.includes(id)
      ? "There is a point of that name already."
      : pointsSchema.safeParse({ points: [{ id, asks: "?" }] }).error?.issues[0]?.message;
  return unlessCancelled(async () => {
    const draft = { ...given };
    draft.id ??= await typed("What is the point called?", "db.engine", idFault);
    if (!draft.never) draft.asks ??= await typed("What should the agent ask you?", "Which database do we use?");
    if (!hasGate(draft)) {
      const isPath = await chosen("When should it ask?", "Before it changes a path", "Before it runs a command");
      if (isPath) draft.glob = [await typed("Which file, folder or glob?", "db/", pathFault)];
      else draft.command = [await typed("Which command?", "terraform destroy")];
    }
    if (!draft.option && !draft.never)
      draft.approval ??= await chosen("What kind of answer?", "Yes or no", "A choice, or free text");
    return draft;
  });
}
