import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPolicy } from "@askfirst/core";
import type { CompiledPoint } from "@askfirst/points";
import { examplesOf } from "@askfirst/points/presets";
import { isFolder } from "../doctor/bare-folders.js";
import { gatedSample } from "../doctor/sample-path.js";
import { knownHosts, wiredHosts } from "../hosts.js";
import { personalSite, wiredPersonally } from "../personal/site.js";
import type { Target } from "../target.js";

const MAX_TRIALS = 4;
/** Examples are there to test odd spellings. These are the ones that everybody knows. */
const PLAIN: Record<string, string> = {
  "git.force-push": "git push --force origin main",
  "git.commit": "git commit -m tidy",
  "git.push": "git push origin main",
  "git.no-verify": "git commit --no-verify -m tidy",
};

type Call = { command?: string; file?: string };

/** A call that the installed hook refused, with what the agent would read before its orders. */
export type Trial = Call & { said: string };

function callFor(root: string, point: CompiledPoint): Call | undefined {
  const command =
    point.gate_actions?.map((action) => PLAIN[action]).find(Boolean) ??
    examplesOf(point)?.held?.find((example) => typeof example === "string") ??
    point.gate_commands.find((pattern) => !pattern.startsWith("!"))?.replaceAll("*", "example");
  if (command) return { command };
  const file = gatedSample(point, "example");
  return file && !isFolder(root, file) ? { file } : undefined;
}

/** The repository's own words come first, and then the starter that needs no explaining. */
const rankOf = ({ source, use }: CompiledPoint) => (source || !use ? 0 : use === "git.force-push" ? 1 : 2);

/**
 * Offers the wired hook calls that the repository's points hold, as a dry run, until it refuses one. `undefined` where
 * it refuses none, and `"crashed"` where it could not judge.
 */
export async function trialRefusal({ dir: root, bundle }: Required<Target>): Promise<Trial | "crashed" | undefined> {
  const policy = await loadPolicy(root);
  if (policy?.config?.ask?.mode !== "enforce") return undefined;
  const [host] = policy.local ? wiredPersonally(personalSite("local", root, bundle)) : wiredHosts(knownHosts([]), root);
  const trials = policy.points
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap((point) => [callFor(root, point) ?? []].flat().map((call) => ({ id: point.id, call })));
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "askfirst-trial-")));
  try {
    const offer = host?.trialWriter(root, scratch);
    for (const { id, call } of offer ? trials.slice(0, MAX_TRIALS) : []) {
      const { result, said = "" } = offer?.(join(root, call.file ?? "example"), call.command) ?? {};
      if (result === "refused" && said.includes(`[${id}]`)) return { ...call, said: said.split(/\r?\n\r?\n/)[0] ?? "" };
      // A hook that cannot start exits 2 as well.
      if (result !== "passed" && !said.startsWith("askfirst (")) return "crashed";
    }
    return undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
