// What agents were refused and nobody has answered. The hook only appends, so a year of these does not slow it.
import type { Answer } from "@askfirst/answers";
import type { State } from "@askfirst/files";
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
const SPARE_LINES = 500;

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

/** Closes requests. Once most of the file is about closed ones, it is cut down to the rest. */
export function closeRequests(state: State, isClosed: (request: OpenRequest) => boolean): void {
  const entryOf =
    (open: boolean) =>
    (request: OpenRequest): Entry => ({ version: 1, ...request, open });
  const entries = state.lines<Entry>(FILE);
  const open = stillOpen(entries);
  const closed = open.filter(isClosed);
  if (closed.length) state.append(FILE, ...closed.map(entryOf(false)));
  if (entries.length < open.length * 2 + SPARE_LINES) return;
  state.locked("open", () => state.replaceLines?.(FILE, refusedRequests(state).map(entryOf(true))));
}

/** Whether the person has since said what becomes of a refused request, by a yes, a no or a stub. */
export function isAnswered(refused: OpenRequest, point: CompiledPoint, answers: Answer[]): boolean {
  const { subject: name, since } = refused;
  const later = answers.map((answer) => ({ ...answer, current: !(answer.when < since), record: answer.record ?? "" }));
  // Format 1 did not say what kind of subject it was.
  const kind = refused.kind ?? (gatesPath(point, name) ? "file" : "dependency");
  const subject: Subject = {
    kind,
    name,
    file: refused.file ?? (kind === "file" ? name : undefined),
    argv: name.split(" "),
  };
  const [outcome] = name ? decide({ point, subjects: [subject] }, later).outcomes : [decidePoint(point, later)];
  return outcome?.status !== "open" || outcome.why === "stub-only";
}

/** The refused requests that `answersTo` their points leave open. Those whose point is gone are left out. */
export function openRequests(
  state: State,
  points: CompiledPoint[],
  answersTo: (point: CompiledPoint) => Answer[],
): OpenRequest[] {
  return refusedRequests(state).filter((refused) => {
    const point = points.find(({ id }) => id === refused.point);
    return point && !isAnswered(refused, point, answersTo(point));
  });
}
