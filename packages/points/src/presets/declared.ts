import type * as z from "zod/mini";
import type { pointShape } from "../point-shape.js";

/** A point as points.json spells it, with no default filled in. */
export type DeclaredPoint = z.input<z.ZodMiniObject<typeof pointShape, z.core.$loose>>;

/** A starter by its id, with any of its keys overridden. */
export type Reference = Partial<DeclaredPoint> & { use: string };
