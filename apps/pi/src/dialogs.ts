import { oneLine, printable } from "@askfirst/scrub";
import type { CallEvent, PiContext } from "./pi-api.js";

export interface Asked {
  question: string;
  options: { label: string; description?: string }[];
  multiSelect?: boolean;
}

export type Reply = { kind: "option" | "custom"; answer: string } | { kind: "multi"; answer: null; selected: string[] };

const TYPE = "Type an answer";
const DONE = "Done";
const ALLOW = "Yes, run it";
const SHOWN_CHARS = 1_500;

let showing: Promise<unknown> = Promise.resolve();

/** pi shows one dialog at a time, and a script can make several calls at once. */
export function inTurn<T>(show: () => Promise<T>): Promise<T> {
  const shown = showing.then(show, show);
  showing = shown;
  return shown;
}

/** Puts one question to the person. `undefined` when they dismiss it. */
export async function ask({ question, options, multiSelect }: Asked, { ui }: PiContext, signal?: AbortSignal) {
  const title = printable(question);
  const ticked = new Set<number>();
  const labelsOf = (isPicked: (index: number) => boolean) =>
    options.filter((_, index) => isPicked(index)).map(({ label }) => label);
  for (;;) {
    // The numbers keep rows apart, since pi returns only the text of the one that was picked.
    const rows = options.map(({ label, description }, index) => {
      const box = multiSelect ? (ticked.has(index) ? "[x] " : "[ ] ") : "";
      return `${index + 1}. ${box}${oneLine(description ? `${label}: ${description}` : label, SHOWN_CHARS)}`;
    });
    const row = await ui.select(title, [...rows, TYPE, ...(ticked.size ? [DONE] : [])], { signal });
    const index = rows.indexOf(row ?? "");
    const option = options[index];
    const typed = row === TYPE ? (await ui.input(title, "", { signal }))?.trim() : undefined;
    if (row === TYPE && !typed) continue;
    if (typed && ticked.size === 0) return { kind: "custom", answer: typed } satisfies Reply;
    if (typed || row === DONE) {
      const selected = [...labelsOf((at) => ticked.has(at)), ...(typed ? [typed] : [])];
      return { kind: "multi", answer: null, selected } satisfies Reply;
    }
    if (!option) return undefined;
    if (!multiSelect) return { kind: "option", answer: option.label } satisfies Reply;
    if (!ticked.delete(index)) ticked.add(index);
  }
}

/** Whether the person lets a held call run. No comes first, so that a stray Enter approves nothing. */
export async function approves(reason: string, { toolName, input }: CallEvent, { ui, signal }: PiContext) {
  const call = typeof input.command === "string" ? input.command : JSON.stringify(input);
  const more = call.length > SHOWN_CHARS ? `… and ${call.length - SHOWN_CHARS} more characters` : "";
  const title = printable(`${reason}\n\n${toolName}: ${call.slice(0, SHOWN_CHARS)}${more}\n\nRun this call?`);
  return (await inTurn(() => ui.select(title, ["No", ALLOW], { signal }))) === ALLOW;
}
