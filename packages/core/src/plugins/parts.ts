import { findRuledRoot } from "@askfirst/files";
import type { Context } from "../context.js";
import type { Event } from "../events.js";
import { type Policy, policyAt, policyHere } from "../policy/policy.js";

/** An event, cut into what it does in each guarded repository. Each is judged by that repository's own rules. */
export async function partsOf(event: Event, context: Context): Promise<[Policy, Event][]> {
  const changes = "changes" in event ? event.changes : [];
  const commands = event.kind === "shell" ? event.commands : [];
  if (changes.length + commands.length === 0) {
    const policy = await policyHere(event, context);
    return policy ? [[policy, event]] : [];
  }
  // What happens outside the project is the project's business.
  const { project } = context;
  const folders = new Set(commands.map(({ cwd = event.cwd }) => cwd));
  const rootOf = new Map([...folders].map((folder) => [folder, findRuledRoot(folder) ?? project]));
  const parts: [Policy, Event][] = [];
  const roots = new Set([...(changes.length ? [project] : []), ...rootOf.values()]);
  for (const { root = project } of changes) if (root !== project) roots.add(root);
  for (const root of roots) {
    const policy = await policyAt(root, context);
    const isHere = (change: { root?: string }) => change.root === root;
    const isWhole = changes.every(isHere);
    const own = {
      changes: isWhole ? changes : changes.filter(isHere),
      outside: root === project && !isWhole ? changes.filter((change) => !isHere(change)) : [],
      ...(event.kind === "shell" && { commands: commands.filter(({ cwd = event.cwd }) => rootOf.get(cwd) === root) }),
    };
    if (policy) parts.push([policy, { ...event, ...own }]);
  }
  return parts;
}
