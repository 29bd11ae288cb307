import { posix } from "node:path";
import type { Affects } from "@askfirst/adr";
import type { Finding } from "../handoff/index.js";

/** A finding, and whether it is worth a maintainer's time as it stands. */
export interface Lead extends Finding {
  strong: boolean;
}

export const NO_REASON = "The source gives no reason.";
export const NO_ALTERNATIVE = "The source names no alternative.";
export const NO_DECIDER = "Who decided, and whether it still holds, is not confirmed.";
export const STATE_ONLY = "Code proves state, not intent: nothing here shows that this was a deliberate choice.";

const literal = (path: string) => path.replace(/[*?[\]{}()!]/g, "\\$&");

export const affectsFile = (path: string): Affects => ({ type: "path", pattern: literal(path) });

export function affectsFolderOf(path: string): Affects {
  const folder = posix.dirname(path);
  return folder === "." ? affectsFile(path) : { type: "path", pattern: `${literal(folder)}/**` };
}

/** What tests, samples and other people's code say is seldom this project's decision. */
export const isIncidental = (path: string) =>
  /(?:^|\/)(?:_*(?:tests?|fixtures?|mocks|snapshots)_*|testdata|e2e|examples?|vendor|third[-_]party)\/|[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/i.test(
    path,
  );
