import { findWorktree, GitUnavailable, slot, stateFolder } from "@askfirst/files";
import type { Context } from "../context.js";
import type { ResultEvent, ShellEvent } from "../events.js";
import { defineGuard, type Guard } from "../guard.js";
import { byPolicy, type Policy, policyHere } from "../policy/policy.js";
import { type Verdict, warn } from "../verdict.js";
import { foreseen, type MadeChange, type Watcher } from "./areas.js";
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
  /** The rules are kept as they were, since the command may change them. */
  repositories: { policy: Policy; snapshot: Snapshot }[];
}

/** The time between a command's end and this hook's look at the clock, with room for a slow machine. */
const SLACK_MS = 5_000;

const unwatched = (summary: string) => warn({ code: "unwatched", summary });
const fileOf = ({ notes }: Context, callId: string) => `${notes}/watch/${slot(callId)}.json`;

async function policiesReached(event: ShellEvent, context: Context): Promise<Policy[]> {
  const folders = new Set(event.commands.flatMap(({ cwd, opaque }) => (cwd && opaque ? [cwd] : [])));
  const places = [...[...folders].map((folder) => ({ root: findWorktree(folder) })), ...event.changes];
  const others = (await byPolicy(places, context)).map(([policy]) => policy);
  const all = new Set([await policyHere(event, context), ...others]);
  return [...all].filter((policy) => policy !== undefined);
}

/** Compares the watched files around a command whose effects cannot be known. It reports, and never reverts. */
export function watchGuard(watchers: ReadyWatcher[]): Guard {
  const areasOf = (policy: Policy, context: Context) => Promise.all(watchers.map((one) => one.areas(policy, context)));
  return defineGuard({
    name: "watch",
    async shell(event, context) {
      if (context.dryRun || (!event.opaque && event.changes.length === 0)) return undefined;
      const repositories: Watch["repositories"] = [];
      for (const policy of await policiesReached(event, context)) {
        const areas = (await areasOf(policy, context)).flat();
        const watched = event.changes.filter(
          ({ root, file }) => root === policy.root && areas.some((a) => a.holds(file)),
        );
        if (event.opaque || foreseen({ ...event, changes: watched }).length < watched.length) {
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
      const watch: Watch = { version: 1, usesHistory: event.usesHistory, accounted, repositories };
      if (context.state.write(fileOf(context, event.call.id), watch)) return undefined;
      return unwatched(
        `askfirst cannot write to ${stateFolder(context.project)}, so it will not notice what this command changes.`,
      );
    },

    async result(event, context) {
      const watch = context.state.read<Watch>(fileOf(context, event.call.id));
      if (watch?.version !== 1) return undefined;
      context.state.remove(fileOf(context, event.call.id));
      if (!Array.isArray(watch.repositories) || !Array.isArray(watch.accounted)) {
        return unwatched("askfirst cannot tell what this command changed: its note is damaged.");
      }
      const { changesSince } = await import("./snapshot.js");
      const began = event.durationMs === undefined ? 0 : context.now() - event.durationMs - SLACK_MS;
      const verdicts: (Verdict | undefined)[] = [];
      for (const { policy, snapshot } of watch.repositories) {
        const areas = await areasOf(policy, context);
        const changes = changesSince(snapshot, areas.flat(), { usesHistory: watch.usesHistory, began }, context);
        for (const [index, watcher] of watchers.entries()) {
          const accounted = watch.accounted[index] ?? [];
          const own = changes.filter(
            ({ file, path }) =>
              accounted !== "all" && !accounted.includes(path) && areas[index]?.some((a) => a.holds(file)),
          );
          if (own.length) verdicts.push(...(await watcher.review(own, policy, event, context)));
        }
      }
      return verdicts;
    },

    // A refused or declined command has no result, and leaves its snapshot behind.
    stop: (_, { state, notes }) => void state.prune(`${notes}/watch`, 1),
  });
}
