import { findRuledRoot, GitUnavailable, slot, stateFolder, statOf } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Call, Change, OpaqueEvent, Origin, ResultEvent, ShellEvent } from "../events.js";
import { defineGuard, type Guard } from "../guard.js";
import { byPolicy, type Policy, policyHere } from "../policy/policy.js";
import { type Verdict, warn } from "../verdict.js";
import { isForeseen, type MadeChange, type Watcher } from "./areas.js";
import { awaitResult, isAnyAwaited, keyOf, resultCame, thisTurn, turnEnded } from "./awaited.js";
import { isLostOnTheWay, type Removal, removalsOf } from "./lost.js";
import type { Snapshot } from "./snapshot.js";

/** A watcher whose guard's options and mode are taken care of. */
export interface ReadyWatcher extends Required<Omit<Watcher, "review">> {
  review(changes: MadeChange[], policy: Policy, event: ResultEvent, context: Context): Promise<(Verdict | undefined)[]>;
}

interface Watch {
  version: 1;
  usesHistory: boolean;
  /** For each watcher, the paths that it need not review. */
  accounted: (string[] | "all")[];
  /** The paths that the command names, and whose new text could not be foreseen. */
  named?: string[];
  removals?: Removal[];
  /** The rules are kept as they were, since the command may change them. */
  repositories: { policy: Policy; snapshot: Snapshot }[];
}

/** The time between a command's end and this hook's look at the clock, with room for a slow machine. */
const SLACK_MS = 5_000;

const unwatched = (summary: string) => warn({ code: "unwatched", summary });
const fileOf = ({ notes }: Context, call: Call) => `${notes}/watch/${keyOf(call)}.json`;
const resultlessFile = ({ notes }: Context, { worker = "" }: Origin) =>
  `${notes}/watch/resultless-${slot(worker)}.jsonl`;

async function policiesReached(event: ShellEvent, context: Context): Promise<Policy[]> {
  const folders = new Set(event.commands.flatMap(({ cwd, opaque }) => (cwd && opaque ? [cwd] : [])));
  const places = [...[...folders].map((folder) => ({ root: findRuledRoot(folder) })), ...event.changes];
  const others = (await byPolicy(places, context)).map(([policy]) => policy);
  const all = new Set([await policyHere(event, context), ...others]);
  return [...all].filter((policy) => policy !== undefined);
}

const asCommand = (event: OpaqueEvent): ShellEvent => ({
  ...event,
  kind: "shell",
  command: "",
  commands: [],
  changes: [],
  opaque: true,
  usesHistory: false,
});

