import { existsSync } from "node:fs";
import { join } from "node:path";
import { idsWithRows, isCheckedOutElsewhere } from "@askfirst/answers";
import { type AskConfig, type Config, parseConfig } from "@askfirst/config";
import { refuse } from "@askfirst/core";
import { formatProblem, type Parsed, readText } from "@askfirst/files";
import { createLedger } from "@askfirst/ledger";
import { parsePoints } from "@askfirst/points";
import type { FileChange } from "./changes.js";

export const CONFIG = "askfirst.json";

/** What to write where the repository has no config, or no points file. */
export interface Setup {
  config: Record<string, object>;
  points: object[];
}

const HOW_TO_ADD = [
  "A point is a question that a person has to answer before an agent may write the paths that it gates.",
  "To add one, copy $example into the list of points and edit it.",
].join(" ");
const EXAMPLE = { id: "db.engine", asks: "Which database do we use?", gate_globs: ["db/**"] };

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function valid<T>(file: string, parsed: Parsed<T>): T {
  return parsed.ok ? parsed.value : refuse(parsed.problems.map((problem) => formatProblem(file, problem)));
}

export function existingConfig(root: string): Config | undefined {
  const text = readText(join(root, CONFIG));
  return text === undefined ? undefined : valid(CONFIG, parseConfig(text));
}

export const configOf = (setup: Setup): Config => valid(CONFIG, parseConfig(json(setup.config)));

function askRecords(root: string, ask: AskConfig, starters: object[]) {
  const existing = readText(join(root, ask.points));
  const text = existing ?? json({ $comment: HOW_TO_ADD, $example: EXAMPLE, points: starters });
  const { points } = valid(ask.points, parsePoints(text));
  const changes: FileChange[] = existing === undefined ? [{ file: ask.points, content: text }] : [];
  if (!existsSync(join(root, ask.ledger)) && !isCheckedOutElsewhere(root, ask.ledger)) {
    changes.push({ file: ask.ledger, content: createLedger(idsWithRows(points)) });
  }
  return { changes, points };
}

/** The user's own files that the configured guards need and lack. Refuses when one that exists is broken. */
export function missingRecords(root: string, setup: Setup) {
  const existing = existingConfig(root);
  const config = existing ?? configOf(setup);
  const { changes = [], points = [] } = config.ask ? askRecords(root, config.ask, setup.points) : {};
  if (!existing) changes.push({ file: CONFIG, content: json(setup.config) });
  return { config, points, changes };
}

export function recordFiles({ ask }: Config): string[] {
  return [CONFIG, ...(ask ? [ask.points, ask.ledger] : [])];
}
