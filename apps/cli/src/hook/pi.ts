// The part that .pi/extensions/askfirst.ts loads. It takes the guards from core.cjs, which lies beside it.
import { extend, type Pi } from "@askfirst/pi/extension";
import { piEngine } from "./core.js";

/** The bundler fills in the names of the parts that core loads on demand. */
declare const ASKFIRST_PARTS: string[];

export function start(pi: Pi): void {
  if (!piEngine) throw new Error("lib/core.cjs is damaged");
  // pi outlives an update or a checkout, and a part that was loaded after one might not fit the others.
  for (const part of ASKFIRST_PARTS) require(`${__dirname}/${part}.cjs`);
  extend(pi, piEngine());
}
