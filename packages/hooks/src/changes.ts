import { type Location, locate } from "@askfirst/files";
import type { Change } from "./events.js";
import type { Effect } from "./host.js";
import type { Workspace } from "./workspace.js";

function lazy<T>(compute: () => T): () => T {
  let known: { value: T } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** Resolves effects to the files that they reach. No file is read until a guard asks for its text. */
export function changesOf(effects: Effect[], cwd: string, workspace: Workspace): Change[] {
  const change = (at: Location, action: Change["action"], after: (before: Change["before"]) => string | undefined) => {
    const before = lazy(() => workspace.read(at.path));
    return { ...at, action, before, after: lazy(() => after(before)) };
  };
  const deleting = (at: Location) => change(at, "delete", () => undefined);

  return effects.flatMap((effect): Change[] => {
    if (effect.kind === "delete") return locate(effect.path, cwd, { follow: false }).map(deleting);
    if (effect.kind === "write") {
      const { content, rewrite } = effect;
      return locate(effect.path, cwd).map((at) => change(at, "write", (now) => (rewrite ? rewrite(now()) : content)));
    }
    const follow = effect.kind === "copy";
    const sources = locate(effect.from, cwd, { follow });
    const targets = locate(effect.path, cwd, { follow });
    const writes = targets.map((at) => change(at, "write", () => sources[0] && workspace.read(sources[0].path)));
    if (effect.kind === "copy") return writes;
    return [
      ...sources.map((at) => ({ ...deleting(at), movedTo: targets[0] })),
      ...writes.map((write) => ({ ...write, movedFrom: sources[0] })),
    ];
  });
}
