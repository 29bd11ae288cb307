import type { Scope } from "./scope.js";

export interface Limits {
  maxFiles: number;
  maxBytes: number;
  maxFileBytes: number;
  maxCommits: number;
  maxCandidates: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxFiles: 2000,
  maxBytes: 16 * 1024 * 1024,
  maxFileBytes: 256 * 1024,
  maxCommits: 500,
  maxCandidates: 25,
};

/** Why there is no report. */
export interface Stop {
  /** The first of `bounds`. */
  bound: keyof Limits | "scope";
  bounds?: (keyof Limits)[];
  message: string;
  /** Paths from the root that each give a report with no further option. */
  narrower: string[];
  /** Scopes that each give a report, and between them hold as many of the files as they can. */
  scopes?: Scope[];
  /** How many files none of `scopes` holds. */
  leftOut?: number;
}

export const inDigits = (count: number) => count.toLocaleString("en-US");
