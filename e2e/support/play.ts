// The moves that scenarios share.
import { readdirSync } from "node:fs";
import type { Repository } from "@askfirst/test-kit";
import type { Run } from "./claude-code.js";
import type { Block } from "./scripted-model.js";

export function outcomes({ results }: Run): string[] {
  return results.map(({ tool, failed }) => `${tool} ${failed ? "refused" : "ran"}`);
}

/** The question call that a refusal holds ready. */
export const offeredIn = (refusal: string) => JSON.parse(/^\{.*\}$/m.exec(refusal)?.[0] ?? "null");

export function answersOnDisk({ exists, path, read }: Repository): object[] {
  const folder = ".askfirst/answers";
  return (exists(folder) ? readdirSync(path(folder)) : []).map((name) => JSON.parse(read(`${folder}/${name}`)));
}

export const bash = (command: string): Block => ({ tool: "Bash", input: { command } });

export function asking(question: string, labels: string[]): Block {
  const options = labels.map((label) => ({ label, description: label }));
  return {
    tool: "AskUserQuestion",
    input: { questions: [{ header: "Question", question, multiSelect: false, options }] },
  };
}