/** Compares the watched files around a call whose effects cannot be known. It reports, and never reverts. */
export function watchGuard(
  watchers: ReadyWatcher[],
  needsResult: (event: ShellEvent, context: Context) => Promise<boolean>,
): Guard {
  const areasOf = (policy: Policy, context: Context) => Promise.all(watchers.map((one) => one.areas(policy, context)));

  async function open(event: ShellEvent, context: Context) {
    if (context.dryRun || context.refused) return undefined;
    const unforeseen = event.changes.filter((change) => !isForeseen(change, event));
    if (!event.opaque && unforeseen.length === 0) return undefined;
    const repositories: Watch["repositories"] = [];
    for (const policy of await policiesReached(event, context)) {
      const areas = (await areasOf(policy, context)).flat();
      const isWatched = ({ root, file }: Change) => root === policy.root && areas.some((area) => area.holds(file));
      if (event.opaque || unforeseen.some(isWatched)) {
        const { takeSnapshot } = await import("./snapshot.js");
        try {
          repositories.push({ policy, snapshot: takeSnapshot(policy.root, areas, context) });
        } catch (error) {
          if (!(error instanceof GitUnavailable)) throw error;
          return unwatched(`askfirst will not notice what this command changes: ${error.message}.`);
        }
      }
    }
    if (repositories.length === 0) return undefined;
    const accounted = watchers
      .map((watcher) => watcher.accountsFor(event))
      .map((changes) => (changes === "all" ? changes : changes.map(({ path }) => path)));
    const named = unforeseen.map(({ path }) => path);
    const removals = removalsOf(event.changes);
    const watch: Watch = { version: 1, usesHistory: event.usesHistory, accounted, named, removals, repositories };
    if (!context.state.write(fileOf(context, event.call), watch)) {
      return unwatched(
        `askfirst cannot write to ${stateFolder(context.project)}, so it will not notice what this command changes.`,
      );
    }
    awaitResult(event, context);
    const { id, tool } = event.call;
    if (event.resultless) context.state.append(resultlessFile(context, event), { version: 1, id, tool });
    return undefined;
  }

  async function close(event: ResultEvent, context: Context): Promise<(Verdict | undefined)[]> {
    resultCame(event, context);
    const watch = context.state.read<Watch>(fileOf(context, event.call));
    if (watch?.version !== 1) return [];
    const opened = statOf(`${stateFolder(context.project)}/${fileOf(context, event.call)}`)?.ctimeMs ?? 0;
    context.state.remove(fileOf(context, event.call));
    if (!Array.isArray(watch.repositories) || !Array.isArray(watch.accounted)) {
      return [unwatched("askfirst cannot tell what this command changed: its note is damaged.")];
    }
    const { changesSince } = await import("./snapshot.js");
    const began = event.durationMs === undefined ? 0 : context.now() - event.durationMs - SLACK_MS;
    const verdicts: (Verdict | undefined)[] = [];
    for (const { policy, snapshot } of watch.repositories) {
      const areas = await areasOf(policy, context);
      const changes = changesSince(snapshot, areas.flat(), { usesHistory: watch.usesHistory, began, opened }, context);
      for (const [index, watcher] of watchers.entries()) {
        const accounted = watch.accounted[index] ?? [];
        const own = changes.filter(
          ({ file, path }) =>
            accounted !== "all" &&
            (!accounted.includes(path) || isLostOnTheWay(path, watch.removals)) &&
            areas[index]?.some((a) => a.holds(file)),
        );
        if (own.length) verdicts.push(...(await watcher.review(own, policy, event, context)));
      }
      // A change that the command did not name may be the work of the very conversation that it would excuse.
      const named = changes.filter(({ path }) => watch.named?.includes(path));
      if (named.length && !verdicts.some((verdict) => verdict?.decision === "warn") && isAnyAwaited(context)) {
        (await import("./passed.js")).notePassed(named, context);
      }
    }
    return verdicts;
  }

  async function closeResultless(origin: Origin, context: Context) {
    const calls = context.state.lines<Call>(resultlessFile(context, origin));
    if (calls.length) context.state.remove(resultlessFile(context, origin));
    const verdicts: (Verdict | undefined)[] = [];
    for (const { id, tool } of calls) {
      const call = { id, tool, input: {} };
      verdicts.push(...(await close({ ...origin, kind: "result", call, ok: true, exchanges: [] }, context)));
    }
    return verdicts;
  }

  return defineGuard({
    name: "watch",
    async shell(event, context) {
      const { tellsAfterCall, compactsSilently } = context.host;
      if (!context.refused && (tellsAfterCall || compactsSilently || (await needsResult(event, context))))
        awaitResult(event, context);
      return open(event, context);
    },
    opaque: (event, context) => open(asCommand(event), context),
    async write({ changes }, context) {
      if (context.dryRun || context.refused || !isAnyAwaited(context)) return undefined;
      const { notePassed, stepsOf } = await import("./passed.js");
      return void notePassed(stepsOf(changes), context);
    },
    result: async (event, context) => [...(await close(event, context)), ...(await closeResultless(event, context))],
    async prompt(event, context) {
      const verdicts = await closeResultless(event, context);
      // Between turns is when the person changes files.
      context.state.remove(thisTurn(context));
      return verdicts;
    },
    async stop(event, context) {
      const verdicts = await closeResultless(event, context);
      // A declined command has no result, and leaves its snapshot behind.
      context.state.prune(`${context.notes}/watch`, 1);
      turnEnded(event, context);
      return verdicts;
    },
  });
}
