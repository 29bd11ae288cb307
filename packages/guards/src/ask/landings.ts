import { join } from "node:path";
import type { Context } from "@askfirst/hooks";
import type { Policy } from "../policy.js";
import type { Claim } from "./claims.js";

interface Landing {
  version: 1;
  point: string;
  files: string[];
}

const NOTED_FILES = 20;
const fileOf = ({ notes }: Context) => `${notes}/landings.jsonl`;

/** Notes which files were let through under a point, for the ledger's "Landed in". */
export function noteLandings(claims: Claim[], context: Context): void {
  for (const point of new Set(claims.map((claim) => claim.point))) {
    const own = claims.filter((claim) => claim.point === point);
    const files = own.flatMap(({ change }) => (change?.action === "write" ? [change.file] : [])).slice(0, NOTED_FILES);
    if (files.length) context.state.append(fileOf(context), { version: 1, point: point.id, files } satisfies Landing);
  }
}

/** The files that were let through and do exist, since the person may have turned the call down after all. */
export function landedIn(point: string, { root }: Policy, context: Context): string[] {
  const noted = context.state.lines<Landing>(fileOf(context)).filter((landing) => landing.point === point);
  const files = [...new Set(noted.flatMap((landing) => landing.files))].slice(0, NOTED_FILES);
  return files.filter((file) => typeof file === "string" && context.workspace.read(join(root, file)) !== undefined);
}

/** Notes the files that a command created unanswered. The agent is told that it may undo that, and has to be able to. */
export function noteCreated(claims: Claim[], { state, notes }: Context): void {
  for (const { change } of claims) {
    if (change?.action === "write" && change.before() === undefined)
      state.append(`${notes}/created.jsonl`, { version: 1, path: change.path });
  }
}

export function wasCreatedUnanswered(path: string, { state, notes }: Context): boolean {
  return state.lines<{ path: string }>(`${notes}/created.jsonl`).some((created) => created.path === path);
}
