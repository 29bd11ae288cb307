/** Ends a command: 1 for a refused request, 2 for bad usage or input that could not be verified. */
export class CommandError extends Error {
  override name = "CommandError";
  readonly exitCode: 1 | 2;
  /** What is wrong, without what became of the command. */
  readonly problems: string[];

  constructor(message: string, exitCode: 1 | 2, problems = [message]) {
    super(message);
    this.exitCode = exitCode;
    this.problems = problems;
  }
}

export function refuse(problems: string[]): never {
  throw new CommandError([...problems, "Nothing was changed."].join("\n"), 1, problems);
}
