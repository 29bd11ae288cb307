import { fitsWildcards } from "@askfirst/files";
import type { CompletedCall } from "./evidence.js";

/** A longer reply holds something, even if it is a page about errors. */
const SHORT_REPLY = 600;
const NOT_FOUND =
  /\bnot found\b|\b(?:no|0|zero) (?:\w+ ){0,2}(?:results?|match(?:es)?|documentation|docs|documents?|librar(?:y|ies)|entries|content|links)\b(?: (?:were |was |is |are )?(?:found|available|match\w*|for|returned)|[.!]?$)|\bnothing (?:was )?found\b|\b(?:does not|doesn't) exist\b|\b(?:could not|couldn't|unable to|failed to) (?:find|fetch|retrieve)\b|^\W*(?:error\b|HTTP [45]\d\d|[45]\d\d\b)|"(?:results|items|matches)":\s*\[\s*\]|^\[\]$|^\{\}$/im;

/** The MCP servers that a tool may belong to. A plugin's prefix has no clear end, so each reading is given. */
function serversOf(tool: string): string[] {
  const server = /^mcp__(.+?)__/.exec(tool)?.[1];
  if (!server) return [];
  const parts = server.split("_");
  const prefixed = /^(?:plugin|claude_ai)_/.test(server);
  return [server, ...(prefixed ? parts.slice(2).map((_, from) => parts.slice(from + 2).join("_")) : [])];
}

/** The names by which a citation may refer to this tool. */
export function serverOf(tool: string): string[] {
  return tool.startsWith("mcp__") ? serversOf(tool) : /^Web/.test(tool) ? [tool, "web"] : [tool];
}

export function isSource(tool: string, sources: string[]): boolean {
  const action = /^mcp__.+?__(.*)$/.exec(tool)?.[1];
  const names = [tool, ...serversOf(tool).flatMap((server) => [`mcp__${server}__${action}`, `mcp__${server}`])];
  return sources.some((source) => names.some((name) => fitsWildcards(source.toLowerCase(), name.toLowerCase())));
}

function replyOf({ text, data }: CompletedCall["result"]): string {
  const { result, content = data } = (data ?? {}) as { result?: unknown; content?: unknown };
  if (typeof result === "string") return result;
  if (typeof content === "string") return content;
  const blocks = Array.isArray(content)
    ? content.flatMap((block) => (typeof block?.text === "string" ? [block.text] : []))
    : [];
  return blocks.length ? blocks.join("\n") : text;
}

function foundNoLinks(data: unknown): boolean {
  const { results } = (data ?? {}) as { results?: unknown };
  if (!Array.isArray(results)) return false;
  const hits = results.filter((result) => typeof result === "object");
  return results.length === 0 || (hits.length > 0 && hits.every((hit) => hit?.content?.length === 0));
}

/** Whether a call succeeded and found something. Servers often say "not found" in a reply that is no error. */
export function isLookUp({ result }: CompletedCall): boolean {
  const reply = replyOf(result).trim();
  if (!result.ok || reply === "" || foundNoLinks(result.data)) return false;
  return reply.length > SHORT_REPLY || !NOT_FOUND.test(reply);
}
