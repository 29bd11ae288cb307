// The calls, of any conversation, whose result the hook has to see. Wiring starts no Node for a result while there is none.
import { rmdirSync } from "node:fs";
import { listFolder, quietly, slot, stateFolder, statOf } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Call, Origin } from "../events.js";

/** In the state folder. It has a file for each call, and exists only while it has one. */
export const AWAITED = "awaited";

/**
 * After a watched command, the wiring may run git while Node starts. It does so where the state folder has `sign`, hands
 * the output over on the descriptor that `variable` names, and closes it with the line `end`.
 */
export const EARLY_STATUS = {
  sign: "cache/lists-all",
  /** A copy of git's index, to be used while it is the newer one. */
  index: "cache/index",
  command: "status --porcelain -z -uall --ignored=matching --no-renames --ignore-submodules=all",
  variable: "ASKFIRST_STATUS_FD",
  end: "end",
};

type Called = Origin & { call: Call };

/** Some hosts give a call no id. */
export const keyOf = ({ id, tool, input }: Call) => slot(id || JSON.stringify([tool, input]));
const agentOf = ({ conversation, worker }: Origin) => slot(`${conversation} ${worker}`);
const markOf = (event: Called) => `${AWAITED}/${agentOf(event)}-${keyOf(event.call)}.json`;
const folderOf = ({ project }: Context) => `${stateFolder(project)}/${AWAITED}`;

export const isAnyAwaited = (context: Context) => statOf(folderOf(context)) !== undefined;

export const awaitResult = (event: Called, context: Context) => context.state.write(markOf(event), {});

function unmark(marks: string[], context: Context): void {
  for (const mark of marks) context.state.remove(mark);
  if (!context.dryRun) quietly(() => rmdirSync(folderOf(context)));
}

export const resultCame = (event: Called, context: Context) => unmark([markOf(event)], context);

/** A declined call has no result. When its agent has stopped, none will come. */
export function turnEnded(origin: Origin, context: Context): void {
  context.state.prune(AWAITED, 1);
  const own = listFolder(folderOf(context)).filter((name) => name.startsWith(`${agentOf(origin)}-`));
  unmark(
    own.map((name) => `${AWAITED}/${name}`),
    context,
  );
}

/** A folder for notes that the next prompt clears. */
export const thisTurn = ({ notes }: Context) => `${notes}/turn`;
