import type * as z from "zod/mini";
import type { pointsSchema } from "../schema.js";

/** A point as points.json spells it, with no default filled in. */
export type DeclaredPoint = z.input<typeof pointsSchema>["points"][number];
