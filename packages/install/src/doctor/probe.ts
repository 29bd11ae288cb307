import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CONFIG_FILE } from "@askfirst/config";
import type { Policy } from "@askfirst/core";
import { git, writeAtomic } from "@askfirst/files";
import { type DoctorFinding, fail, type HostDefinition, ok, type ProbeOutcome } from "@askfirst/hosts/setup";
import { oneLine } from "@askfirst/scrub";
import { isFolder } from "./bare-folders.js";
import { gatedSample, ungatedSample } from "./sample-path.js";

type Write = (path: string) => ProbeOutcome;

const MAX_TRIALS = 4;
const SAMPLE = { id: "doctor.sample", asks: "May the sample be written?", gate_globs: ["gated.md"] };
const REPAIR = "Check that node and git are on PATH, then run askfirst update.";

/** A hook that cannot start exits 2 as well, so only a refusal that carries the point's question counts. */
const asksAbout = (id: string, { result, said }: ProbeOutcome) => result === "refused" && said.includes(`[${id}]`);

function causeOf({ said }: ProbeOutcome): string {
  const lines = said.split("\n");
  return oneLine(lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0] ?? "", 300);
}

export function sampleRepository(scratch: string): string {
  const root = join(scratch, "sample");
  writeAtomic(join(root, CONFIG_FILE), JSON.stringify({ ask: { points: "points.json" } }));
  writeAtomic(join(root, "points.json"), JSON.stringify({ points: [SAMPLE] }));
  git(root, ["init", "--quiet"]);
  return root;
}

function checkRefusal({ root, config, points }: Policy, write: Write, sample: () => string): DoctorFinding {
  const targets = (config?.ask?.mode === "enforce" ? points : []).flatMap((point) => {
    const file = gatedSample(point);
    return file && !isFolder(root, file) ? [{ id: point.id, file }] : [];
  });
  const refused = targets.slice(0, MAX_TRIALS).find(({ id, file }) => asksAbout(id, write(join(root, file))));
  if (refused) return ok("probe", `The hook refused a trial write to ${refused.file}, which [${refused.id}] gates.`);
  // The points may be settled, only warn, or gate no plain write. A target is judged by the config of its own repository.
  const outcome = write(join(sample(), "gated.md"));
  if (asksAbout(SAMPLE.id, outcome)) return ok("probe", "The hook refused a gated write in a scratch repository.");
  if (outcome.result === "passed") return fail("probe", "The hook let a gated write through.", REPAIR);
  return fail("probe", `The hook could not judge a gated write: ${causeOf(outcome)}`, REPAIR);
}

function checkPass({ root, points }: Policy, write: Write, sample: () => string): DoctorFinding {
  const file = ungatedSample(points);
  const outcome = write(file ? join(root, file) : join(sample(), "ungated.md"));
  if (outcome.printed) {
    const message = `Something prints "${oneLine(outcome.printed, 80)}" when the hook starts, and that voids protect's prompts.`;
    return fail("probe", message, "Make your shell profile and any wrapper of node silent when not on a terminal.");
  }
  if (outcome.result === "passed") return ok("probe", "The hook let an ungated write through.");
  return fail("probe", `The hook did not let an ungated write through: ${causeOf(outcome)}`, REPAIR);
}

/** Runs the wired commands on one write that has to be refused and one that has to pass. */
export function probe(policy: Policy, definition: Pick<HostDefinition, "trialWriter">): DoctorFinding[] {
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "askfirst-doctor-")));
  try {
    const write = definition.trialWriter(policy.root, scratch);
    if (!write) return [];
    return [checkRefusal, checkPass].map((check) => check(policy, write, () => sampleRepository(scratch)));
  } catch (error) {
    return [fail("probe", `The trial write could not be made: ${(error as Error).message}.`, REPAIR)];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
