import { isAbsolute, join, normalize } from "node:path";
import type { Effect } from "@askfirst/core";
import { addedBy, applyHunks, type Hunk, trim, trimEnd } from "./hunks.js";

interface Section {
  verb: string;
  path: string;
  movedTo?: string;
  hunks: Hunk[];
}

/** What the patch has made of a file so far: the hunks of each update, from a known text or from the disk's. */
interface Draft {
  start: "disk" | "unknown" | { text: string };
  updates: Hunk[][];
}

const HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/s;
const MOVE = "*** Move to: ";

function addLine(section: Section, line: string): void {
  const bare = trimEnd(line);
  const hunk = section.hunks.at(-1);
  if (bare.startsWith(MOVE)) section.movedTo ??= bare.slice(MOVE.length);
  else if (bare === "@@" || bare.startsWith("@@ "))
    section.hunks.push({ anchor: bare.slice(3) || undefined, lines: [] });
  else if (bare === "*** End of File" && hunk) hunk.atEnd = true;
  else if (/^(?:[ +-]|$)/.test(line) && !(hunk?.atEnd && bare === "")) {
    if (hunk) hunk.lines.push(line || " ");
    else section.hunks.push({ lines: [line || " "] });
  }
}

/** Skips what it does not know, such as a heredoc around the patch, so that no fault in a patch hides a path. */
function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const line of trimEnd(patch).split(/\r?\n/)) {
    // Anywhere but in an update, the host also takes an indented header.
    const bare = open?.verb === "Update" && line.startsWith(" ") ? "" : trim(line);
    const [, verb, path] = HEADER.exec(bare) ?? [];
    if (verb && path) {
      open = { verb, path, hunks: [] };
      sections.push(open);
    } else if (bare === "*** End Patch") open = undefined;
    else if (open) addLine(open, line);
  }
  return sections;
}

/** The host reads a relative path as a URL would: tabs and returns drop out, `..` ignores links, `~` is a name. */
function located(path: string, folder: string): string {
  const place = isAbsolute(path) ? normalize(path) : join(folder, path.replace(/[\t\r]/g, ""));
  return place.replace(/(?<=.)\/$/, "").replace(/^~/, "./~");
}

function writing(path: string, { start, updates }: Draft): Effect {
  const appends = [...(typeof start === "object" ? [start.text] : []), ...updates.flatMap(addedBy)].join("\n");
  if (start === "unknown") return { kind: "write", path, appends };
  if (start !== "disk" && updates.length === 0) return { kind: "write", path, content: start.text };
  const rewrite = (before: string | undefined) => updates.reduce(applyHunks, start === "disk" ? before : start.text);
  return { kind: "write", path, rewrite, appends };
}

/** What an `apply_patch` text does, with relative paths taken from `folder`. */
export function patchEffects(patch: string, folder = "."): Effect[] {
  const effects: Effect[] = [];
  const drafts = new Map<string, Draft>();
  const arrived = new Set<string>();
  for (const { verb, hunks, ...named } of sectionsOf(patch)) {
    const path = located(named.path, folder);
    const target = named.movedTo === undefined ? undefined : located(named.movedTo, folder);
    if (verb === "Add") {
      const text = addedBy(hunks).reduce((all, line) => `${all}${line}\n`, "");
      drafts.set(path, { start: { text }, updates: [] });
    } else if (verb === "Delete" || target === path) {
      // A move writes the new name and then removes the old one, even where they are the same.
      effects.push({ kind: "delete", path });
      drafts.delete(path);
    } else {
      const draft = drafts.get(path) ?? { start: arrived.has(path) ? "unknown" : "disk", updates: [] };
      const isEdited = drafts.delete(path) || hunks.some(({ lines }) => lines.some((line) => line[0] !== " "));
      draft.updates.push(hunks);
      if (target === undefined) drafts.set(path, draft);
      else {
        effects.push({ kind: "move", from: path, path: target });
        arrived.add(target);
        // `rewrite` is given the text at the new name, which says nothing of the text that arrives.
        if (isEdited || arrived.has(path) || drafts.has(target)) {
          drafts.set(target, draft.start === "disk" ? { ...draft, start: "unknown" } : draft);
        }
      }
    }
  }
  return [...effects, ...Array.from(drafts, ([path, draft]) => writing(path, draft))];
}
