import { type LinkProposal, linkRecord, proposeLinks } from "@askfirst/adr";
import { CommandError } from "@askfirst/core";
import { inertLine } from "../../findings.js";
import { counted, print, printJson } from "../../output.js";
import { type CorpusOptions, openCorpus, requireRecord } from "./corpus.js";
import { rewrite, sourceOf, unlessRefused, withCorpus } from "./writing.js";

type Picks = { path: string; patterns: string[] }[];

async function ask(proposals: LinkProposal[]): Promise<Picks> {
  const [{ multiselect }, { answer, unlessCancelled }] = await Promise.all([
    import("@clack/prompts"),
    import("../../prompts.js"),
  ]);
  const picks: Picks = [];
  const all = await unlessCancelled(async () => {
    for (const { id, title, path, links } of proposals) {
      const options = links.map(({ pattern, reasons }) => ({ value: pattern, hint: reasons.join("; ") }));
      picks.push({
        path,
        patterns: await answer(
          multiselect({ message: `What does ${id}, "${title}", govern?`, options, required: false }),
        ),
      });
    }
    return picks;
  });
  return all ?? [];
}

export async function run(options: CorpusOptions & { id?: string; pick?: string[]; yes?: boolean }): Promise<number> {
  const { id, pick, yes, json } = options;
  if (pick && (!id || yes))
    throw new CommandError('--pick goes with one id, as in: askfirst adr link 7 --pick "src/db/**"', 2);
  const { corpus, config } = await openCorpus(options);
  const records = proposeLinks(corpus, id === undefined ? undefined : requireRecord(corpus, id));
  const some = records.filter(({ links }) => links.length > 0);
  const asks = !pick && !yes && !json && process.stdin.isTTY && process.stdout.isTTY;
  const given = records.map(({ path, links }) => ({
    path,
    patterns: pick ?? (yes ? links.map(({ pattern }) => pattern) : []),
  }));
  const written = (asks ? await ask(some) : given).filter(({ patterns }) => patterns.length > 0);
  if (written.length > 0) {
    await withCorpus(options, () => {
      const edits = written.map(({ path, patterns }) => {
        const before = sourceOf(corpus, path);
        return { before, after: unlessRefused(linkRecord(before, patterns, config)) };
      });
      for (const { before, after } of edits) rewrite(corpus, before, after);
    });
  }
  const proposed = some.flatMap(({ id, title, links }) => [
    `${id}  ${title}`,
    ...links.map(({ pattern, reasons }) => `  ${pattern}  (${reasons.join("; ")})`),
  ]);
  const lines =
    written.length || asks
      ? written.map(({ path, patterns }) => `${path} now affects ${patterns.join(", ")}`)
      : proposed;
  if (!pick && (!some.length || some.length < records.length))
    lines.push(`Found nothing to propose for ${counted(records.length - some.length, "record")}.`);
  if (some.length && !written.length)
    lines.push('Nothing was written. Take some with "askfirst adr link ID --pick GLOB…", or all with --yes.');
  if (json) printJson({ records, written });
  else print(lines.map(inertLine).join("\n"));
  return 0;
}
