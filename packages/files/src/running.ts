import { readFileSync } from "node:fs";
import { quietly } from "./quietly.js";

/** A killed process keeps its id until its parent collects it, and in a container that may be never. */
const isZombie = (pid: number) =>
  /\) [ZX] [^)]*$/.test(quietly(() => readFileSync(`/proc/${pid}/stat`, "latin1")) ?? "");

export function isRunning(pid: number): boolean {
  if (!(pid > 0)) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  return !isZombie(pid);
}
