// What is the same for a call of any tool: the files that it reads, and how wiring names it.
import type { Call } from "@askfirst/core";
import { firstText } from "./input.js";

/** The tools of a filesystem server that open files, after its `prefix`. */
export const serverReads = (prefix: string) => `${prefix}read*file*`;

/** The hosts differ in their names for these tools, and agree in their verbs. */
export function readsOf({ tool, input }: Call): string[] {
  if (
    input.command !== "view" &&
    !["read", "view", "grep", "rg", "search"].some((verb) => tool.toLowerCase().includes(verb))
  )
    return [];
  const isView = input.command === "view" || /^(?:read|view)$|(?:^|[-_:])read_?(?:\w+_)?files?$/i.test(tool);
  // Where a search has modes, only one shows lines.
  const showsLines = (input.output_mode ?? (tool === "Grep" ? "" : "content")) === "content" && !input.names_only;
  const isSearch = /^(?:grep|rg|grep_search|search_file_content)$/i.test(tool) && showsLines;
  if ((!isView && !isSearch) || "repo" in input) return [];
  const path = firstText(input, "file_path", "filePath", "absolute_path", "target_file", "path", "dir_path");
  return [path, input.paths, input.include, input.include_pattern, input.glob]
    .flat()
    .flatMap((one) => (typeof one === "string" && one && !one.startsWith("!") ? one.replace(/^@(?=[.~/])/, "") : []));
}

/** A matcher for a name with `*`. A plugin may put a prefix and capitals on a server's name. */
export function toolMatcher(name: string): string {
  const plain = (text: string) => text.replace(/[^\w*-]/g, "[^_]").replaceAll("*", ".*");
  const [, server, tool = "*"] = /^mcp__(.+?)(?:__(.*))?$/.exec(name) ?? [];
  if (!server) return plain(name);
  const caseless = plain(server).replace(/(?<![a-z])[a-z]/gi, (one) => `[${one.toUpperCase()}${one.toLowerCase()}]`);
  return `mcp__(?:.*_)?${caseless}__${plain(tool)}`;
}
