import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";

export const SERVER = fileURLToPath(new URL("../dist/askfirst-mcp.cjs", import.meta.url));

/** Starts the built server. Every reply is checked for its root, folder and fingerprint. */
export async function connect(root: string, { args = [] as string[], env = {}, cwd = root, dir = "docs/adr" } = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [SERVER, ...args], env, cwd }));
  onTestFinished(() => client.close());
  async function call(name: string, input = {}) {
    const result = await client.callTool({ name, arguments: input });
    const reply = JSON.parse((result.content as [{ text: string }])[0].text);
    expect(reply).toEqual(result.structuredContent);
    expect(reply).toMatchObject({ root, dir, fingerprint: expect.stringMatching(/^\S{16,}$/) });
    expect(result.isError).toBe("error" in reply);
    return reply;
  }
  async function pages(name: string, input = {}) {
    const all = [await call(name, input)];
    while (all.at(-1).nextCursor) all.push(await call(name, { ...input, cursor: all.at(-1).nextCursor }));
    return all;
  }
  return { client, call, pages };
}
