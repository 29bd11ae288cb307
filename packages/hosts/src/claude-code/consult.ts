import { homedir } from "node:os";
import { join } from "node:path";
import { ruleSetsOf } from "@askfirst/config/light";
import type { Policy } from "@askfirst/core";
import { readText } from "@askfirst/files";
import { isSource } from "@askfirst/transcript";
import { type DoctorFinding, ok, warn } from "../shared/wiring/finding.js";

function jsonAt(path: string) {
  try {
    return JSON.parse(readText(path) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Project, local and user scope, and enabled plugins, which are mostly named after their server. */
function configuredServers(root: string): string[] {
  const folder = process.env.CLAUDE_CONFIG_DIR;
  const user = jsonAt(join(folder ?? homedir(), ".claude.json"));
  const lists = [jsonAt(join(root, ".mcp.json")), user, user.projects?.[root]].map((scope) => scope?.mcpServers);
  const settings = [
    join(root, ".claude/settings.json"),
    join(root, ".claude/settings.local.json"),
    join(folder ?? join(homedir(), ".claude"), "settings.json"),
  ];
  const plugins = settings.flatMap((path) => Object.entries(jsonAt(path).enabledPlugins ?? {}));
  return [
    ...lists.flatMap((list) => Object.keys(list ?? {})),
    ...plugins.flatMap(([id, on]) => (on ? [id.split("@")[0] ?? ""] : [])),
  ];
}

export function checkConsult(policy: Policy | undefined): DoctorFinding[] {
  const consult = policy?.config?.consult;
  if (!policy || !consult) return [];
  const sources = ruleSetsOf(consult).flatMap((set) => set.sources);
  const named = [...new Set(sources.flatMap((source) => /^mcp__(.+?)(?:__|$)/.exec(source)?.[1] ?? []))];
  const configured = configuredServers(policy.root).map((server) => `mcp__${server.replace(/[^\w-]/g, "_")}__tool`);
  const missing = named.filter((server) => !configured.some((tool) => isSource(tool, [`mcp__${server}__*`])));
  const preload = "The host may defer a source's tools. ENABLE_TOOL_SEARCH=false, set before it starts, preloads them.";
  if (missing.length === 0) return [ok("consult", `consult names no MCP server that is missing. ${preload}`)];
  const message = `consult names MCP servers that are not configured here: ${missing.join(", ")}.`;
  return [warn("consult", message, `Add them with "claude mcp add", or take them out of the sources. ${preload}`)];
}
