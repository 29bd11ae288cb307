// A host's own terminal UI, so that an answer takes the way that a person's does.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@askfirst/test-kit";
import { onTestFinished } from "vitest";

const PATIENCE_MS = 90_000;
/** Keys that come faster are taken for a paste. */
const KEY_GAP_MS = 300;

/** Starts `command` in a tmux server of its own, with `env` as its whole environment, until the current test ends. */
export function openTerminal(command: string[], cwd: string, env: Record<string, string>) {
  const server = ["-u", "-f", "/dev/null", "-S", join(scratchFolder("askfirst-tmux-"), "socket")];
  const tmux = (...args: string[]) =>
    execFileSync("tmux", [...server, ...args], { env: { PATH: process.env.PATH }, encoding: "utf8" });
  const variables = Object.entries({ TERM: "xterm-256color", LANG: "C.UTF-8", ...env }).map((pair) => pair.join("="));
  const session = ["new-session", "-d", "-x", "200", "-y", "60", "-c", cwd, "env", "-i", ...variables, ...command];
  tmux(...session, ";", "set-option", "remain-on-exit", "on");
  onTestFinished(async () => {
    spawnSync("tmux", [...server, "kill-server"]);
    await sleep(KEY_GAP_MS);
  });

  const screen = () => tmux("capture-pane", "-p", "-J");

  async function until<T>(what: string, look: () => T): Promise<NonNullable<T>> {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(150)) {
      const found = look();
      if (found) return found;
    }
    throw new Error(`Waited in vain for ${what}. The screen shows:\n${screen().trimEnd()}`);
  }

  /** Presses keys by their tmux names, such as `Enter`, `Down` and `Escape`. Other text is typed. */
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await sleep(KEY_GAP_MS);
      tmux("send-keys", key);
    }
  }

  return {
    screen,
    press,
    /** Polls `look`, and fails with the screen's text. */
    until,
    sees: (pattern: RegExp) => until(String(pattern), () => pattern.exec(screen())),
    /** Waits for a dialog, and presses `keys` in it. Returns the screen that showed it. */
    async answer(dialog: RegExp, keys: string[]): Promise<string> {
      await until(String(dialog), () => dialog.test(screen()));
      await sleep(KEY_GAP_MS);
      const shown = screen();
      await press(...keys);
      return shown;
    },
    async enter(line: string) {
      tmux("send-keys", "-l", "--", line);
      await press("Enter");
    },
  };
}
