import { builtInGuards } from "@askfirst/guards";
import { createLedger, parseLedger, setRow } from "@askfirst/ledger";
import { expect } from "vitest";
import { LEDGER, POINTS } from "./paths.js";
import { play } from "./play.js";

export const NOW = "Answer now (Recommended)";
export const SUGGEST = "Suggest, I will verify later";
export const STUB = "Stub, do not guess";

export const points = [
  { id: "product.personas", asks: "Who is it for?", recommended: "Answer now", gate_globs: ["docs/personas.md"] },
  { id: "product.intent", asks: "Why build it?", allowed_provenance: ["human"], gate_globs: ["docs/intent.md"] },
  { id: "db.engine", asks: "Which database?", allowed_provenance: ["human", "inferred"], gate_globs: ["db/**"] },
  { id: "spec.scope", asks: "What is out of scope?", scope: "work", gate_globs: ["specs/**"] },
];

export function ledgerWith(states = {}) {
  const pending = createLedger(points.map(({ id }) => id));
  const cells = { answeredBy: "Owner", when: "2020-01-05" };
  return Object.entries(states).reduce((text, [point, state]) => setRow(text, { point, state, ...cells }), pending);
}

/** A conversation under the built-in guards, in a repository that is removed when the test ends. */
export function stage(files = {}) {
  const asking = { "askfirst.json": { ask: {} }, [POINTS]: { points }, [LEDGER]: ledgerWith() };
  return play(builtInGuards, { ...asking, ...files });
}

/** "Answer now" only promises an answer, so it comes with one in its note. */
export const answer = (session, id, reply, options) =>
  session.ask(`[${id}] What holds?`, [NOW, SUGGEST, STUB, "Later [defer]"], reply, {
    note: reply === NOW ? "Nurses" : "",
    ...options,
  });

export const rowOf = (session, id) => parseLedger(session.read(LEDGER)).rows.find(({ point }) => point === id);

export async function passes(attempt) {
  expect(await attempt).toEqual({ decision: "pass", text: "", notice: "" });
}

export async function refused(attempt, reason) {
  const { decision, text } = await attempt;
  expect({ decision, text }).toEqual({ decision: "deny", text: expect.stringMatching(reason) });
  return text;
}

/** The question call that a refusal carries. */
export const questionsIn = (text) =>
  JSON.parse(text.split("\n").find((line) => line.startsWith('{"questions"'))).questions;
