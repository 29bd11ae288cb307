// Puts proposals among points that are there, with no point doubled or weakened.
import { catalogue, type DeclaredPoint } from "@askfirst/points/presets";

/** A point as the file has it: a reference, or one of its own. */
export type Written = Partial<DeclaredPoint>;

export const idOf = ({ id, use }: Written) => id ?? use ?? "";
const spelledOut = (point: Written): Written => ({ ...catalogue.find(({ id }) => id === point.use), ...point });
const within = (some: string[] = [], all: string[] = []) => some.every((one) => all.includes(one));
const CHANGES = ["create", "edit", "delete"];

/** Whether `wide` holds every call that `narrow` does. */
export function gatesAllOf(wide: Written, narrow: Written): boolean {
  const [one, other] = [spelledOut(wide), spelledOut(narrow)];
  // An installed copy of a starter is fitted to the repository's languages.
  if (narrow.use && !wide.use && wide.id === narrow.use && other.gate_globs && !one.when) return true;
  return (
    !one.when &&
    (["gate_actions", "gate_globs", "gate_commands"] as const).every((key) => within(other[key], one[key])) &&
    within(other.gate_on ?? CHANGES, one.gate_on ?? CHANGES) &&
    (!one.gate_branches || (!!other.gate_branches && within(other.gate_branches, one.gate_branches))) &&
    (!one.gate_content || one.gate_content === other.gate_content) &&
    (!one.by_hand || !!other.by_hand)
  );
}

export const isNever = (point: Written) => spelledOut(point).kind === "never";

/** `proposal`, under an id that none of `points` has. */
export function withFreeId(proposal: Written, points: Written[]): Written {
  const taken = new Set(points.map(idOf));
  let id = idOf(proposal);
  for (let number = 2; taken.has(id); number++) id = `${idOf(proposal)}-${number}`;
  return id === idOf(proposal) ? proposal : { ...proposal, id };
}

export interface Combined {
  /** `own` in its order, and then the added ones. */
  points: Written[];
  added: Written[];
  /** Bare references that became a never. */
  strengthened: Written[];
  /** Proposals that a point holds already. */
  present: Written[];
}

/** `shared` are points from elsewhere, which count and cannot be changed. */
export function combine(own: Written[], proposals: Written[], shared: Written[] = []): Combined {
  const result: Combined = { points: [...own], added: [], strengthened: [], present: [] };
  const { points } = result;
  for (const proposal of proposals) {
    const holds = (point: Written) =>
      // A person may have edited what an earlier run added.
      (idOf(point) === idOf(proposal) && point.source === proposal.source) ||
      (gatesAllOf(point, proposal) && (isNever(point) || !isNever(proposal)));
    const bare = points.findIndex(
      (point) => Object.keys(point).join() === "use" && point.use === proposal.use && gatesAllOf(proposal, point),
    );
    if ([...points, ...shared].some(holds)) result.present.push(proposal);
    else if (bare >= 0 && isNever(proposal)) {
      const { id: _, ...stronger } = proposal;
      points[bare] = stronger;
      result.strengthened.push(stronger);
    } else {
      const added = withFreeId(proposal, [...points, ...shared]);
      points.push(added);
      result.added.push(added);
    }
  }
  return result;
}
