import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { isInside, type Location, locate, once, superprojectOf } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Change } from "../events.js";
import type { Effect } from "../host.js";

type After = (before: Change["before"]) => string | undefined;
type Surroundings = Pick<Context, "workspace" | "project" | "env">;

const UNKNOWN: After = () => undefined;

/** Names files in a folder without resolving each. A worktree's own root counts as inside that worktree. */
function within(folder: Location): (name: string) => Location {
  const [sample = folder] = locate(join(folder.path, "_"), folder.path, { follow: false }).slice(-1);
  const prefix = sample.file.slice(0, -1);
  const { root, ignoreCase } = sample;
  const base = join(folder.path, sep);
  return (name) => ({
    path: base + (sep === "/" ? name : name.replaceAll("/", sep)),
    root,
    file: prefix + name,
    ignoreCase,
  });
}

function changesOfOne(effect: Effect, cwd: string, { workspace, project, env }: Surroundings): Change[] {
  const find = (path: string, follow: boolean) =>
    locate(env.HOME ? path.replace(/^~(?=\/)/, () => env.HOME ?? "") : path, cwd, { follow });

  function change(
    at: Location,
    action: Change["action"],
    after: After,
    ...extras: (Partial<Change> | false)[]
  ): Change {
    const before = once(() => workspace.read(at.path));
    const { path, root, file, ignoreCase } = at;
    // A folder may hold 100,000 files, and spreading costs several times as much.
    return Object.assign({ path, root, file, ignoreCase, action, before, after: once(() => after(before)) }, ...extras);
  }

  /** Removing or moving another repository whole, such as a finished worktree, decides nothing inside it. */
  function filesIn({ path }: Location): string[] | undefined {
    const isAnother = existsSync(join(path, ".git")) && !isInside(path, project) && !superprojectOf(path);
    return isAnother ? [] : workspace.filesUnder(path);
  }

  if (effect.kind === "write") {
    const { content, rewrite, appends, by } = effect;
    const after: After = (before) => (rewrite ? rewrite(before()) : content);
    return find(effect.path, true).map((at) => change(at, "write", after, { appends, by }));
  }
  const follow = effect.kind === "copy";
  const sources = find(effect.kind === "delete" ? effect.path : effect.from, follow);
  const targets = effect.kind === "delete" ? [] : find(effect.path, follow);
  const [source] = sources;
  if (!source) return [];

  function pair(from: Location[], to: Location[], extra: Partial<Change>): Change[] {
    const moved = effect.kind === "move";
    const carried = () => from[0] && workspace.read(from[0].path);
    const gone = (follow ? [] : from).map((at) => change(at, "delete", UNKNOWN, extra, moved && { movedTo: to[0] }));
    return gone.concat(
      to.map((at) => change(at, "write", carried, extra, moved ? { movedFrom: from[0] } : { copied: true })),
    );
  }

  const names = filesIn(source);
  if (!names) return pair(sources, targets, {});
  const [inSources, inTargets] = [sources.map(within), targets.map(within)];
  const changes = pair(sources, targets, { folder: true });
  for (const name of names) {
    const named = (at: ReturnType<typeof within>) => at(name);
    changes.push(...pair(inSources.map(named), inTargets.map(named), { swept: true }));
  }
  return changes;
}

/** Resolves effects to the files that they reach, with one write for each. No file is read until a guard asks. */
export function changesOf(effects: Effect[], cwd: string, surroundings: Surroundings): Change[] {
  if (effects.length === 1 && effects[0]) return changesOfOne(effects[0], cwd, surroundings);
  const last = new Map<string, Change>();
  for (const change of effects.flatMap((effect) => changesOfOne(effect, cwd, surroundings))) {
    const key = `${change.action} ${change.path}`;
    const earlier = last.get(key);
    if (change.action === "write" && !last.get(`delete ${change.path}`)?.movedTo) last.delete(`delete ${change.path}`);
    last.delete(key);
    // Formatting a file afterwards does not make the write before it a matter of format.
    const by = earlier && change.by === "format" ? earlier.by : change.by;
    last.set(key, earlier ? { ...change, by, movedFrom: change.movedFrom ?? earlier.movedFrom } : change);
  }
  return [...last.values()];
}
