import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { emptyEnvironment } from "./folder.js";
import { CLI } from "./paths.js";

/** Whether util-linux's `script` is there to give a terminal. */
export const hasTerminal = () => /util-linux/.test(`${spawnSync("script", ["--version"]).stdout}`);

/** Runs the built command line in a terminal of 80 columns and 24 rows, and types each step's keys once its words have shown. */
export async function inTerminal({ root }: { root: string }, args: string, steps: [words: string, keys: string][]) {
  const env = { ...emptyEnvironment(), TERM: "xterm", NODE: process.execPath, CLI };
  const child = spawn("script", ["-qec", `stty cols 80 rows 24; "$NODE" "$CLI" ${args}`, "/dev/null"], {
    cwd: root,
    env,
  });
  onTestFinished(() => void child.kill());
  const left = [...steps];
  let [screen, seen] = ["", 0];
  child.stdout.on("data", (bytes) => {
    screen += stripVTControlCharacters(`${bytes}`).replaceAll("\r", "");
    if (!left[0] || !screen.includes(left[0][0], seen)) return;
    seen = screen.length;
    child.stdin.write(left.shift()?.[1]);
  });
  const [status] = await once(child, "close");
  return { status, screen };
}
