import type { State } from "./state.js";

const FILE = "cache/own-writes.json";
const KEPT = 200;

type Writer = { state: State; now(): number };
type OwnWrites = Record<string, number>;

/** Another conversation's hook may record an answer while a command runs here, and the command is not to blame. */
export function noteOwnWrite({ state, now }: Writer, path: string): void {
  state.locked("own-writes", () => {
    const others = Object.entries(state.read<OwnWrites>(FILE) ?? {}).filter(([other]) => other !== path);
    state.write(FILE, Object.fromEntries([...others.slice(-KEPT), [path, now()]]));
  });
}

/** Notes a write on both sides of it, since a command may end, or begin, in between. */
export function asOwnWrite(context: Writer, path: string, write: () => void): void {
  noteOwnWrite(context, path);
  write();
  noteOwnWrite(context, path);
}

export function ownWritesSince({ state }: Writer, time: number): string[] {
  return Object.entries(state.read<OwnWrites>(FILE) ?? {}).flatMap(([path, at]) => (at > time ? [path] : []));
}
