// An MCP server on stdio that knows one topic. Like many real ones, it reports a miss as a successful reply.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const PAGE = "Services: a service exposes entities as projections. Declare one with `service Catalog { ... }`.";
const inputSchema = { type: "object", properties: { topic: { type: "string" } }, required: ["topic"] };

const server = new Server({ name: "docs", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: "search", description: "Search the manual", inputSchema }],
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const topic = params.arguments?.topic;
  return { content: [{ type: "text", text: topic === "services" ? PAGE : `No results found for "${topic}".` }] };
});
await server.connect(new StdioServerTransport());
