import type { Change } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import type { Invocation } from "@askfirst/shell/invocations";

export type { Change };

/** A change that decides nothing: of white space alone, to a file in a merge conflict, back to what HEAD has, or while the point's `when` is not met. */
export type Exemption = "layout" | "merge" | "undo" | "when";

/** What a change says for itself, with no answer. */
export interface Facts {
  /** The file is marked as a stub. `fault` is why it is none. */
  stub?: { fault?: string };
  inferred?: true;
  exempt?: Exemption;
}

/** One exact thing that a point holds. */
export interface Subject extends Facts {
  kind: "file" | "dependency" | "line" | "command";
  /** As a question lists it. */
  name: string;
  /** The file that it is, or that holds it. */
  file?: string;
  /** For a line, its text. */
  text?: string;
  /** For a dependency, the others in its manifest. */
  beside?: string[];
  /** For a command, its words, and those that the point's `*` stands for. */
  argv?: string[];
  operands?: string[];
  /** The change or the command that it comes from. */
  change?: Change;
  command?: string;
}

/** One entry of a point's `when`, with the `point` that it names, or the `statuses` of the record. */
export interface Condition {
  name: string;
  wanted: string[];
  point?: CompiledPoint;
  statuses?: string[];
}

/** One point's hold on exact subjects. With none, it stands for the point itself. */
export interface Request {
  point: CompiledPoint;
  subjects: Subject[];
  /** What the point's `when` names. `withConditions` looks it up. */
  conditions?: Condition[];
}

/** One request a point, with each subject once, in the order of first sight. */
export function mergeRequests(requests: Request[]): Request[] {
  const byPoint = new Map<CompiledPoint, Map<string, Subject>>();
  for (const { point, subjects } of requests) {
    const known = byPoint.get(point) ?? new Map<string, Subject>();
    for (const subject of subjects) {
      const key = `${subject.name}\n${subject.file}`;
      // Of a file that is deleted and then written, what it holds in the end counts.
      known.set(key, subject);
    }
    if (known.size) byPoint.set(point, known);
  }
  return [...byPoint].map(([point, subjects]) => ({ point, subjects: [...subjects.values()] }));
}

/** What one call does, or what a diff has done, in one checkout. */
export interface Doings {
  changes: Change[];
  /** The changes that lie outside it. */
  outside?: Change[];
  /** The programs that a shell `call` starts. */
  shell?: { commands: Invocation[]; call: string };
  /** The agent's environment, which says where its home and its temporary folders are. */
  env?: Record<string, string | undefined>;
  /** The absolute paths that a read tool opens. */
  reads?: string[];
  /** The call itself, with the host's names for a tool that config names. */
  tool?: { call: { tool: string; input: Record<string, unknown> }; toolNames?(configured: string): string[] };
  /** The changes were found afterwards, so nothing says whose text they hold. */
  found?: true;
  /** The changes are a branch's, so they are in git or on their way there. */
  isBranch?: true;
}
