import { readLog } from "@askfirst/core";
import { print, printJson } from "../output.js";
import { repositoryRoot } from "../repository.js";

const WORDS = { deny: "refused", ask: "put to the person", warn: "reported", note: "passed" };

export async function run({ limit, json }: { limit: number; json?: boolean }): Promise<number> {
  const all = readLog(repositoryRoot());
  const entries = all.slice(-limit);
  if (json) printJson({ entries, total: all.length });
  else if (entries.length === 0) print("Nothing has been refused or reported in this repository.");
  else {
    if (all.length > limit) print(`${all.length - limit} older entries are left out; --limit shows more.`);
    for (const { at, guard, decision, tool, reason } of entries) {
      print(
        `${at.slice(0, 19)}Z  ${guard}  ${tool ? `${tool} ` : ""}${tool || decision !== "note" ? WORDS[decision] : ""}\n  ${reason}`,
      );
    }
  }
  return 0;
}
