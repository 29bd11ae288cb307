import { resolve } from "node:path";
import { committedText, isSameText, once, ownWritesSince, type Reach, readText, slot } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Area, MadeChange } from "./areas.js";
import { type GitMark, historySince, markGit } from "./history.js";
import { passedElsewhere, type Step } from "./passed.js";
import { changedAt, hashOf, MISSING, mayHaveChanged, type Survey, survey } from "./survey.js";
import { currentSuspects, earlierSuspects } from "./suspects.js";

/** The watched files of one repository before a command. */
export interface Snapshot extends Survey {
  root: string;
  at: number;
  git: GitMark;
  texts: Record<string, string>;
  /** git's list is from an earlier command of this turn, so `prints` may lack a file that has changed since. */
  isAssumed?: boolean;
}

/** Looking further costs a run of git for each file, and the report is made either way. */
const EXAMINED_FILES = 200;

export function takeSnapshot(root: string, areas: Area[], context: Context): Snapshot {
  const cache = `cache/prints-${slot(root)}.json`;
  const known = context.state.read<Survey["prints"]>(cache) ?? {};
  let isAssumed = false;
  function suspectsIn(reaches: Reach[]): string[] {
    const earlier = earlierSuspects(root, reaches, context);
    isAssumed = earlier !== undefined;
    return earlier ?? currentSuspects(root, reaches, context);
  }
  const found = survey(root, areas, suspectsIn, known);
  const files = Object.keys(found.prints);
  if (files.some((file) => known[file]?.[0] !== found.prints[file]?.[0])) {
    context.state.write(cache, found.prints);
  }
  const kept = areas.flatMap((area) => (area.keepText ? files.filter(area.holds) : []));
  const texts = Object.fromEntries(kept.map((file) => [file, readText(resolve(root, file)) ?? ""]));
  return { ...found, root, at: context.now(), git: markGit(root), texts, isAssumed };
}

interface Run {
  usesHistory: boolean;
  /** When the command itself began. What changed earlier, while the person weighed a prompt, was not its doing. */
  began: number;
  /** When the snapshot was stored, by the file system's clock. */
  opened: number;
}

/** The changes since the snapshot, less those that git brought in, askfirst made or another conversation was allowed. */
export function changesSince(before: Snapshot, areas: Area[], run: Run, context: Context): (MadeChange & Step)[] {
  const { root } = before;
  const history = historySince(root, before.git, run.usesHistory);
  const also = [...Object.keys(before.prints), ...history.saved.keys()];
  const { prints } = survey(
    root,
    areas,
    (reaches) => currentSuspects(root, reaches, context),
    before.prints,
    also,
    before.viaGit,
  );
  const ours = ownWritesSince(context, before.at);
  const wasPassed = passedElsewhere(before.at, context);
  const unwalked = (file: string) => before.viaGit.some((base) => base === "" || file.startsWith(`${base}/`));
  // What was already so before the command, unknown to the snapshot, is added to it.
  for (const [file, print] of before.isAssumed ? Object.entries(prints) : [])
    if (!before.prints[file] && unwalked(file) && !mayHaveChanged(root, file, run.opened)) before.prints[file] = print;

  /** The change to `file`, if its text is no longer what it was. */
  function changeOf(file: string, hash: (area: Area | undefined) => string, after: () => string | undefined) {
    const committedBefore = once(() => history.textBefore(file));
    const area = areas.find((candidate) => candidate.holds(file));
    const earlier = before.prints[file]?.[1] ?? hashOf(unwalked(file) ? committedBefore() : undefined, area);
    const step = { path: resolve(root, file), from: earlier, to: hash(area) };
    if (step.from === step.to || wasPassed(step)) return [];
    const text = () => (earlier === MISSING ? undefined : (before.texts[file] ?? committedBefore() ?? ""));
    const action = after() === undefined ? "delete" : "write";
    return [{ ...step, root, file, ignoreCase: false, action, before: text, after, committedBefore } as const];
  }

  const moved = Object.entries(prints).filter((entry) => before.prints[entry[0]]?.[1] !== entry[1][1]);
  const unchanged = history.unchangedFromHead(moved.map(([file]) => file));
  const onDisk = moved
    .filter(([file]) => !unchanged.has(file))
    .slice(0, EXAMINED_FILES)
    .flatMap(([file, [, hash]]) => {
      const path = resolve(root, file);
      if (ours.includes(path) || (changedAt(path) ?? run.began) < run.began) return [];
      const after = once(() => readText(path));
      return changeOf(file, () => hash, after).filter(() => !history.brought(file, after()));
    });
  // A change that was stashed, or committed on another branch, has left the worktree and will come back through git.
  const elsewhere = [...history.saved]
    .filter(([file]) => file in prints && !ours.includes(resolve(root, file)) && !onDisk.some((c) => c.file === file))
    .slice(0, EXAMINED_FILES)
    .flatMap(([file, commit]) => {
      const after = once(() => committedText(root, file, commit));
      const isUntouched = before.prints[file]?.[0] === prints[file]?.[0] && prints[file]?.[0] !== MISSING;
      // Committing an edit that was on disk already is innocent. Without one, the change was made in the index.
      const wasEdited = () => !isSameText(readText(resolve(root, file)), history.textBefore(file));
      return isUntouched && wasEdited() ? [] : changeOf(file, (area) => hashOf(after(), area), after);
    });
  return [...onDisk, ...elsewhere];
}
