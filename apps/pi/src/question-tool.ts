import { type Asked, ask, inTurn, type Reply } from "./dialogs.js";
import type { PiContext } from "./pi-api.js";

type Answer = Reply & { questionIndex: number; question: string };

const text = (description: string) => ({ type: "string", description });
const object = (properties: object, required: string[]) => ({ type: "object", properties, required });

const OPTION = object({ label: text("A few words."), description: text("What follows from it.") }, ["label"]);
const QUESTION = object(
  {
    question: text("The whole question."),
    header: text("Its topic, in a word or two."),
    options: { type: "array", items: OPTION, minItems: 2, maxItems: 4 },
    multiSelect: { type: "boolean", description: "The person may pick several options." },
  },
  ["question", "options"],
);

function resultOf(said: string, answers: Answer[]) {
  return { content: [{ type: "text", text: said }], details: { answers, cancelled: answers.length === 0 } };
}

async function interview(questions: Asked[], ctx: PiContext, signal?: AbortSignal) {
  const answers: Answer[] = [];
  for (const [questionIndex, asked] of questions.entries()) {
    const reply = await ask(asked, ctx, signal);
    if (!reply) return resultOf("The person dismissed the questions, so none of them is answered.", []);
    answers.push({ questionIndex, question: asked.question, ...reply });
  }
  const lines = answers.map((given) => {
    const chosen = given.kind === "multi" ? given.selected : given.answer;
    return `- ${JSON.stringify(given.question)}: ${JSON.stringify(chosen)}`;
  });
  return resultOf(["The person answered:", ...lines].join("\n"), answers);
}

/** Asks through pi's own dialogs. It leaves the same `details` as @juicesharp/rpiv-ask-user-question. */
export const questionTool = (name: string) => ({
  name,
  label: "Ask",
  description:
    "Ask the person up to four questions and wait for the answers. Use it for a decision that is theirs to make. They can always type an answer of their own, so offer no option for that.",
  promptSnippet: "Ask the person to decide something",
  parameters: object({ questions: { type: "array", items: QUESTION, minItems: 1, maxItems: 4 } }, ["questions"]),
  // Later calls of the same reply are then judged after the answer.
  executionMode: "sequential",
  execute: (_id: string, input: { questions: Asked[] }, signal: AbortSignal | undefined, _: unknown, ctx: PiContext) =>
    inTurn(() => interview(input.questions, ctx, signal)),
});
