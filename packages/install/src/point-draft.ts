import { statSync } from "node:fs";
import { join } from "node:path";
import { CommandError } from "@askfirst/core";

/** A point as the flags of `points add` give it. */
export interface Draft {
  id?: string;
  asks?: string;
  glob?: string[];
  command?: string[];
  option?: string[];
  on?: string[];
  adds?: string;
  removes?: string;
  approval?: boolean;
  scope?: string;
  never?: boolean;
  instead?: string;
  lasts?: string;
  unlessAsked?: string[];
  when?: string[];
  action?: string[];
  tool?: string[];
  branch?: string[];
  owner?: string[];
  byHand?: boolean;
  held?: string[];
  passes?: string[];
  source?: string;
}

export const hasGate = ({ glob, command, action, tool }: Draft) => Boolean(glob ?? command ?? action ?? tool);

function conditionOf(given: string): string[] {
  const parts = /^([^=]+)=(.+)$/s.exec(given)?.slice(1);
  if (parts) return parts.map((part) => part.trim());
  throw new CommandError(`--when ${JSON.stringify(given)}: give a point and its answer, as in db.engine=Postgres.`, 2);
}

/** Why `path` cannot be gated, if so. */
export function pathFault(path: string): string | undefined {
  const outside = /^(?:[/\\~]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(path);
  if (outside) return "Give a path inside the repository, from its root, such as db/ or docs/plan.md.";
  return path.startsWith("!") ? "Name what to gate. Exceptions can go in the points file later." : undefined;
}

/** A typed path as a glob. A folder stands for all that is in it. */
function globFor(root: string, path: string): string {
  const given = path.replace(/\\(?![[\](){}])/g, "/").replace(/^(?:\.\/)+/, "");
  if (/^\.?\/?$/.test(given)) return "**";
  const isFolder = given.endsWith("/") || statSync(join(root, given), { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? `${given.replace(/\/$/, "")}/**` : given;
}

function checkedGlob(root: string, given: string): string {
  const path = given.replace(/^!/, "");
  const fault = path.trim() ? pathFault(path) : "Give a file, folder or glob.";
  if (fault) throw new CommandError(`--glob ${JSON.stringify(given)}: ${fault}`, 2);
  return (path === given ? "" : "!") + globFor(root, path);
}

/** The point to write. With `use`, the flags override that starter. */
export function pointFrom(root: string, draft: Draft, use?: string): object {
  const { id, asks, adds, removes, held, passes } = draft;
  if (draft.never && (draft.approval || draft.lasts || draft.unlessAsked || draft.option)) {
    throw new CommandError(
      "No answer opens a --never, so it takes no --approval, --option, --lasts or --unless-asked.",
      2,
    );
  }
  const hasContent = adds !== undefined || removes !== undefined;
  if ((hasContent || draft.on) && !draft.glob && !use) {
    throw new CommandError('--on, --adds and --removes narrow a --glob. Add one, such as --glob "**".', 2);
  }
  const point = {
    ...(use ? { use } : { id }),
    asks: asks?.trim(),
    kind: draft.never ? "never" : draft.approval || (draft.lasts && !use) ? "approval" : undefined,
    instead: draft.instead,
    lasts: draft.lasts,
    unless_asked: draft.unlessAsked,
    when: draft.when && Object.fromEntries(draft.when.map(conditionOf)),
    options: draft.option,
    scope: draft.scope,
    gate_globs: draft.glob?.map((glob) => checkedGlob(root, glob)),
    gate_on: draft.on?.flatMap((changes) => changes.split(",")).map((change) => change.trim()),
    gate_content: hasContent ? { adds, removes } : undefined,
    gate_commands: draft.command,
    gate_actions: draft.action,
    gate_tools: draft.tool,
    gate_branches: draft.branch,
    owners: draft.owner?.join() === "codeowners" ? "codeowners" : draft.owner,
    by_hand: draft.byHand,
    examples: (held ?? passes) && { held, passes },
    source: draft.source,
  };
  return Object.fromEntries(Object.entries(point).filter(([, value]) => value !== undefined));
}
