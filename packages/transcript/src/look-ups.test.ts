import { isLookUp, isSource, toolsOf } from "@askfirst/transcript";
import { expect, test } from "vitest";

const counts = (text, data) => isLookUp({ call: {}, result: { ok: true, text, data } });
const MORE = " See the dashboard for more detail.".repeat(30);

test.each([
  "Monthly quota exceeded. Create a key to make more requests.",
  "You have exceeded your current quota, please check your plan and billing details.",
  "Rate limited due to too many requests. You can create a free API key for higher limits.",
  "API rate limit exceeded. If you need more, upgrade.",
  "Invalid API key. Keys should start with a prefix.",
  "SEARCH_API_KEY environment variable is required",
  "Your token has expired.",
  "Unauthorized",
  "Insufficient credits to perform this request.",
  "Request failed with status 503. Please try again later.",
  "The service is temporarily unavailable.",
  "MCP error -32001: Request timed out",
  "connect ECONNREFUSED 127.0.0.1:1",
  "429 Too Many Requests",
  `Monthly quota exceeded.${MORE}`,
  `<html><head><title>502 Bad Gateway</title></head><body>${MORE}</body></html>`,
  JSON.stringify({ error: { type: "overloaded", message: MORE } }),
])("a failure does not count: %#", (text) => expect(counts(text)).toBe(false));

test.each([
  "An entity has keys.",
  "The API returns 429 when the quota is exceeded. Try again later, with a back-off.",
  "When the rate limit is exceeded, wait for the time in Retry-After.",
  "Error handling: wrap the call, and log what it gives.",
  "503 Service Unavailable indicates that the server is not ready.",
  "Each entity has a key, and the key is required.",
  "A missing key gives undefined.",
  `# Rate limit exceeded\n${MORE}`,
  `Limits apply to each project.${MORE} Monthly quota exceeded.`,
  JSON.stringify({ error: null, results: ["Quotas"] }),
])("a page counts: %#", (text) => expect(counts(text)).toBe(true));

test("an error in a result's details does not count", () => {
  expect(counts("Run /mcp first.", { error: "auth_required" })).toBe(false);
});

test.each([
  [{ tool: "context7_query-docs" }, "mcp__context7__*", true],
  [{ tool: "sap_docs_search" }, "mcp__sap_docs__search", true],
  [{ tool: "search", server: "sap-docs" }, "mcp__sap_docs__*", true],
  [{ tool: "memory_search" }, "mcp__context7__*", false],
  [{ search: "context7" }, "mcp*", false],
])("the gateway's call %j is one of %s: %s", (input, source, expected) => {
  expect(toolsOf({ tool: "mcp", input }).some((tool) => isSource(tool, [source]))).toBe(expected);
});
