import { dirname, join, sep } from "node:path";
import type { Effect } from "./analysis.js";
import { LimitReached, limits } from "./limits.js";
import type { Machine } from "./machine.js";
import type { Word } from "./program.js";
import { MISSING } from "./tree.js";

// Each change is both reported and applied to the overlay. Paths are already located.

export type Write = Extract<Effect, { kind: "write" }>;

export function report(m: Machine, effect: Effect): void {
  if (m.analysis.effects.length >= limits.effects) throw new LimitReached("effects");
  m.analysis.effects.push(effect);
}

function reportWrite(m: Machine, path: string, content: Word, appends?: Word, by?: Write["by"]): Write {
  const effect: Write = { kind: "write", path };
  if (m.doubts === 0 && !m.contested.has(path)) {
    if (content !== undefined) effect.content = content;
    else if (appends) effect.appends = appends;
  }
  if (by) effect.by = by;
  report(m, effect);
  return effect;
}

export function concat(a: Word, b: Word): Word {
  return a === undefined || b === undefined ? undefined : a + b;
}

/** The text that an append would add to. */
export function textBefore(m: Machine, path: string): Word {
  return m.files.exists(path) ? m.files.read(path) : "";
}

export function hasParent(m: Machine, path: string): boolean {
  const parent = dirname(path);
  return !m.filesKnown || (m.files.kind(parent) === "folder" && !m.files.entry(parent).maybe);
}

export function writeFile(m: Machine, path: string, content: Word, appends?: Word, by?: Write["by"]): Write {
  if (content !== undefined && content.length > limits.content) {
    m.opaque(new LimitReached("content").message);
    return writeFile(m, path, undefined, undefined, by);
  }
  m.files.put(path, { kind: "file", content: m.contested.has(path) ? undefined : content });
  return reportWrite(m, path, content, appends, by);
}

/** Takes back what was said of a file's content. */
export function blur(m: Machine, path: string): void {
  if (m.files.entry(path).kind === "file") m.files.put(path, { kind: "file", maybe: m.files.entry(path).maybe });
  if (m.files.kind(path) !== "folder") reportWrite(m, path, undefined);
}

export function makeLink(m: Machine, path: string, target: Word): void {
  m.files.put(path, { kind: "link", content: target });
  reportWrite(m, path, undefined);
}

/** Returns whether there was anything to remove. */
export function removePath(m: Machine, path: string): boolean {
  const there = m.files.exists(path);
  if (there || !m.filesKnown) report(m, { kind: "delete", path });
  if (there) m.files.put(path, MISSING);
  return there;
}

function graft(m: Machine, from: string, to: string): void {
  const names = m.files.kind(to) === "folder" ? m.files.list(from) : undefined;
  if (names) for (const name of names) m.budget.nested(() => graft(m, join(from, name), join(to, name)));
  else {
    // Both names share the entry from here on.
    m.files.snapshot();
    m.files.put(to, { ...m.files.entry(from), maybe: false, owner: undefined });
  }
}

/** The disk no longer says what `from` holds, so this says what arrives at `to`. */
function reportChanged(m: Machine, from: string, to: string): void {
  if (m.files.isUntouched(from) || !m.files.exists(from)) return;
  if (m.files.kind(from) === "file") {
    reportWrite(m, to, m.files.read(from));
    return;
  }
  const { origin, children } = m.files.entry(from);
  const names = origin === from ? [...(children?.keys() ?? [])] : m.files.list(from);
  if (!names) m.opaque("a folder cannot be listed");
  for (const name of names ?? []) m.budget.nested(() => reportChanged(m, join(from, name), join(to, name)));
}

/** Returns whether it can succeed. */
export function transfer(m: Machine, kind: "move" | "copy", from: string, path: string): boolean {
  if (from === path) return false;
  if (!m.files.exists(from)) {
    if (m.filesKnown) return false;
    report(m, { kind, from, path });
    if (m.files.kind(path) !== "folder") m.files.put(path, { kind: "file" });
    return true;
  }
  const inside = path.startsWith(from + sep);
  if (inside && kind === "move") return false;
  if (inside) m.opaque("a folder is copied into itself");
  const before = m.files.entry(from).maybe ? m.files.snapshot() : undefined;
  report(m, { kind, from, path });
  reportChanged(m, from, path);
  if (!inside) graft(m, from, path);
  if (kind === "move") m.files.put(from, MISSING);
  if (before) m.mergeFiles(before);
  return !before;
}
