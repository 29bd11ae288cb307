import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError, LONGEST_PAUSE_MS, setPause } from "@askfirst/core";
import { hasRules, stateFolder } from "@askfirst/files";
import { millisecondsIn } from "../duration.js";
import { print } from "../output.js";
import { repositoryRoot } from "../repository.js";

export async function run({ duration }: { duration: string }): Promise<number> {
  const root = repositoryRoot();
  const ms = /^\s*(?:off|0)\s*$/i.test(duration) ? 0 : millisecondsIn(duration, '30m, 1h or 1h30m, or "off"');
  if (ms > LONGEST_PAUSE_MS)
    throw new CommandError('A pause lasts at most 24h. For longer, set "mode": "warn" in askfirst.json.', 2);
  // A broken config is a good reason to pause, so it is not read.
  if (!hasRules(root) && !existsSync(join(root, ".askfirst"))) {
    throw new CommandError(`askfirst is not installed in ${root}, so there is nothing to pause.`, 2);
  }
  if (!setPause(root, ms, { atTerminal: process.stdin.isTTY })) {
    throw new CommandError(
      `The pause cannot be stored. Check that ${stateFolder(root)} is a folder that you can write to.`,
      2,
    );
  }
  const until = new Date(Date.now() + ms).toLocaleString();
  print(
    ms
      ? `The guards are paused until ${until}. protect stays on. "askfirst pause off" ends it sooner.`
      : "The guards are on.",
  );
  return 0;
}
