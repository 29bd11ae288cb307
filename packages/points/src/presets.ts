import { adoption } from "./presets/adoption.js";
import type { DeclaredPoint } from "./presets/declared.js";

export { catalogue } from "./presets/catalogue.js";
export type { DeclaredPoint, Reference } from "./presets/declared.js";
export { type Starter, starters, startersFor } from "./presets/starters.js";

/** Sets of points for one kind of job, by name. */
export const presets: Record<"adoption", DeclaredPoint[]> = { adoption };
export { examplesOf } from "./presets/examples.js";
