import { CommandError } from "@askfirst/core";
import { presets } from "@askfirst/points/presets";

export function presetPoints(name: string): object[] {
  const found = Object.entries(presets).find(([key]) => key === name);
  if (found) return [...found[1]];
  throw new CommandError(`Unknown preset ${JSON.stringify(name)}. Choose from: ${Object.keys(presets).join(", ")}.`, 2);
}
