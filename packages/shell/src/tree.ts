import { join } from "node:path";
import type { Disk } from "./analysis.js";

/** A name in the file tree as the command leaves it. Entries are shared between branches, so they are copied to change. */
export interface Entry {
  /** `disk`: whatever the disk has at `origin`. */
  kind: "disk" | "file" | "folder" | "link" | "missing";
  origin?: string;
  /** A file's text or a link's target, where known. */
  content?: string;
  /** The names in a folder that differ from its origin. */
  children?: Map<string, Entry>;
  /** It exists on some branches only. */
  maybe?: boolean;
  /** The generation that may still change it in place. */
  owner?: number;
}

export const MISSING: Entry = { kind: "missing" };

export function childOf(entry: Entry, name: string): Entry {
  const child: Entry =
    entry.children?.get(name) ?? (entry.origin ? { kind: "disk", origin: join(entry.origin, name) } : MISSING);
  return entry.maybe && child !== MISSING ? { ...child, maybe: true, owner: undefined } : child;
}

export function kindOf(entry: Entry, disk: Disk): "file" | "folder" | undefined {
  if (entry.kind === "disk") return disk.kind(entry.origin ?? "");
  if (entry.kind === "missing") return undefined;
  return entry.kind === "folder" ? "folder" : "file";
}

export function exists(entry: Entry, disk: Disk): boolean {
  return kindOf(entry, disk) !== undefined || (entry.kind === "disk" && disk.isLink(entry.origin ?? ""));
}

/** What holds after either of two branches. */
export function mergeEntries(a: Entry, b: Entry, disk: Disk, onClash: () => void): Entry {
  if (a === b) return a;
  if (a.kind !== "disk" || b.kind !== "disk" || a.origin !== b.origin) {
    if (!exists(a, disk)) return exists(b, disk) ? { ...b, maybe: true, owner: undefined } : MISSING;
    if (!exists(b, disk)) return { ...a, maybe: true, owner: undefined };
    const folder = kindOf(a, disk) === "folder";
    const links = a.kind === "link" || b.kind === "link";
    if (folder !== (kindOf(b, disk) === "folder") || (links && a.content !== b.content)) onClash();
    if (!folder) {
      const same = a.kind === b.kind && a.content === b.content && a.kind !== "disk";
      return { ...(same ? a : { kind: "file" }), maybe: a.maybe || b.maybe, owner: undefined };
    }
    if (a.origin !== b.origin) onClash();
  }
  const children = new Map(a.children);
  for (const name of new Set([...children.keys(), ...(b.children?.keys() ?? [])])) {
    children.set(name, mergeEntries(childOf(a, name), childOf(b, name), disk, onClash));
  }
  const origin = a.origin ?? b.origin;
  return { kind: origin ? "disk" : "folder", origin, children, maybe: a.maybe || b.maybe };
}
