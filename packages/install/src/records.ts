import { existsSync } from "node:fs";
import { join } from "node:path";
import { idsWithRows, isCheckedOutElsewhere } from "@askfirst/answers";
import { type AskConfig, CONFIG_FILE, type Config, parseConfig, parseNamed } from "@askfirst/config";
import { refuse } from "@askfirst/core";
import { formatProblem, type Parsed, readText } from "@askfirst/files";
import type { FileChange } from "@askfirst/hosts/setup";
import { createLedger, parseLedger, setRow } from "@askfirst/ledger";
import { type Point, parsePoints, pointsSchema } from "@askfirst/points";
import type { Vendoring } from "./vendor/vendor.js";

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

export function valid<T>(file: string, parsed: Parsed<T>): T {
  return parsed.ok ? parsed.value : refuse(parsed.problems.map((problem) => formatProblem(file, problem)));
}

export const pointsText = (points: object[]) => json({ $comment: HOW_TO_ADD, $example: EXAMPLE, points });

/** The ledger with a row for each of `added`, or a new one for `all`. A row that is there may hold an answer, and stays. */
export function ledgerChanges(root: string, { ledger: file }: AskConfig, all: Point[], added: Point[]): FileChange[] {
  if (isCheckedOutElsewhere(root, file)) return [];
  const ids = idsWithRows(added);
  if (ids.length === 0 && existsSync(join(root, file))) return [];
  const ledger = readText(join(root, file)) ?? createLedger(idsWithRows(all));
  const { rows, unread } = parseLedger(ledger);
  const lacking = unread ? [] : ids.filter((id) => !rows.some(({ point }) => point === id));
  return [{ file, content: lacking.reduce((text, point) => setRow(text, { point, state: "pending" }), ledger) }];
}

/** The ledger for the points file `text` and the shared points that it does not replace. A fresh file's points all get rows. */
export function ledgerWithShared(
  root: string,
  ask: AskConfig,
  text: string | undefined,
  shared: object[] = [],
  isFresh = false,
) {
  const own = text === undefined ? [] : valid(ask.points, parsePoints(text)).points;
  const inherited = pointsSchema.parse({ points: shared }).points.filter(({ id }) => !own.some((one) => one.id === id));
  const points = [...own, ...inherited];
  return { points, changes: ledgerChanges(root, ask, points, isFresh ? points : inherited) };
}

/** A repository that takes the ask guard from elsewhere needs no points file. */
export function lacksPointsFile(root: string, { ask }: Config): boolean {
  const text = readText(join(root, CONFIG_FILE));
  const asksItself = text === undefined || valid(CONFIG_FILE, parseNamed(text)).ask !== undefined;
  return ask !== undefined && asksItself && !existsSync(join(root, ask.points));
}

/** The user's own files that the configured guards need and lack. Refuses when one that exists is broken. */
export function missingRecords(root: string, setup: Setup, { config: existing, vendored }: Vendoring) {
  const config = existing ?? valid(CONFIG_FILE, parseConfig(json(setup.config)));
  const ofConfig = existing ? [] : [{ file: CONFIG_FILE, content: json(setup.config) }];
  const { ask } = config;
  if (!ask) return { config, points: [], changes: ofConfig };
  const fresh = lacksPointsFile(root, config) ? [{ file: ask.points, content: pointsText(setup.points) }] : [];
  const text = fresh[0]?.content ?? readText(join(root, ask.points));
  const { points, changes } = ledgerWithShared(root, ask, text, vendored?.points, fresh.length > 0);
  return { config, points, changes: [...fresh, ...changes, ...ofConfig] };
}

/** Those that exist. */
export function recordFiles(root: string, config: Config | undefined): string[] {
  const files = [CONFIG_FILE, ...(config?.ask ? [config.ask.points, config.ask.ledger] : [])];
  return files.filter((file) => existsSync(join(root, file)));
}
