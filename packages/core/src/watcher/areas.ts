import { type Globs, matchesGlobs, type Reach, statOf } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Change, ResultEvent, ShellEvent } from "../events.js";
import type { Verdicts } from "../guard.js";
import type { GuardContext, Policy } from "../policy/policy.js";

/** Some files of a repository that a guard wants compared around an opaque command. */
export interface Area {
  reaches: Reach[];
  holds(file: string): boolean;
  /** Set where this one file is the whole area. */
  file?: string;
  /** A folder name to stay out of. */
  except?: string;
  /** The part of a file's text that matters. A missing file then counts as an empty one. */
  essence?(text: string): string;
  /** Keep the text from before, where HEAD's would not do. */
  keepText?: boolean;
}

/** A change that has been made. `before()` is the text at the commit where the command began, unless it was kept. */
export type MadeChange = Change & { committedBefore(): string | undefined };

/** A guard's part in the watch. */
export interface Watcher {
  areas(policy: Policy, context: Context): Area[] | Promise<Area[]>;
  /** The changes that were fully judged beforehand, and need no second look. The default is `foreseen`. */
  accountsFor?(event: ShellEvent): Change[] | "all";
  review(changes: MadeChange[], event: ResultEvent, context: GuardContext): Verdicts | Promise<Verdicts>;
}

export function fileArea(file: string): Area {
  return { file, reaches: [{ base: file, depth: 0, fragment: file }], holds: (other) => other === file };
}

export function folderArea(folder: string, except?: string): Area {
  const holds = (file: string) => file.startsWith(`${folder}/`) && !(except && file.startsWith(`${folder}/${except}/`));
  return { reaches: [{ base: folder, depth: null, fragment: folder }], holds, except };
}

export function globArea(globs: Globs): Area {
  return { reaches: globs.reaches, holds: (file) => matchesGlobs(globs, file) };
}

/** Whatever is missing from the worktree at `root`. The files that are there cost no reading. */
export function goneArea(root: string): Area {
  return { reaches: [{ base: "", depth: null, fragment: "" }], holds: (file) => !statOf(`${root}/${file}`) };
}

/** A change whose result could be read beforehand was judged on that result. An opaque command's is only a guess. */
export const isForeseen = (change: Change, { opaque }: ShellEvent) =>
  change.action === "delete" || change.swept || (!opaque && change.after() !== undefined);

export const foreseen = (event: ShellEvent): Change[] => event.changes.filter((change) => isForeseen(change, event));
