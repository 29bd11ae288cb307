import { join } from "node:path";
import { isInside, locate } from "@askfirst/files";
import type { Change, Context, Origin } from "@askfirst/hooks";
import { CONFIG_FILE, type Policy } from "../policy.js";

export const OWN_FOLDER = ".askfirst";
const DEFAULT_POINTS = ".claude/elicitation/points.json";

export function policyFiles({ config }: Policy): string[] {
  const points = config ? config.ask?.points : DEFAULT_POINTS;
  return points ? [CONFIG_FILE, points] : [CONFIG_FILE];
}

/** What a change's file is to the guards, if they depend on it. `policy` is that of the file's repository. */
export function protectedRole(change: Change, policy: Policy | undefined, origin: Origin, context: Context) {
  const fold = (path: string) => (change.ignoreCase ? path.toLowerCase() : path);
  const path = fold(change.path);
  const removesFolder = change.folder && change.action === "delete";
  const reaches = (target: string) => fold(target) === path || (removesFolder && isInside(path, fold(target)));

  if (policy) {
    const ownFolder = join(policy.root, OWN_FOLDER);
    if (isInside(fold(ownFolder), path)) return "askfirst's hook and records";
    if (policyFiles(policy).some((file) => reaches(join(policy.root, file)))) return "the rules for what is gated";
  }
  // Resolving the host's paths costs more than the rest of an ungated write.
  if (!removesFolder && !/\.jsonl?$/i.test(path)) return undefined;
  const { settings, transcripts } = context.host.ownFiles(
    policy?.root ?? context.project,
    context.env,
    origin.transcript,
  );
  const resolved = (paths: string[]) => paths.flatMap((own) => [own, ...locate(own, origin.cwd).map((at) => at.path)]);
  const present = (own: string) => !removesFolder || context.workspace.read(own) !== undefined;
  if (resolved(settings).some((own) => reaches(own) && present(own))) return "the host's hook settings";
  const holdsTranscripts = (own: string) => reaches(own) || (path.endsWith(".jsonl") && isInside(fold(own), path));
  return resolved(transcripts).some(holdsTranscripts) ? "a transcript, the evidence of who said what" : undefined;
}
