import { basename, join, relative } from "node:path";
import { type Change, type Context, type Origin, PAUSE_FILE, type Policy, ruleFiles } from "@askfirst/core";
import { globalHome, isInside, locate, stateFolder } from "@askfirst/files";
import { everyHost, isGuarded } from "./guarded-hosts.js";

export const OWN_FOLDER = ".askfirst";

/** A quick look that rules most of a large folder's files out. */
export const isOrdinary = ({ file }: Change, policy: Policy | undefined) =>
  policy !== undefined &&
  !policy.sources &&
  !/(?:^|\/)\.|askfirst|\.(?:jsonl?|toml)$/i.test(file) &&
  (file.length !== policy.config?.ask?.points.length || file.toLowerCase() !== policy.config.ask.points.toLowerCase());

/** What a change's file is to the guards, if they depend on it. `policy` is that of the file's repository. */
export async function protectedRole(change: Change, policy: Policy | undefined, origin: Origin, context: Context) {
  const fold = (path: string) => (change.ignoreCase ? path.toLowerCase() : path);
  const path = fold(change.path);
  const removesFolder = change.folder && change.action === "delete";
  const reaches = (target: string) => fold(target) === path || (removesFolder && isInside(path, fold(target)));

  if (policy) {
    const ownFolder = join(policy.root, OWN_FOLDER);
    if (isInside(fold(ownFolder), path)) return "askfirst's hook and records";
    if (ruleFiles(policy).some((file) => reaches(join(policy.root, file)))) return "the rules for what is gated";
    // A package manager may replace the whole package, and only `update` would bring that in.
    const isIn = (name: string) => `/${change.file}`.includes(`/node_modules/${name}/`);
    if (!change.swept && !change.folder && policy.sources?.packages.some(isIn)) return "a shared policy or a plugin";
  }
  const root = policy?.root ?? context.project;
  // From a linked worktree the state lies in another one, or in none.
  if (
    /[/\\]askfirst(?:[/\\]|$)/.test(path) &&
    [stateFolder(root), globalHome(context.env)].some((own) => isInside(fold(own), path))
  )
    return "askfirst's hook and records";
  // Resolving a host's paths costs more than the rest of an ungated write.
  const mayBeLinked = removesFolder || /\.(?:jsonl?|toml)$/i.test(path);
  // Hosts keep their other files in folders that start with a dot.
  if (!mayBeLinked && !/[/\\]\.[^/\\]+[/\\]/.test(path)) return undefined;
  const resolved = (paths: string[]) =>
    paths
      .filter((own) => mayBeLinked || fold(basename(own)) === basename(path))
      .flatMap((own) => [own, ...locate(own, origin.cwd).map((at) => at.path)]);
  const present = (own: string) => !removesFolder || context.workspace.read(own) !== undefined;
  const holdsTranscripts = (own: string) => reaches(own) || (path.endsWith(".jsonl") && isInside(fold(own), path));

  for (const host of await everyHost(context)) {
    const runs = host === context.host;
    const { settings, transcripts } = host.ownFiles(root, context.env, runs ? origin.transcript : undefined);
    const isNear = (own: string) => removesFolder || fold(basename(own)) === basename(path);
    if (!runs && !path.endsWith(".jsonl") && !settings.some(isNear)) continue;
    if (!isGuarded(host, root, context)) continue;
    if (resolved(settings).some((own) => reaches(own) && present(own))) {
      return runs ? "the host's hook settings" : "another host's hook settings";
    }
    if (resolved(transcripts).some(holdsTranscripts)) return "a transcript, the evidence of who said what";
  }
  return undefined;
}

export const pauseFile = (root: string) => relative(root, join(stateFolder(root), PAUSE_FILE)).replaceAll("\\", "/");
