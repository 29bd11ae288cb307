import { type Point, pointsSchema } from "../schema.js";
import { actionExamples } from "./action-examples.js";
import { catalogue } from "./catalogue.js";
import { gitExamples } from "./git-examples.js";
import { starterExamples } from "./starter-examples.js";

/** A point's own examples, else its starter's, which hold only while it gates what the starter does. */
export function examplesOf(point: Point): Point["examples"] {
  const starter = catalogue.find(({ id }) => id === point.use);
  if (point.examples || !starter) return point.examples;
  const gates = (one: object) =>
    JSON.stringify(
      Object.entries(one)
        .filter(([key]) => /^gate_|^by_hand|^allow_moves/.test(key))
        .sort(),
    );
  return gates(point) === gates(pointsSchema.parse({ points: [starter] }).points[0] ?? {})
    ? { ...starterExamples, ...gitExamples, ...actionExamples }[starter.id]
    : undefined;
}
