import { existsSync } from "node:fs";
import { join } from "node:path";
import { CommandError, LONGEST_PAUSE_MS, setPause } from "@askfirst/core";
import { hasRules, stateFolder } from "@askfirst/files";
import { print } from "../output.js";
import { repositoryRoot } from "../repository.js";

const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PART = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;

function millisecondsIn(duration: string): number {
  const text = duration.trim().toLowerCase();
  if (text === "off" || text === "0") return 0;
  if (text === "" || text.replace(PART, "") !== "") {
    throw new CommandError(
      `${JSON.stringify(duration)} is not a duration. Give one such as 30m, 1h or 1h30m, or "off".`,
      2,
    );
  }
  const parts = [...text.matchAll(PART)].map(([, count, unit = ""]) => Number(count) * UNIT_MS[unit[0] as "s"]);
  const total = parts.reduce((sum, part) => sum + part, 0);
  if (total <= LONGEST_PAUSE_MS) return total;
  throw new CommandError('A pause lasts at most 24h. For longer, set "mode": "warn" in askfirst.json.', 2);
}

export async function run({ duration }: { duration: string }): Promise<number> {
  const root = repositoryRoot();
  const ms = millisecondsIn(duration);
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
