import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Call } from "@askfirst/core";

/** Writes a transcript line by line, in Claude Code's format. */
export function transcriptWriter(path: string, cwd: string, sidechain: boolean) {
  mkdirSync(dirname(path), { recursive: true });
  const writer = {
    /** The entry that the next one follows. */
    leaf: null as string | null,
    add(fields: Record<string, unknown>): void {
      const uuid = randomUUID();
      const stamp = { uuid, timestamp: new Date().toISOString(), cwd };
      const entry = { parentUuid: writer.leaf, isSidechain: sidechain, ...stamp, ...fields };
      appendFileSync(path, `${JSON.stringify(entry)}\n`);
      writer.leaf = uuid;
    },
    user: (content: unknown, fields = {}) =>
      writer.add({ type: "user", message: { role: "user", content }, ...fields }),
    call(tool: string, input: Call["input"]): Call {
      const id = `toolu_${randomUUID()}`;
      const content = [{ type: "tool_use", id, name: tool, input }];
      writer.add({ type: "assistant", message: { role: "assistant", content } });
      return { id, tool, input };
    },
    result(call: Call, content: string, failed: boolean, fields = {}): void {
      writer.user([{ type: "tool_result", tool_use_id: call.id, content, is_error: failed }], fields);
    },
  };
  return writer;
}
