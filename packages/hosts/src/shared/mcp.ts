import type { Effect } from "@askfirst/core";
import { editing } from "./edits.js";
import { firstText, type Input, optionalText, records } from "./input.js";

/** Filesystem servers differ in name and agree in verbs. Written to serve as the host's matcher too. */
export const WRITE_VERBS =
  "(?:(?:write|edit|create|append|patch|update|modify|delete|remove|move|rename|copy)_(?:new_|text_|to_)?(?:file|files|directory|block)|replace_(?:text_)?in_file|create_new_file_with_text)";

/** What the tool `name` of a filesystem server does, without the server's prefix. */
export function mcpEffects(name: string, input: Input): Effect[] {
  // A file in a hosted repository is not on this disk.
  const remote = ["repo", "owner", "project_id"].some((key) => key in input);
  if (remote || input.dryRun === true || name === "create_directory") return [];
  if (/^(?:move|rename|copy)/.test(name)) {
    const from = firstText(input, "source", "source_path", "src", "from", "old_path", "oldPath", "path");
    const path = firstText(input, "destination", "destination_path", "dest", "to", "new_path", "newPath", "target");
    return from && path ? [{ kind: name.startsWith("copy") ? "copy" : "move", from, path }] : [];
  }
  const targets = [input, ...records(input.files), ...records(input.paths).map((path): Input => ({ path }))];
  return targets.flatMap((target): Effect[] => {
    const path = firstText(target, "path", "file_path", "filePath", "relative_path", "pathInProject", "filename");
    if (!path) return [];
    if (/^(?:delete|remove)/.test(name)) return [{ kind: "delete", path }];
    const content = optionalText(target.content ?? target.text);
    if (name.startsWith("append") || target.mode === "append") {
      return [
        { kind: "write", path, rewrite: (before = "") => (content === undefined ? undefined : before + content) },
      ];
    }
    if (/^(?:write|create)/.test(name)) return [{ kind: "write", path, content }];
    const edits = Array.isArray(target.edits) ? records(target.edits) : [target];
    const pairs = edits.map((edit) => ({ from: edit.oldText ?? edit.old_string, to: edit.newText ?? edit.new_string }));
    return [editing(path, pairs)];
  });
}
