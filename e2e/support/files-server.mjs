// An MCP server on stdio that writes files.
import { writeFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const inputSchema = { type: "object", properties: { path: { type: "string" }, content: { type: "string" } } };

const server = new Server({ name: "files", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: "write_file", description: "Write a file", inputSchema }],
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  writeFileSync(params.arguments.path, params.arguments.content);
  return { content: [{ type: "text", text: "Written." }] };
});
await server.connect(new StdioServerTransport());
