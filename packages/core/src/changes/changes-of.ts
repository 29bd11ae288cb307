import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { isInside, type Location, locate, once, superprojectOf } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Change } from "../events.js";
import type { Effect } from "../host.js";

type Surroundings = Pick<Context, "workspace" | "project" | "env">;

const UNKNOWN = () => undefined;

/** Names files in a folder without resolving each. A worktree's own root counts as inside that worktree. */
function within(folder: Location, project: string): (name: string) => Location {
  const [sample = folder] = locate(join(folder.path, "_"), folder.path, { follow: false }).slice(-1);
  const prefix = sample.file.slice(0, -1);
  const { ignoreCase } = sample;
  // Two strings are compared at once when they are the very same one.
  const root = sample.root === project ? project : sample.root;
  const base = join(folder.path, sep);
  return (name) => ({
    path: base + (sep === "/" ? name : name.replaceAll("/", sep)),
    root,
    file: prefix + name,
    ignoreCase,
  });
}

/** The files that earlier effects of one call moved into each folder, which the disk does not show yet. */
type Arrivals = Map<string, string[]>;

function noteArrival({ path, movedFrom, folder }: Change, arrivals: Arrivals): void {
  if (!movedFrom || folder) return;
  for (let above = dirname(path); above !== dirname(above); above = dirname(above))
    if (!arrivals.get(above)?.push(path)) arrivals.set(above, [path]);
}

function changesOfOne(effect: Effect, cwd: string, surroundings: Surroundings, arrivals?: Arrivals): Change[] {
  const { workspace, project, env } = surroundings;
  const find = (path: string, follow: boolean) =>
    locate(env.HOME ? path.replace(/^~(?=\/)/, () => env.HOME ?? "") : path, cwd, { follow });

  function textAt(path: string): Change["before"] {
    let text: string | undefined | null = null;
    return () => (text = text === null ? workspace.read(path) : text);
  }

  /** Removing or moving another repository whole, such as a finished worktree, decides nothing inside it. */
  function filesIn({ path }: Location): string[] | undefined {
    const isAnother = existsSync(join(path, ".git")) && !isInside(path, project) && !superprojectOf(path);
    const names = isAnother ? [] : workspace.filesUnder(path);
    const arrived = arrivals?.get(path)?.map((file) => file.slice(path.length + 1).replaceAll(sep, "/"));
    return arrived ? [...new Set([...(names ?? []), ...arrived])] : names;
  }

  if (effect.kind === "write") {
    const { content, rewrite, appends, by } = effect;
    return find(effect.path, true).map((at) => {
      const before = textAt(at.path);
      return {
        ...at,
        action: "write",
        before,
        after: once(() => (rewrite ? rewrite(before()) : content)),
        appends,
        by,
      };
    });
  }
  const follow = effect.kind === "copy";
  const sources = find(effect.kind === "delete" ? effect.path : effect.from, follow);
  const targets = effect.kind === "delete" ? [] : find(effect.path, follow);
  const [source] = sources;
  if (!source) return [];

  const changes: Change[] = [];
  /** A folder may hold 100,000 files, so each change is made in one piece. */
  function pair(from: Location[], to: Location[], folder?: true, swept?: true): void {
    const [movedFrom, movedTo] = effect.kind === "move" ? [from[0], to[0]] : [];
    const copied = follow || undefined;
    const carried = textAt(from[0]?.path ?? "");
    for (const { path, root, file, ignoreCase } of follow ? [] : from) {
      const before = path === from[0]?.path ? carried : textAt(path);
      changes.push({ path, root, file, ignoreCase, action: "delete", before, after: UNKNOWN, movedTo, folder, swept });
    }
    for (const { path, root, file, ignoreCase } of to) {
      const [action, before] = ["write" as const, textAt(path)];
      changes.push({ path, root, file, ignoreCase, action, before, after: carried, movedFrom, copied, folder, swept });
    }
  }

  const names = filesIn(source);
  pair(sources, targets, names && true);
  if (!names) return changes;
  const [inSources = [], inTargets = []] = [sources, targets].map((all) => all.map((at) => within(at, project)));
  for (const name of names) {
    const named = (at: ReturnType<typeof within>) => at(name);
    pair(inSources.map(named), inTargets.map(named), undefined, true);
  }
  return changes;
}

/** Resolves effects to the files that they reach, with one write for each. No file is read until a guard asks. */
export function changesOf(effects: Effect[], cwd: string, surroundings: Surroundings): Change[] {
  if (effects.length === 1 && effects[0]) return changesOfOne(effects[0], cwd, surroundings);
  const last = new Map<string, Change>();
  const arrivals: Arrivals = new Map();
  const changes = effects.flatMap((effect) => {
    const made = changesOfOne(effect, cwd, surroundings, effect.kind === "copy" ? undefined : arrivals);
    for (const change of made) noteArrival(change, arrivals);
    return made;
  });
  for (const change of changes) {
    const key = `${change.action} ${change.path}`;
    const earlier = last.get(key);
    if (change.action === "write" && !last.get(`delete ${change.path}`)?.movedTo) last.delete(`delete ${change.path}`);
    last.delete(key);
    // Formatting a file afterwards does not make the write before it a matter of format.
    const by = earlier && change.by === "format" ? earlier.by : change.by;
    // A file that moves twice comes from where it began.
    change.movedFrom &&= last.get(`write ${change.movedFrom.path}`)?.movedFrom ?? change.movedFrom;
    last.set(key, earlier ? { ...change, by, movedFrom: change.movedFrom ?? earlier.movedFrom } : change);
  }
  return [...last.values()];
}
