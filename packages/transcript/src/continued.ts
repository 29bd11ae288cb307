import type { Placed } from "./evidence.js";
import type { Transcript } from "./transcript.js";

/** A conversation that goes on in `own` from byte `end` of `earlier`. What it carries over has offsets below 0. */
export function continued(own: Transcript, earlier: Transcript, end: number): Transcript {
  const shifted = <T extends Placed>(item: T): T => ({ ...item, offset: item.offset - end });
  const carried = <T extends Placed>(items: T[]) => items.filter(({ offset }) => offset < end).map(shifted);
  return {
    ...own,
    *read() {
      earlier.catchUp();
      yield* own.read();
    },
    catchUp: (deadline) => earlier.catchUp(deadline) && own.catchUp(deadline),
    isRoutineAhead: undefined,
    exchanges: () => [...carried(earlier.exchanges()), ...own.exchanges()],
    words: () => [...carried(earlier.words()), ...own.words()],
    completedCalls: (wanted) => [
      ...earlier
        .completedCalls(wanted)
        .filter(({ result }) => result.offset < end)
        .map(({ call, result }) => ({ call: shifted(call), result: shifted(result) })),
      ...own.completedCalls(wanted),
    ],
    hasResult: (callId) => own.hasResult(callId) || earlier.hasResult(callId),
    isLive: (offset) => (offset < 0 ? earlier.isLive(offset + end) : own.isLive(offset)),
    // `own` begins midway, which is no gap once its beginning is found.
    progress() {
      const { gap, ...read } = own.progress();
      return { ...read, gap: earlier.progress().gap ?? (gap === "starts-midway" ? undefined : gap) };
    },
    index: () => ({ ...own.index(), earlier: earlier.index() }),
  };
}
