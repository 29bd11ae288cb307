// A sub-agent of pi is another pi process, started without a UI. It learns of its parent through the environment.
import { existsSync } from "node:fs";
import type { PiContext } from "./pi-api.js";

export interface Lead {
  id: string;
  file: string;
}

export function announceLead({ id, file }: Lead): void {
  process.env.ASKFIRST_PI_LEAD = JSON.stringify({ pid: process.pid, id, file });
}

/** The conversation that this one works for, while its process lives. */
export function leadOf({ hasUI }: PiContext): Lead | undefined {
  if (hasUI || !process.env.ASKFIRST_PI_LEAD) return undefined;
  try {
    const { pid, id, file } = JSON.parse(process.env.ASKFIRST_PI_LEAD);
    return pid !== process.pid && process.kill(pid, 0) && existsSync(file) ? { id, file } : undefined;
  } catch {
    return undefined;
  }
}
