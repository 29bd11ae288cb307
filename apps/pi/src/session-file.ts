import { appendFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PiContext } from "./pi-api.js";

const linesOf = (entries: unknown[]) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");

/** The guards read a file. Where pi has none, or none yet, this keeps a private copy of its entries. */
export function sessionFile() {
  let folder: string | undefined;
  let copied = { count: 0, lastId: "" };

  function discard(): void {
    if (folder) rmSync(folder, { recursive: true, force: true });
    folder = undefined;
    process.off("exit", discard);
  }

  function copy({ cwd, sessionManager }: PiContext): string {
    if (!folder || !existsSync(folder)) {
      discard();
      folder = mkdtempSync(join(tmpdir(), "askfirst-pi-"));
      process.on("exit", discard);
    }
    const path = join(folder, "session.jsonl");
    const entries = sessionManager.getEntries();
    const grew = existsSync(path) && entries[copied.count - 1]?.id === copied.lastId;
    if (grew) appendFileSync(path, linesOf(entries.slice(copied.count)));
    else {
      const header = sessionManager.getHeader?.() ?? { type: "session", id: sessionManager.getSessionId(), cwd };
      writeFileSync(path, linesOf([header, ...entries]));
    }
    copied = { count: entries.length, lastId: entries.at(-1)?.id ?? "" };
    return path;
  }

  return {
    /** A file that holds the conversation up to now. */
    current(ctx: PiContext): string {
      const own = ctx.sessionManager.getSessionFile();
      return own && existsSync(own) ? own : copy(ctx);
    },
    discard,
  };
}
