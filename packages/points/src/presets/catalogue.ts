import { actionStarters } from "./action-starters.js";
import type { DeclaredPoint } from "./declared.js";
import { starters } from "./starters.js";

/** Every starter, as `{ "use": ID }` finds it. */
export const catalogue: DeclaredPoint[] = /* @__PURE__ */ (() => [
  ...starters.flatMap(({ points }) => points),
  ...actionStarters,
])();
