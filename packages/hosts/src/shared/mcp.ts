import type { Call, Effect, HostAction } from "@askfirst/core";
import { editing } from "./edits.js";
import { firstText, type Input, optionalText, records } from "./input.js";

/** Filesystem servers differ in name and agree in verbs. */
const WRITE_VERBS =
  "(?:(?:write|edit|create|append|patch|update|modify|delete|remove|move|rename|copy)_(?:new_|text_|to_)?(?:file|files|directory|block)|replace_(?:text_)?in_file|create_new_file_with_text)";
const SHELL_NAMES =
  /(?:^|[-_.])(?:bash|z?sh|shell|terminal|(powershell|pwsh)|run|exec(?:ute)?|command|cmd|start_process)(?:[-_]\w+)?$/i;
const READ_VERBS = ["fetch", "find", "get", "list", "query", "read", "search"];
/** As in `find_and_replace`. */
const ALSO_WRITES = "[-_](?:and|or)[-_]|[a-z](?:And|Or)[A-Z]|[Rr]eplace|[Ww]rite|[-_](?:to_file|save|edit|fix)$";

/** Matches the start of a name that does not open with one of `words` as a whole word. */
function noneOf(words: string[]): string {
  if (words.includes("")) return "[a-z]";
  const letters = [...new Set(words.map((word) => word.charAt(0)))];
  const rest = (letter: string) => words.filter((word) => word.startsWith(letter)).map((word) => word.slice(1));
  return `(?:[^${letters.join("")}]|${letters.map((letter) => letter + noneOf(rest(letter))).join("|")})`;
}

/**
 * A pattern for the tools after a server's `prefix` that are not known to be read-only. It serves as a host's matcher
 * too, and so has no look-ahead, which Rust's regular expressions lack.
 */
export const mayWritePattern = (prefix: string) => `${prefix}(?:${noneOf(READ_VERBS)}|.*(?:${ALSO_WRITES})).*`;

/** The action of a tool that may write anything. */
export const unknownAction = (call: Call): HostAction => ({ kind: "write", call, effects: [], opaque: true });

export const mayWrite = (tool: string, prefix: string) => new RegExp(`^${mayWritePattern(prefix)}$`).test(tool);

/** What the tool `name` of a filesystem server does, without the server's prefix. */
function mcpEffects(name: string, input: Input): Effect[] {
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

/** What an MCP tool does, where its name tells: it writes files, or runs a command. */
export function mcpAction(call: Call, name = call.tool, input = call.input): HostAction | undefined {
  const verb = new RegExp(`(?:^|[-_.])(${WRITE_VERBS})$`).exec(name)?.[1];
  if (verb) {
    const effects = mcpEffects(verb, input);
    return effects.length ? { kind: "write", call, effects } : unknownAction(call);
  }
  const shell = SHELL_NAMES.exec(name);
  const command = firstText(input, "command", "cmd");
  if (!shell || !command) return undefined;
  const folder = firstText(input, "cwd", "workdir", "directory", "working_directory", "workingDirectory");
  // The server may keep a folder of its own from one call to the next.
  return { kind: "shell", call, command, dialect: shell[1] ? "powershell" : "bash", folder, opaque: true };
}
