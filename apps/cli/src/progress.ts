import { oneLine } from "@askfirst/scrub";
import { progress } from "./output.js";

const QUIET_MS = 1000;

/** An `onProgress` callback that writes to stderr at most once a second, so a short run says nothing. */
export function progressReporter(label: string): (read: number, size: number) => void {
  let last = performance.now();
  return (read, size) => {
    if (read >= size || performance.now() - last < QUIET_MS) return;
    last = performance.now();
    progress(`${oneLine(label)}: ${Math.floor((read / size) * 100)}%`);
  };
}
