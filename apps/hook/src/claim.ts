// A host may run the project's hook and the person's own on one call. The first to claim the payload judges it, so a
// hook stands back only for one that is known to be running.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, policyAt } from "@askfirst/core";
import { hasRules, readText, sleep, slot } from "@askfirst/files";

export type Scope = "shared" | "local" | "global";
type Claim = { call: string; at: number; seenBy: Scope[] };

const FILE = "cache/claims.json";
const LASTS_MS = 30_000;
const HEAD_START_MS = 1_500;

const claimsIn = ({ state, now }: Context) =>
  [state.read<Claim[]>(FILE) ?? []].flat().filter((claim) => Math.abs(now() - claim?.at) < LASTS_MS);

/** A hook that meets a payload again has a new call before it, such as the next stop. */
const claimOfOther = (claims: Claim[], call: string, scope: Scope) =>
  claims.find((claim) => claim.call === call && !claim.seenBy.includes(scope));

const hasPlugins = async (context: Context) => Boolean((await policyAt(context.project, context))?.plugins?.length);

/** The project's hook has its plugins and its version, and a host loads it where the agent starts in the root. */
async function isOutdone(context: Context): Promise<boolean> {
  const { project, host, env, workspace, dryRun } = context;
  const start = host.projectFolder(env) ?? project;
  if (dryRun || !existsSync(join(start, ".askfirst/lib/claim.cjs"))) return false;
  const isWired = host
    .ownFiles(project, env)
    .settings.some((file) => file.startsWith(project) && workspace.read(file)?.includes(".askfirst"));
  // The wiring starts each hook in its own home.
  return (
    isWired &&
    (readText(join(start, ".askfirst/bundle.json")) !== readText(".askfirst/bundle.json") || hasPlugins(context))
  );
}

export async function standsBack(scope: Scope, raw: string, context: Context): Promise<boolean> {
  if (scope === "global" && !hasRules(context.project)) return true;
  const call = `${raw.length} ${slot(raw)} ${slot(`${raw.length}${raw}`)}`;
  if (scope === "global" && (await isOutdone(context))) {
    const until = Date.now() + HEAD_START_MS;
    while (Date.now() < until && !claimOfOther(claimsIn(context), call, scope)) sleep(5);
  }
  const judge = context.state.locked("claims", () => {
    const claims = claimsIn(context);
    const other = claimOfOther(claims, call, scope);
    const claim = { call, at: context.now(), seenBy: [...(other?.seenBy ?? []), scope] };
    context.state.write(FILE, [...claims.filter((one) => one.call !== call), claim]);
    return other?.seenBy[0];
  });
  // The global hook runs no plugin, and judging twice is better than leaving their guards out.
  return judge !== undefined && !(judge === "global" && (await hasPlugins(context)));
}
