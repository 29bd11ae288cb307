import { locate } from "@askfirst/files";
import { claimsOf, type Standing, standingOf, whyOpen } from "@askfirst/guards";
import type { Change } from "@askfirst/hooks";
import { oneLine } from "@askfirst/scrub";
import { CommandError, print, printJson } from "../../output.js";
import { repositoryRoot, requirePolicy } from "../../repository.js";
import { chooseTranscript, dryContext } from "../../transcripts.js";

const MET_BY = {
  answer: "It was answered in this conversation.",
  committed: "A committed answer settles it.",
  stub: "The file is a stub.",
  inferred: "The file declares an inference.",
};

const reasonOf = (standing: Standing) => (standing.met ? MET_BY[standing.by] : whyOpen(standing));

export async function run(options: { path?: string; transcript?: string; json?: boolean }): Promise<number> {
  if (!options.path) throw new CommandError('Name a path, as in "askfirst explain docs/personas.md".', 2);
  const locations = locate(options.path, process.cwd());
  const root = locations[0]?.root ?? repositoryRoot();
  const policy = await requirePolicy(root);
  const transcript = chooseTranscript(root, options.transcript);
  const context = dryContext(root, transcript);
  const changes = locations.map(
    (at): Change => ({ ...at, action: "write", before: () => context.workspace.read(at.path), after: () => undefined }),
  );
  const gates = [];
  for (const claim of claimsOf(changes, policy, context)) {
    const standing = await standingOf(claim, policy, context);
    const { id, asks, gate_globs } = claim.point;
    gates.push({ point: id, asks, globs: gate_globs, met: standing.met, reason: reasonOf(standing) });
  }
  const file = locations[0]?.file;
  if (options.json) printJson({ path: file, transcript: transcript ?? null, gates });
  else if (gates.length === 0) print(`Nothing gates ${file}.`);
  else {
    print(`${file}: a write ${gates.every(({ met }) => met) ? "passes" : "needs an answer"}.`);
    for (const { point, asks, globs, reason } of gates) {
      print(`  [${point}] ${oneLine(asks)}\n    Gates ${globs.join(", ")}. ${reason}`);
    }
  }
  return 0;
}
