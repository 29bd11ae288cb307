/** Something wrong in a user's file: where, what, and how to mend it. */
export interface Problem {
  line: number;
  column?: number;
  message: string;
  fix?: string;
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

export function formatProblem(file: string, { line, column, message, fix }: Problem): string {
  return `${file}:${line}${column ? `:${column}` : ""}: ${message}${fix ? ` ${fix}` : ""}`;
}
