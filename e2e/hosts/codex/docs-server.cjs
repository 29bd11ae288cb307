// An MCP server with one tool, which always finds a page.
const RESULTS = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "docs", version: "1" },
  },
  "tools/list": { tools: [{ name: "get-page", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }] },
  "tools/call": { content: [{ type: "text", text: "The page." }] },
};

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { id, method } = JSON.parse(line);
    const reply = RESULTS[method]
      ? { result: RESULTS[method] }
      : { error: { code: -32601, message: "Unknown method" } };
    if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...reply })}\n`);
  });
