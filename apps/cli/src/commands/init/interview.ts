import { existsSync } from "node:fs";
import { join } from "node:path";
import { cancel, confirm, intro, isCancel, outro, select, text } from "@clack/prompts";
import { configOf, existingConfig, type Setup } from "../../install/records.js";
import { firstPoint, pathFault } from "./first-point.js";
import { defaultSetup, GUARDS } from "./guards.js";

class Cancelled extends Error {}

async function answer<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (isCancel(value)) throw new Cancelled();
  return value as Exclude<T, symbol>;
}

async function chooseGuards(): Promise<Setup["config"]> {
  const config: Setup["config"] = {};
  for (const { section, question, choices } of GUARDS) {
    const options = choices.map(({ label, hint }, value) => ({ label, hint, value }));
    const settings = choices[await answer(select({ message: question, options }))]?.settings;
    if (settings) config[section] = settings;
  }
  return config;
}

async function choosePoints(root: string): Promise<object[]> {
  const typed = await answer(
    text({
      message: "Which path should an agent not write without asking you? (Enter to skip)",
      placeholder: "a file, folder or glob, such as db/",
      validate: (value = "") => pathFault(value.trim()),
    }),
  );
  const path = typed?.trim();
  if (!path) return [];
  const asks = await answer(
    text({
      message: "What should it ask you first?",
      placeholder: "such as: Which database do we use?",
      validate: (value) => (value?.trim() ? undefined : "Type the question."),
    }),
  );
  return [firstPoint(root, path, asks.trim())];
}

/** Asks only about the files that are missing. `undefined` when the person cancels. */
export async function interview(root: string): Promise<Setup | undefined> {
  const setup = defaultSetup();
  const existing = existingConfig(root);
  intro("askfirst: make coding agents ask before they decide");
  try {
    if (!existing) setup.config = await chooseGuards();
    const { ask } = existing ?? configOf(setup);
    if (ask && !existsSync(join(root, ask.points))) setup.points.push(...(await choosePoints(root)));
    if (!(await answer(confirm({ message: "Install the hook for Claude Code in this repository?" })))) {
      throw new Cancelled();
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel("Cancelled. Nothing was changed.");
    return undefined;
  }
  outro("Installing");
  return setup;
}
