// Conversations share a worktree. What the guards let one of them change is not the doing of another's command.
import { quietly } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Change } from "../events.js";
import { hashOf } from "./survey.js";

/** A file's passage from one text to another, by their hashes. */
export interface Step {
  path: string;
  from: string;
  to: string;
}

type Note = Step & { at: number; conversation: string };

const FILE = "cache/passed.json";
const KEPT = 1_000;

function notesIn({ state }: Context): Note[] {
  const notes = state.read<Note[]>(FILE);
  return Array.isArray(notes) ? notes : [];
}

export function notePassed(steps: Step[], context: Context): void {
  if (steps.length === 0) return;
  const notes = steps.map(({ path, from, to }) => ({
    path,
    from,
    to,
    at: context.now(),
    conversation: context.conversationId,
  }));
  context.state.locked("passed", () => context.state.write(FILE, [...notesIn(context), ...notes].slice(-KEPT)));
}

/** The steps of those changes whose result is known beforehand. */
export function stepsOf(changes: Change[]): Step[] {
  function stepOf({ path, action, before, after }: Change): Step | undefined {
    if (action === "write" && after() === undefined) return undefined;
    return { path, from: hashOf(before(), undefined), to: hashOf(after(), undefined) };
  }
  return changes.slice(0, KEPT).flatMap((change) => quietly(() => stepOf(change)) ?? []);
}

/** Tells whether other conversations' changes since `time` make up the whole of a step, with nothing in between. */
export function passedElsewhere(time: number, context: Context): (step: Step) => boolean {
  const notes = notesIn(context).filter((note) => note.at >= time && note.conversation !== context.conversationId);
  return ({ path, from, to }) => {
    const reached = new Set([from]);
    for (const note of notes) if (note.path === path && reached.has(note.from)) reached.add(note.to);
    return reached.has(to);
  };
}
