#!/usr/bin/env node
import type { CommandError } from "@askfirst/core";
import { CommanderError } from "commander";
import { progress } from "./output.js";
import { program } from "./program.js";

// What a plugin logs is not the command's output.
globalThis.console = new console.Console(process.stderr);
// A reader such as `head` closing the pipe is no error.
process.stdout.on("error", () => process.exit());

const overview = async () => (await import("./commands/overview.js")).run(program);

(process.argv.length > 2 ? program.parseAsync() : overview()).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    progress(`askfirst: ${error instanceof Error ? error.message : String(error)}`);
    // By name, since a plugin carries its own copy of the class.
    process.exitCode = (error as Error | undefined)?.name === "CommandError" ? (error as CommandError).exitCode : 2;
  }
});
