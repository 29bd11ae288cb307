#!/usr/bin/env node
import { parseArgs } from "node:util";
import { printable } from "@askfirst/scrub";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import manifest from "../package.json" with { type: "json" };
import { messageOf } from "./refusal.js";
import { createServer } from "./server.js";
import { findTarget } from "./target.js";

const USAGE = `Usage: askfirst-mcp [--cwd ROOT] [--dir FOLDER]

Serves a repository's decision records and recorded answers over stdio, read-only.

  --cwd ROOT    The root. Else ASKFIRST_MCP_CWD, else the worktree around the working folder.
  --dir FOLDER  The records, from the root. Else ASKFIRST_MCP_DIR, else the config's, else detected.
  --version, --help`;

function readFlags() {
  try {
    return parseArgs({
      options: {
        cwd: { type: "string" },
        dir: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean" },
      },
    }).values;
  } catch (error) {
    throw new Error(`${messageOf(error)}\n\n${USAGE}`);
  }
}

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help || flags.version) process.stdout.write(`${flags.help ? USAGE : manifest.version}\n`);
  else await createServer(findTarget(flags, process.env), manifest.version).connect(new StdioServerTransport());
}

main().catch((error) => {
  process.stderr.write(`askfirst-mcp: ${printable(messageOf(error))}\n`);
  process.exitCode = 2;
});
