import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Checked, fromHandoff, type Handoff, parseHandoff, verifyHandoff } from "@askfirst/backfill";
import { CommandError } from "@askfirst/core";
import { decodeText, readText } from "@askfirst/files";
import { print, printJson } from "../../output.js";
import { repositoryRoot } from "../../repository.js";
import { type CorpusOptions, fromRoot } from "./corpus.js";
import { propose } from "./writing.js";

function refuse(...problems: string[]): never {
  const next = 'Give it one handoff. "askfirst backfill --propose FILE" refreshes a stale one.';
  throw new CommandError(`The handoff was refused, and nothing was written.\n  ${problems.join("\n  ")}\n${next}`, 1);
}

const required = (checked: Checked): Handoff => ("problems" in checked ? refuse(...checked.problems) : checked.handoff);

async function readJson(from: string): Promise<unknown> {
  const text = from === "-" ? decodeText(await buffer(process.stdin)) : readText(from);
  if (text === undefined) refuse(`--from: the handoff is missing, since ${from} is not a file.`);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return refuse(`--from: ${from === "-" ? "stdin" : from} does not hold JSON.`);
  }
}

export async function run({ from, dir, json }: CorpusOptions & { from: string }): Promise<number> {
  const root = repositoryRoot();
  const handoff = required(parseHandoff(await readJson(from), root));
  if (dir !== undefined && (fromRoot(root, dir) || ".") !== handoff.corpusDir) {
    refuse(`corpusDir: is ${handoff.corpusDir}, and --dir names another folder, ${dir}.`);
  }
  const created = await propose({ dir: resolve(root, handoff.corpusDir) }, (corpus) =>
    fromHandoff(required(verifyHandoff(handoff, corpus)), root),
  );
  if (json) printJson(created);
  else print(created.path);
  return 0;
}
