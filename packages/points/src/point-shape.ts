import { listingKeys } from "@askfirst/files/json";
import * as z from "zod/mini";
import { ACTIONS, type Action, DEFAULT_BRANCH } from "./actions.js";
import { expressionOf } from "./user-regex.js";

const text = z.string().check(z.minLength(1));
const oneOrMore = z.union([text, z.array(text)]);
export const provenance = z.enum(["human", "provisional", "inferred", "absent", "pending", "unverified"]);

function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const regex = text.check(
  z.superRefine((source, context) => {
    try {
      expressionOf(source);
    } catch (error) {
      const message = `${(error as Error).message}. In JSON, a literal ( is written \\\\(.`;
      context.addIssue({ code: "custom", message });
    }
  }),
);

const contentShape = {
  adds: described(z.optional(regex), "Gate a change that adds a matching line."),
  removes: described(z.optional(regex), "Gate a change that removes a matching line."),
  ignore: described(z.optional(regex), "Cut from each line before lines are compared, such as a version."),
  of: described(
    z.optional(z.enum(["dependencies", "migration", "skips", "api"])),
    "Compare these items instead of lines.",
  ),
};
const content = z
  .strictObject(contentShape, listingKeys(contentShape))
  .check(z.refine(({ adds, removes }) => Boolean(adds || removes), 'Give "adds", "removes" or both.'));

const owner = z
  .string()
  .check(z.regex(/^@[\w-]+(?:\/[\w.-]+)?$/, 'Give a login or a team, such as "@octocat" or "@org/team".'));

const exampleShape = {
  path: described(z.optional(text), "The file that is written."),
  text: described(z.optional(z.nullable(z.string())), "What is written. null deletes the file."),
  command: described(z.optional(text), "A command."),
  tool: described(z.optional(text), "The name of a tool that is called."),
  files: described(z.optional(z.record(text, z.string())), "What is committed beforehand, by path."),
  changed: described(z.optional(z.record(text, z.string())), "What is on disk beforehand and not committed."),
};
const example = z.union([
  text,
  z
    .strictObject(exampleShape, listingKeys(exampleShape))
    .check(
      z.refine(
        ({ path, command, tool }) => [path, command, tool].filter(Boolean).length === 1,
        'Give one of "path", "command" and "tool".',
      ),
    ),
]);
const examplesShape = { held: z.optional(z.array(example)), passes: z.optional(z.array(example)) };
const examples = z.strictObject(examplesShape, listingKeys(examplesShape));

export type Example = z.output<typeof example>;

export const pointShape = {
  id: described(
    z.string().check(z.regex(/^[^\s[\]|`<>]+$/, 'Use a name without spaces or brackets, such as "product.personas".')),
    "A question names its point by this, in square brackets.",
  ),
  asks: described(text, "The question."),
  kind: described(
    z._default(z.enum(["choice", "approval", "never"]), "choice"),
    "An approval is a yes or a no. No answer opens a never.",
  ),
  use: described(z.optional(text), "The starter that gives every key which is left out."),
  instead: described(z.optional(text), "What a never tells the agent to do."),
  lasts: described(z.optional(z.enum(["once", "conversation"])), "once: an approval is spent when its call has run."),
  unless_asked: described(
    z.optional(z.array(text)),
    "Passes in a turn whose message gives one of these words as an order.",
  ),
  when: described(
    z.optional(z.record(text, oneOrMore)),
    "Applies only while these points, or records, have these answers.",
  ),
  options: described(z.optional(z.array(text)), "The answers, in order."),
  recommended: described(z.optional(z.nullable(text)), "The answer that leads. null for consent: none may be marked."),
  scope: described(z._default(z.enum(["repository", "work", "subject"]), "repository"), "How far one answer reaches."),
  required: described(z._default(z.boolean(), false), "The ledger must have a row for it."),
  allowed_provenance: described(
    z._default(z.array(provenance).check(z.minLength(1)), ["human", "provisional", "absent"]),
    "The states that open its gate.",
  ),
  gate_globs: described(z._default(z.array(text), []), "The paths that it gates, from the root."),
  gate_renames: described(z._default(z.boolean(), false), "Gate any move of a path that git tracks."),
  gate_on: described(
    z._default(z.array(z.enum(["create", "edit", "delete"])).check(z.minLength(1)), ["create", "edit", "delete"]),
    "Which changes are gated. A file that HEAD lacks is still being created.",
  ),
  gate_content: described(z.optional(content), "Gate a change only for what it adds or removes."),
  gate_commands: described(z._default(z.array(text), []), 'The shell commands that it gates, such as "pnpm add *".'),
  gate_actions: described(
    z.optional(z.array(z.enum(Object.keys(ACTIONS) as Action[]))),
    "The actions that it gates, however they are spelled.",
  ),
  gate_tools: described(z.optional(z.array(text)), 'The tools that it gates, such as "mcp__slack__post*".'),
  gate_branches: described(
    z.optional(z.array(text)),
    `Narrows it to calls on, or pushes to, these branches. "${DEFAULT_BRANCH}" is the default one.`,
  ),
  by_hand: described(z.optional(z.boolean()), "Gate only edits whose text the agent supplies."),
  allow_moves: described(z._default(z.boolean(), false), "A move from one gated path to another passes."),
  owners: described(
    z.optional(z.union([z.literal("codeowners"), z.array(owner).check(z.minLength(1))])),
    'Whose answer "check --enforce" needs: logins or teams, or those that CODEOWNERS names.',
  ),
  examples: described(z.optional(examples), "What it holds and what it lets through. points test runs them."),
  source: described(z.optional(text), 'Where the rule is written, such as "AGENTS.md:12".'),
  skill: described(z.optional(oneOrMore), "The skills that ask it."),
  file: described(z.optional(oneOrMore), "The files of those skills that ask it."),
};
