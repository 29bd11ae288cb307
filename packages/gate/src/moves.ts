// A move may be made in steps: a file written and its original deleted, or moved and then deleted under its new name.
import { once } from "@askfirst/files";
import type { CompiledPoint } from "@askfirst/points";
import { gatesPath, isLayoutOnly } from "@askfirst/points/rules";
import type { Checkout } from "./checkout.js";
import type { Change } from "./request.js";

interface Text {
  file: string;
  text(): string | undefined;
}

const baseName = (file: string) => file.slice(file.lastIndexOf("/") + 1);

function keepsHalf(old = "", next = ""): boolean {
  const lines = old
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.filter((line) => next.includes(line)).length * 2 >= lines.length;
}

/** One file under two names: the same text, or the same name and half of the lines. */
function isTwin(old: Text, next: Text): boolean {
  if (old.file === next.file) return false;
  if (baseName(old.file) === baseName(next.file) && keepsHalf(old.text(), next.text())) return true;
  return isLayoutOnly(next.file, old.text(), next.text());
}

/** Follows files through the `changes` of one call, for a point that allows moves. */
export function moveTracker(point: CompiledPoint, changes: Change[], checkout: Checkout) {
  const removed = changes.filter(({ action }) => action === "delete");
  const deletes = once(() => new Map(removed.map((change) => [change.file, change])));
  const places = once(() => new Map(removed.map((change, at) => [change, at])));
  const placeOf = (change: Change) => places().get(change) ?? 0;
  // One move, even of a whole folder, has no second step.
  const hasSteps = removed.filter(({ swept }) => !swept).length > 1;
  const gates = (file: string) => gatesPath(point, file);
  const newFiles = once((): Text[] =>
    [
      ...changes
        .filter((one) => one.action === "write" && one.before() === undefined)
        .map(({ file, after }) => ({ file, text: after })),
      ...checkout.uncommitted().added.map((file) => ({ file, text: once(() => checkout.read(file)) })),
    ].filter(({ file }) => gates(file) && !deletes().has(file)),
  );
  const twinOf = (old: Text) => newFiles().find((next) => isTwin(old, next))?.file;

  return {
    /** Where a deleted file lives on, once the call has run. */
    destination(deleted: Change): string | undefined {
      const seen = new Set<Change>();
      let last = deleted;
      for (
        let next = hasSteps ? deleted : undefined;
        next && !seen.has(next);
        next = deletes().get(next.movedTo?.file ?? "")
      ) {
        if (next !== deleted && placeOf(next) < placeOf(last)) break;
        seen.add(next);
        last = next;
      }
      if (!last.movedTo) return twinOf({ file: deleted.file, text: deleted.before });
      return last.movedTo.root === checkout.root ? last.movedTo.file : undefined;
    },

    /** The committed file that an uncommitted one was moved from, where deleting it loses the last copy. */
    original(deleted: Change): string | undefined {
      return checkout.uncommitted().deleted.find((file) => {
        const old = { file, text: once(() => checkout.committed(file)) };
        return gates(file) && deleted.before() !== undefined && keepsHalf(old.text(), deleted.before()) && !twinOf(old);
      });
    },
  };
}
