import type { Invocation } from "@askfirst/shell/invocations";
import type { Options } from "./options.js";
import type { Repository, Setting } from "./repository.js";

export interface Move {
  /** The worktree, and the branches that it may be on afterwards. */
  root: string;
  to: string[];
  /** The run makes that worktree. */
  isNew?: boolean;
  creates?: string;
  switches?: boolean;
}

/** One run of a subcommand, with aliases expanded. */
export interface Run {
  /** The program in the call that it comes from. */
  invocation: Invocation;
  subcommand: string;
  options: Options;
  /** `undefined` where it is not known. */
  folder: string | undefined;
  repository: Repository;
  env: Record<string, string | undefined>;
  /** The settings that this run alone is given. */
  overrides: Setting[];
  /** A key's values, of which the last counts. */
  config(key: string): string[];
  /** The branches that it may find checked out. */
  on: string[];
  /** Whether this is a local branch by then. */
  isBranch(name: string): boolean;
  isUnknown(word: string): boolean;
  move?: Move;
}
