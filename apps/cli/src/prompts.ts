import { cancel, isCancel } from "@clack/prompts";

export class Cancelled extends Error {}

export async function answer<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (isCancel(value)) throw new Cancelled();
  return value as Exclude<T, symbol>;
}

/** What `questions` returns, or `undefined` when the person cancels. */
export async function unlessCancelled<T>(questions: () => Promise<T>): Promise<T | undefined> {
  try {
    return await questions();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel("Cancelled. Nothing was changed.");
    return undefined;
  }
}
