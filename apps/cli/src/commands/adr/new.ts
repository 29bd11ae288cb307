import { CommandError } from "@askfirst/core";
import { print, printJson } from "../../output.js";
import type { CorpusOptions } from "./corpus.js";
import { propose } from "./writing.js";

export async function run(options: CorpusOptions & { title: string[] }): Promise<number> {
  const title = options.title.join(" ");
  if (!title.trim()) throw new CommandError('Give a title, as in: askfirst adr new "Use Postgres"', 2);
  const created = await propose(options, { title });
  if (options.json) printJson(created);
  else print(created.path);
  return 0;
}
