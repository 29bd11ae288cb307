import type { Nodes } from "mdast";

const LEDGER_CHARS = 250_000;
const BACKLOG_CHARS = 500_000;
const MAX_DEPTH = 100;
const PARSE_MS = 8_000;
/** No shape makes a text this short slow, so it need not pay for a watchdog. */
const SHORT = 2_000;

const KINDS = {
  ledger: { chars: LEDGER_CHARS, fix: "Move old rows of the second table, and long notes, to another file." },
  "work ledger": { chars: LEDGER_CHARS, fix: "Move finished work to a file whose name ends in -archive.md." },
  backlog: { chars: BACKLOG_CHARS, fix: "Move finished items to another file." },
  file: { chars: Number.POSITIVE_INFINITY, fix: "Split it." },
};

export type Kind = keyof typeof KINDS;

/** The code is the one that reading a file over its limit gives. */
export class PastLimit extends Error {
  readonly code = "EFBIG";

  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

export function checkSize(text: string, kind: Kind, verb = "is"): void {
  const { chars, fix } = KINDS[kind];
  if (text.length <= chars) return;
  throw new PastLimit(`The ${kind} ${verb} over the limit of ${chars.toLocaleString("en")} characters. ${fix}`);
}

const tooDeep = (kind: Kind, line?: number) =>
  new PastLimit(`The ${kind} nests lists, quotes or emphasis over the limit of ${MAX_DEPTH} levels. Flatten it.`, line);

export function checkDepth(node: Nodes, kind: Kind, depth = 0): void {
  if (depth > MAX_DEPTH) throw tooDeep(kind, node.position?.start.line);
  if (!("children" in node)) return;
  for (const child of node.children) checkDepth(child, kind, depth + (child.type === "listItem" ? 0 : 1));
}

/** The Markdown parser is quadratic on long runs of some marks, and only a `vm` time-out can stop it. */
export function withinTime<T>(text: string, kind: Kind, parse: () => T, timeout = PARSE_MS): T {
  try {
    if (text.length <= SHORT) return parse();
    return process.getBuiltinModule("node:vm").runInNewContext("parse()", { parse }, { timeout });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(kind);
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new PastLimit(
      `Reading the ${kind} went over the limit of ${timeout / 1000} seconds. Put pasted data in a code fence, or in another file.`,
    );
  }
}

/** For readers, which report what is wrong with a file and do not throw. */
export function orPastLimit<T>(read: () => T, instead: (limit: PastLimit) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof PastLimit) return instead(error);
    throw error;
  }
}
