// The part that .pi/extensions/askfirst.ts loads.
import { readdirSync } from "node:fs";
import { extend, type Pi } from "@askfirst/pi/extension";
import { engineFor } from "./core.js";
import { hosts } from "./hosts.js";

export function start(pi: Pi): void {
  if (!engineFor) throw new Error("lib/core.cjs is damaged");
  // pi outlives an update or a checkout, and a part that was loaded after one might not fit the others.
  for (const part of readdirSync(__dirname)) if (part.endsWith(".cjs")) require(`${__dirname}/${part}`);
  extend(pi, engineFor("pi", hosts));
}
