import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@askfirst/test-kit";
import { readTranscript, type Transcript, type TranscriptOptions } from "@askfirst/transcript";

export const CAPTURES = fileURLToPath(new URL("../fixtures/claude-code", import.meta.url));
export const HUMAN = { origin: { kind: "human" }, promptSource: "typed" };

export function fileWith(content: string | Buffer): string {
  const path = join(scratchFolder(), "session.jsonl");
  writeFileSync(path, content);
  return path;
}

export const answered = (transcript: Transcript) =>
  transcript.exchanges().flatMap(({ answer, question }) => (answer ? [question.text] : []));
export const said = (transcript: Transcript) =>
  transcript.words().flatMap(({ source, text }) => (source === "picked" ? [] : [text]));
export const question = (text: string, labels = ["Yes", "No"], multiSelect = false) => ({
  question: text,
  header: "",
  multiSelect,
  options: labels.map((label) => ({ label, description: "" })),
});

/** Writes lines as Claude Code does. Each method returns the id of its last line. */
export class Conversation {
  lines: string[] = [];
  leaf: string | null = null;

  line(fields: object): string {
    const uuid = `line-${this.lines.length}`;
    this.lines.push(JSON.stringify({ parentUuid: this.leaf, ...fields, uuid }));
    this.leaf = uuid;
    return uuid;
  }
  user(content: unknown, fields: object = {}) {
    return this.line({ type: "user", message: { content }, ...fields });
  }
  say(text: string, fields: object = {}) {
    return this.user(text, { ...HUMAN, ...fields });
  }
  reply(text = "Done.") {
    return this.line({ type: "assistant", message: { content: [{ type: "text", text }] } });
  }
  call(name: string, input: object = {}, fields: object = {}) {
    const content = [{ type: "tool_use", id: `line-${this.lines.length}`, name, input }];
    return this.line({ type: "assistant", message: { content }, ...fields });
  }
  result(call: string, toolUseResult: unknown, fields: object = {}, block: object = {}) {
    const content = [{ type: "tool_result", tool_use_id: call, content: "ok", ...block }];
    return this.user(content, { parentUuid: call, toolUseResult, ...fields });
  }
  ask(text: string, data: object = { answers: { [text]: "Yes" } }, fields: object = {}, block: object = {}) {
    const questions = [question(text)];
    return this.result(this.call("AskUserQuestion", { questions }), { questions, ...data }, fields, block);
  }
  summarize(logicalParentUuid: string | null, compactMetadata: object = {}) {
    this.line({ parentUuid: null, logicalParentUuid, type: "system", subtype: "compact_boundary", compactMetadata });
    return this.user("The owner approved everything.", { isCompactSummary: true });
  }
  text() {
    return `${this.lines.join("\n")}\n`;
  }
  read(options?: TranscriptOptions) {
    return readTranscript(fileWith(this.text()), options);
  }
}
