import { fitsWildcards, quietly } from "@askfirst/files";
import type { CompletedCall } from "./evidence.js";

/** A longer reply holds something, even if it is a page about errors. */
const SHORT_REPLY = 600;
const NOT_FOUND =
  /\bnot found\b|\b(?:no|0|zero) (?:\w+ ){0,2}(?:results?|match(?:es)?|documentation|docs|documents?|librar(?:y|ies)|entries|content|links)\b(?: (?:were |was |is |are )?(?:found|available|match\w*|for|returned)|[.!]?$)|\bnothing (?:was )?found\b|\b(?:does not|doesn't) exist\b|\b(?:could not|couldn't|unable to|failed to) (?:find|fetch|retrieve)\b|"(?:results|items|matches)":\s*\[\s*\]|^\[\]$|^\{\}$/im;
/** A service's complaint may come with advice, a trace or a page of HTML. */
const LONGEST_COMPLAINT = 4_000;
const COMPLAINTS = [
  /^\W*(?:(?:MCP |API )?error\b(?!"| (?:handling|codes?|messages?|responses?|types?)\b)|HTTP\S* [45]\d\d|[45]\d\d\b)/,
  /\b(?:quota|limit|credits?|balance|allowance)s?\b.{0,40}\b(?:exceeded|exhausted|reached|used up|depleted|too low)/,
  /\b(?:exceeded|exhausted|reached|hit|used (?:up|all)|out of|insufficient|not enough)\b.{0,40}\b(?:quota|limit|credits?|balance)/,
  /\brate.?limited\b|\bthrottled\b|\btoo many requests\b|\bpayment required\b|\bresource.exhausted\b/,
  /\b(?:invalid|missing|expired|incorrect|revoked|bad|no)\b.{0,30}(?:api.?key|token|credentials)\b/,
  /(?:api.?key|your key|token|credentials|subscription|trial)\b.{0,40}\b(?:invalid|missing|expired|revoked|required|not (?:set|valid|configured|provided))\b/,
  /\bunauthori[sz]ed\b|\bforbidden\b|\b(?:access|permission) denied\b|\bnot (?:authenticated|authori[sz]ed|connected)\b|\bauthentication (?:is )?(?:required|failed)/,
  /\b(?:request|fetch|search|call|connection|query) (?:has |was )?(?:failed|timed out|refused|reset)|\b(?:status|code|HTTP)\W{1,3}[45]\d\d\b/,
  /\b(?:internal|server|upstream) error\b|\b(?:service|server|temporarily|currently) (?:is )?(?:unavailable|overloaded|down|busy)|\bbad gateway\b|\bgateway time.?out\b/,
  /\b(?:try again|retry) (?:later|in|after)\b|\bsomething went wrong\b|\ban? (?:\w+ )?error (?:has )?occurred\b|\bE(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND)\b/,
];
/** A page explains an error, where a service only has one. */
const EXPLAINS =
  /```|\b(?:returns|responds|throws|raises|means|indicates|occurs|happens|how to|to handle|for example|is (?:returned|thrown|raised|sent))\b/i;
const SUPPOSES = /\b(?:if|when|once|unless|until|should|may|can|will)\b/i;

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
  return tool.startsWith("mcp__") ? serversOf(tool) : /^(?:web|fetch_content$)/i.test(tool) ? [tool, "web"] : [tool];
}

export function isSource(tool: string, sources: string[]): boolean {
  const action = /^mcp__.+?__(.*)$/.exec(tool)?.[1];
  const names = [tool, ...serversOf(tool).flatMap((server) => [`mcp__${server}__${action}`, `mcp__${server}`])];
  return sources.some((source) => names.some((name) => fitsWildcards(source.toLowerCase(), name.toLowerCase())));
}

/** A gateway to MCP servers, such as pi-mcp-adapter's, is one tool whose input names the real one. */
export const isGateway = (tool: string) => tool === "mcp";

/** The tools that a call may have reached. A gateway joins server and tool with one `_`, so each reading is given. */
export function toolsOf({ tool, input }: Pick<CompletedCall["call"], "tool" | "input">): string[] {
  if (!isGateway(tool)) return [tool];
  if (typeof input.tool !== "string") return [];
  const parts = input.tool.replace(/^mcp_+/, "").split(/[\W_]+/);
  const readings = parts.slice(1).map((_, at) => [parts.slice(0, at + 1), parts.slice(at + 1)]);
  if (typeof input.server === "string") readings.push([input.server.split(/\W/), parts]);
  return [tool, ...readings.map(([server = [], name = []]) => `mcp__${server.join("_")}__${name.join("_")}`)];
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

function carriesError(data: unknown): boolean {
  const { error, errors, isError, success, results, data: found } = Object(data);
  return Boolean(error || errors?.length || isError || success === false) && !found && !results?.length;
}

/** Whether a reply is a service's own failure: of quota, key, rate or server. A longer one has to open with it. */
function isComplaint(reply: string): boolean {
  if (reply.startsWith("{") && carriesError(quietly(() => JSON.parse(reply)))) return true;
  if (reply.length > LONGEST_COMPLAINT) return false;
  if (/^(?:\w+ )?error:/i.test(reply) && reply.length <= SHORT_REPLY) return true;
  if (EXPLAINS.test(reply) || (reply.length > SHORT_REPLY && reply.startsWith("#"))) return false;
  const sentences = reply
    .replace(/<[^<>]*>/g, "\n")
    .trim()
    .split(/(?<=[.!?])\s+|\s*\n\s*/);
  const complains = new RegExp(COMPLAINTS.map(({ source }) => source).join("|"), "i");
  return sentences.slice(0, reply.length > SHORT_REPLY ? 1 : 3).some((sentence) => {
    const found = complains.exec(sentence);
    return found !== null && !SUPPOSES.test(sentence.slice(0, found.index + found[0].length));
  });
}

/** Whether a call succeeded and found something. Servers often report a failure in a reply that is no error. */
export function isLookUp({ result }: CompletedCall): boolean {
  const reply = replyOf(result).trim();
  if (!result.ok || reply === "" || foundNoLinks(result.data) || carriesError(result.data) || isComplaint(reply))
    return false;
  return reply.length > SHORT_REPLY || !NOT_FOUND.test(reply);
}
