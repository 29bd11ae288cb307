/** Ends a command: 1 for a refused request, 2 for bad usage or input that could not be verified. */
export class CommandError extends Error {
  override name = "CommandError";
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function refuse(problems: string[]): never {
  throw new CommandError([...problems, "Nothing was changed."].join("\n"), 1);
}
