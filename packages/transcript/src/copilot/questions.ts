import type { Answer, Exchange, Option, Outcome, Question, ToolCall, ToolResult } from "../evidence.js";
import { type Fields, fieldsOf, isFields, listOf, textOf } from "../fields.js";

export const QUESTION_TOOL = "ask_user";

/** The person sees the option, and the host records the value. */
interface Choice extends Option {
  value: unknown;
}

interface FormField {
  key: string;
  question: Question;
  choices: Choice[];
  /** What the agent filled in beforehand. */
  preset: unknown[];
  /** The free-text field that goes with this choice. */
  note?: FormField;
}

/** An `[approve]` that the person cannot see approves nothing, so it is not among these. */
const HOLDING_BACK = /\[(?:defer|absent|provisional)\]/gi;
const POINT_TAG = /\[[^\s[\]]+\](?!\()/g;

const valuesOf = (reply: unknown): unknown[] => [reply ?? []].flat();

/** The form has no place for an option's description, so a title may hold one: "value — description". */
function choiceOf(value: unknown, title: unknown): Choice {
  // The agent writes the form, and `String` throws on some objects.
  const name = typeof value === "object" ? JSON.stringify(value) : String(value);
  const shown = textOf(title) || name;
  const lead = `${name} — `;
  if (shown.startsWith(lead)) return { value, label: name, description: shown.slice(lead.length) };
  const unseen = name.match(HOLDING_BACK)?.filter((tag) => !shown.includes(tag)) ?? [];
  return { value, label: shown, description: unseen.join(" ") };
}

function choicesOf(field: Fields): Choice[] {
  if (field.type === "boolean") return [choiceOf(true, "Yes"), choiceOf(false, "No")];
  const list = field.type === "array" ? fieldsOf(field.items) : field;
  const titled = listOf(list.oneOf ?? list.anyOf).map(fieldsOf);
  if (titled.length) return titled.map((choice) => choiceOf(choice.const, choice.title));
  return listOf(list.enum).map((value, at) => choiceOf(value, listOf(list.enumNames)[at]));
}

const optionOf = ({ label, description }: Choice): Option => ({ label, description });

/** One choice and an optional text, under a message that names one point, are one question with a note. */
function withNote(form: FormField[], message: string, required: unknown[], properties: Fields): FormField | undefined {
  const choice = form.find(({ choices }) => choices.length > 0);
  const note = form.find(({ key, choices }) => choices.length === 0 && fieldsOf(properties[key]).type === "string");
  if (form.length !== 2 || !choice || !note || required.includes(note.key)) return undefined;
  const tagsOf = ({ question }: FormField) => `${question.header} ${question.text}`.match(POINT_TAG) ?? [];
  const named = message.match(POINT_TAG) ?? [];
  if (named.length === 0 || new Set([...named, ...tagsOf(choice)]).size > 1 || tagsOf(note).length > 0)
    return undefined;
  const text = `${message}\n${textOf(fieldsOf(properties[choice.key]).description)}`.trim();
  return { ...choice, question: { ...choice.question, text }, note };
}

function formOf(input: Fields): FormField[] {
  // The tool's plain variant asks one question, with no form.
  const plain = { answer: { description: input.question, enum: input.choices } };
  const properties = typeof input.question === "string" ? plain : fieldsOf(fieldsOf(input.requestedSchema).properties);
  const entries = Object.entries(properties);
  const form = entries.map(([key, schema]) => {
    const field = fieldsOf(schema);
    const [header, description] = [textOf(field.title), textOf(field.description)];
    // Above several fields, the message says which point none of them is about.
    const text = entries.length === 1 ? `${textOf(input.message)}\n${description}`.trim() : description;
    const choices = choicesOf(field);
    const options = choices.map(optionOf);
    const question = { header, text: text || header || key, options, multiSelect: field.type === "array" };
    return { key, question, choices, preset: valuesOf(field.default) };
  });
  const noted = withNote(form, textOf(input.message), listOf(fieldsOf(input.requestedSchema).required), properties);
  return noted ? [noted] : form;
}

/** The questions in the input of an `ask_user` call, one for each field of its form. */
export function copilotQuestions(input: Fields): Question[] {
  return formOf(input).map(({ question }) => question);
}

function answerOf(reply: unknown, { choices, preset }: FormField, alone: boolean): Answer | undefined {
  const values = valuesOf(reply).filter((value) => typeof value !== "object" && String(value).trim());
  // The host records the agent's default for a field that the person skipped.
  const untouched = values.length === preset.length && values.every((value) => preset.includes(value));
  if (values.length === 0 || (untouched && !alone)) return undefined;
  const picked: Option[] = [];
  const typed: string[] = [];
  for (const value of values) {
    const [choice, twin] = choices.filter((offered) => offered.value === value);
    if (twin) return undefined;
    if (choice || preset.includes(value)) picked.push(optionOf(choice ?? choiceOf(value, "")));
    else typed.push(String(value).trim());
  }
  const text = [...picked.map(({ label }) => label), ...typed].join(", ");
  return { text, picked, ...(typed.length > 0 && { typed: typed.join(", ") }) };
}

/** What became of each question of a call. `result.data` is the host's record of the response, or the reply's text. */
export function exchangesOf(call: ToolCall, result: ToolResult, trustHookAnswers: boolean): Exchange[] {
  const { data, offset, at } = result;
  const response = typeof data === "string" ? { answer: data } : fieldsOf(data);
  // The agent names the fields, and on a plain object one named "constructor" would always have a reply.
  const plain = typeof data === "string" && typeof call.input.question !== "string" ? {} : { answer: response.answer };
  const replies = new Map(Object.entries(isFields(response.content) ? response.content : plain));
  const form = formOf(isFields(data) ? response : call.input);
  return form.map((field, index) => {
    const chosen = answerOf(replies.get(field.key), field, form.length === 1 && !field.note);
    const note = field.note && answerOf(replies.get(field.note.key), field.note, false)?.typed;
    const answer = chosen && note ? { ...chosen, note } : chosen;
    let outcome: Outcome = "answered";
    if (!result.ok) outcome = "declined";
    else if (!answer) outcome = "unanswered";
    else if (result.byHook && !trustHookAnswers) outcome = "hook-supplied";
    const asked = { kind: "exchange", callId: call.id, index, question: field.question, outcome, offset, at } as const;
    return outcome === "answered" ? { ...asked, answer } : asked;
  });
}
