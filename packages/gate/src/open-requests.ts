// What agents were refused and nobody has answered. The hook appends, and reads only the end, so a year of these does not slow it.
import { type Answer, cluesIn, cluesTo } from "@askfirst/answers";
import { once, type State } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath } from "@askfirst/points/rules";
import { oneLine, scrub } from "@askfirst/scrub";
import { needsAsking } from "./asking.js";
import { type Decision, decide, decidePoint } from "./decide.js";
import type { Subject } from "./request.js";

export interface OpenRequest extends Partial<Pick<Subject, "kind" | "file">> {
  point: string;
  /** Its name. `""` stands for the whole point. */
  subject: string;
  asks: string;
  since: string;
}

type Entry = OpenRequest & { version: 1; open: boolean };

const FILE = "open.jsonl";
/** Of one request. */
const KEPT_SUBJECTS = 50;
const SPARE_LINES = 100;
const RECENT_BYTES = 32 * 1024;

const keyOf = ({ point, subject }: OpenRequest) => `${point}\n${subject}`;
const isWhole = ({ version, point, subject }: Entry) =>
  version === 1 && typeof point === "string" && typeof subject === "string";

function stillOpen(entries: Entry[]): OpenRequest[] {
  const open = new Map<string, OpenRequest>();
  for (const entry of entries.filter(isWhole)) {
    const { point, subject, asks, since, kind, file } = entry;
    if (!entry.open) open.delete(keyOf(entry));
    else if (!open.has(keyOf(entry))) {
      open.set(keyOf(entry), {
        point,
        subject,
        asks: typeof asks === "string" ? asks : "",
        since,
        ...(kind && { kind }),
        ...(file && { file }),
      });
    }
  }
  return [...open.values()];
}

/** Every request that was refused and has not been closed, each since its first refusal. */
export const refusedRequests = (state: State) => stillOpen(state.lines<Entry>(FILE));

export function keepOpen({ request: { point }, outcomes }: Decision, state: State, now: number): void {
  const about = {
    version: 1,
    point: point.id,
    asks: oneLine(point.asks),
    since: new Date(now).toISOString(),
    open: true,
  } as const;
  const subjects = outcomes
    .filter(needsAsking)
    .slice(0, KEPT_SUBJECTS)
    .map(({ subject }) => subject);
  const entries = subjects.map(({ kind, name, file }): Entry => ({ ...about, subject: scrub(name), kind, file }));
  if (entries.length) state.append(FILE, ...entries);
}

/**
 * Closes requests. Once most of what was read is about closed ones, the file is cut down to the rest. One that is too
 * old to be `recent` stays in the file, and `openRequests` finds its answer on record.
 */
export function closeRequests(
  state: State,
  isClosed: (request: OpenRequest) => boolean,
  among: "all" | "recent" = "all",
): void {
  const entryOf =
    (open: boolean) =>
    (request: OpenRequest): Entry => ({ version: 1, ...request, open });
  const entries = state.lines<Entry>(FILE, among === "recent" ? RECENT_BYTES : undefined);
  const open = stillOpen(entries);
  const closed = open.filter(isClosed);
  if (closed.length) state.append(FILE, ...closed.map(entryOf(false)));
  if (entries.length < open.length * 2 + SPARE_LINES) return;
  state.locked("open", () => state.replaceLines?.(FILE, refusedRequests(state).map(entryOf(true))));
}

function subjectOf({ subject: name, kind: noted, file }: OpenRequest, point: CompiledPoint): Subject {
  // Format 1 did not say what kind of subject it was.
  const kind = noted ?? (gatesPath(point, name) ? "file" : "dependency");
  return { kind, name, file: file ?? (kind === "file" ? name : undefined), argv: name.split(" ") };
}

/** Whether the person has since said what becomes of a refused request, by a yes, a no or a stub. */
export function isAnswered(refused: OpenRequest, point: CompiledPoint, answers: Answer[]): boolean {
  const { subject: name, since } = refused;
  const later = answers.map((answer) => ({ ...answer, current: !(answer.when < since), record: answer.record ?? "" }));
  const subject = subjectOf(refused, point);
  const [outcome] = name ? decide({ point, subjects: [subject] }, later).outcomes : [decidePoint(point, later)];
  return outcome?.status !== "open" || outcome.why === "stub-only";
}

/** The refused requests that `answersTo` their points leave open. Those whose point is gone are left out. */
export function openRequests(
  state: State,
  points: CompiledPoint[],
  answersTo: (point: CompiledPoint) => Answer[],
): OpenRequest[] {
  const refusals = refusedRequests(state);
  const open = new Set<OpenRequest>();
  for (const point of points) {
    const answers = once(() => answersTo(point));
    const texts = once(() => answers().map(cluesIn));
    const holders = new Map<string, number[]>();
    const holding = (clue: string) => {
      if (!holders.has(clue))
        holders.set(
          clue,
          [...texts().keys()].filter((at) => texts()[at]?.includes(clue)),
        );
      return holders.get(clue) ?? [];
    };
    for (const refused of refusals.filter((one) => one.point === point.id)) {
      const clues = refused.subject ? cluesTo(point, [subjectOf(refused, point)]) : undefined;
      const near =
        clues && [...new Set(clues.flatMap(holding))].sort((a, b) => a - b).flatMap((at) => answers()[at] ?? []);
      if (!isAnswered(refused, point, near ?? answers())) open.add(refused);
    }
  }
  return refusals.filter((refused) => open.has(refused));
}
